// As much of Postcard as it takes to speak to the worker. The Rust types give the order of the fields.

/** A number is a `u32`, a `u8` under 128, a `bool`, a variant's index or an `Option`'s flag. An object is its fields in order. */
export type Value = number | string | Value[] | { [field: string]: Value };

export function encode(value: Value): number[] {
  const varint = (count: number): number[] => (count < 128 ? [count] : [(count % 128) + 128, ...varint(count >> 7)]);
  if (typeof value === "number") {
    return varint(value);
  }
  if (typeof value === "string") {
    return [...varint(Buffer.byteLength(value)), ...Buffer.from(value)];
  }
  return [...(Array.isArray(value) ? varint(value.length) : []), ...Object.values(value).flatMap(encode)];
}

export class Reader {
  private at = 0;

  constructor(readonly bytes: Buffer) {}

  byte(): number {
    return this.bytes.readUInt8(this.at++);
  }

  varint(): number {
    const byte = this.byte();
    return byte < 128 ? byte : byte - 128 + 128 * this.varint();
  }

  float(): number {
    return this.bytes.readFloatLE((this.at += 4) - 4);
  }

  list<Item>(item: () => Item): Item[] {
    return Array.from({ length: this.varint() }, item);
  }

  option<Item>(item: () => Item): Item | undefined {
    return this.byte() ? item() : undefined;
  }

  text(): string {
    return Buffer.from(this.list(() => this.byte())).toString();
  }

  cells(): string[] {
    return this.list(() => this.text());
  }
}

// The one owner of what is kept on the device: one versioned record an item.
/* exported assets, storage */

/** The folder that this script came from. */
const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @type {HexbookStorage} */
const storage = (() => {
  const VERSION = 1;
  /**
   * Each kind of item, with the type of its value or of each field that it must have.
   * @type {Map<string, string | object>}
   */
  const SHAPES = new Map(
    Object.entries({
      colours: "string",
      look: "string",
      taps: "string",
      exercise: { flawless: "boolean" },
      puzzle: { flawless: "boolean" },
      lesson: { done: "number", of: "number" },
      place: { chapter: "string", anchor: "string" },
      missed: { link: "string", added: "number" },
      game: { kind: "string", text: "string", helped: "boolean", updated: "number" },
    }),
  );
  // Two sites on one host share their storage, so each key holds the site's path.
  const prefix = `hexbook:${new URL("..", assets).pathname}:`;
  const changes = new EventTarget();
  const announce = () => changes.dispatchEvent(new Event("change"));
  let hasRefused = false;
  addEventListener("storage", announce);

  /**
   * Storage throws when it is blocked or full.
   * @template T
   * @param {() => T} action
   */
  function attempt(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  return {
    text: (item) => attempt(() => localStorage.getItem(prefix + item)) ?? undefined,

    unpack(item, text) {
      const record = attempt(() => JSON.parse(text ?? ""));
      const shape = SHAPES.get(item.split(":")[0]);
      const fits =
        typeof shape === "object" ? Object.entries(shape).every(([field, type]) => typeof record?.value?.[field] === type) : typeof record?.value === shape;
      return record?.version === VERSION && fits ? record.value : undefined;
    },

    read(item) {
      return this.unpack(item, this.text(item));
    },

    isUnreadable(item) {
      return this.text(item) !== undefined && this.read(item) === undefined;
    },

    items: (start) => (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length)),

    write(item, value) {
      const isKept = !this.isUnreadable(item) && !!attempt(() => (localStorage.setItem(prefix + item, JSON.stringify({ version: VERSION, value })), true));
      hasRefused ||= !isKept;
      announce();
      return isKept;
    },

    remove(item) {
      attempt(() => localStorage.removeItem(prefix + item));
      announce();
    },

    warning: () => (hasRefused ? "Your games and progress are not being kept: this browser’s storage is blocked, full or damaged." : ""),

    watch(report) {
      changes.addEventListener("change", report);
      report();
    },
  };
})();

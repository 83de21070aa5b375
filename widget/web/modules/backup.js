// Saves all that the reader has stored to one file, and merges such a file in.
import { saveText } from "./files.js";
import { digest } from "./games.js";

const { settings, storage } = window.hexbook;
const FORMAT = "hexbook-backup";
const VERSION = 1;
const MEGABYTE_LIMIT = 20;

const part = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (document.querySelector(`[data-backup=${name}]`));
const unreadable = () => storage.items("").filter((item) => storage.isUnreadable(item));

/**
 * How two values of one kind become one. Of any other kind, this device's stays.
 * @type {Record<string, (ours: any, theirs: any) => unknown>}
 */
const MERGES = {
  exercise: (ours, theirs) => (theirs.flawless ? theirs : ours),
  puzzle: (ours, theirs) => (theirs.flawless ? theirs : ours),
  lesson: (ours, theirs) => (ours.done < ours.of && (theirs.done >= theirs.of || theirs.done > ours.done) ? theirs : ours),
  game: (ours, theirs) => (continues(theirs, ours) ? { ...ours, ...theirs } : { ...ours, ...theirs, ...ours, helped: ours.helped || theirs.helped }),
};

/**
 * Whether one game is another with more moves.
 * @param {StoredGame} later
 * @param {StoredGame} earlier
 */
function continues(later, earlier) {
  return later.text.startsWith(`${earlier.text},`);
}

/**
 * A game that has gone two ways is kept twice.
 * @param {string} item
 * @param {StoredGame} theirs
 */
function homeOf(item, theirs) {
  const ours = /** @type {StoredGame | undefined} */ (storage.read(item));
  const isSame = ours ? ours.text === theirs.text || continues(ours, theirs) || continues(theirs, ours) : !storage.isUnreadable(item);
  return isSame ? item : `${item}-${digest(theirs.text)}`;
}

/**
 * @param {string} name
 * @param {unknown} text
 * @returns {"added" | "known" | "unreadable" | "refused"}
 */
function merge(name, text) {
  const theirs = typeof text === "string" ? storage.unpack(name, text) : undefined;
  if (theirs === undefined) {
    return "unreadable";
  }
  const [kind] = name.split(":");
  const item = kind === "game" ? homeOf(name, /** @type {StoredGame} */ (theirs)) : name;
  const ours = storage.read(item);
  const merged = ours === undefined ? theirs : (MERGES[kind]?.(ours, theirs) ?? ours);
  return JSON.stringify(merged) === JSON.stringify(ours) ? "known" : storage.write(item, merged) ? "added" : "refused";
}

/** @param {File} file */
async function restore(file) {
  if (file.size > MEGABYTE_LIMIT * 2 ** 20) {
    return `That file is larger than ${MEGABYTE_LIMIT} MB, so it is no backup. Nothing was changed.`;
  }
  const backup = await file.text().then(JSON.parse).catch(() => undefined);
  if (backup?.format !== FORMAT || typeof backup.items !== "object" || !backup.items) {
    return "That file is not a Hexbook backup, or it is damaged. Nothing was changed.";
  }
  if (backup.version !== VERSION) {
    return "That backup is from a newer release. Nothing was changed.";
  }
  const results = Object.entries(backup.items).map(([name, text]) => merge(name, text));
  const count = (/** @type {string} */ wanted) => results.filter((result) => result === wanted).length;
  /** @type {const} */ (["colours", "look", "taps"]).forEach((name) => settings.show(name));
  return [
    `Restored: ${count("added")} new or updated, ${count("known")} already here.`,
    count("unreadable") && `Skipped as damaged or too new: ${count("unreadable")}.`,
    count("refused") && `Refused by this browser’s storage: ${count("refused")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function reportUnreadable() {
  const { length } = unreadable();
  part("unreadable").hidden = !length;
  part("count").textContent = length === 1 ? "One stored item is" : `${length} stored items are`;
}

part("save").addEventListener("click", () => {
  // Records go in as they are stored, so that even an unreadable one is saved whole.
  const items = Object.fromEntries(storage.items("").map((item) => [item, storage.text(item)]));
  saveText(`hexbook-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify({ format: FORMAT, version: VERSION, items }, null, 1));
});
part("restore").addEventListener("change", async () => {
  for (const file of part("restore").files ?? []) {
    part("outcome").textContent = await restore(file);
  }
  part("restore").value = "";
});
part("discard").addEventListener("click", () => {
  if (confirm("Delete the stored items that cannot be read? Saving a backup first keeps a copy.")) {
    unreadable().forEach(storage.remove);
    reportUnreadable();
  }
});
["save", "restore"].forEach((name) => (part(name).disabled = false));
reportUnreadable();

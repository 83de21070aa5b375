// The reader's games. Each is a record of its own, so two tabs never overwrite each other.
import { warnIfUnkept } from "./unkept.js";

const { storage } = window.hexbook;

/** @param {string | undefined} id */
function read(id) {
  return /** @type {StoredGame | undefined} */ (storage.read(`game:${id}`));
}

/**
 * @param {string} item
 * @param {unknown} value
 */
function write(item, value) {
  const isKept = storage.write(item, value);
  warnIfUnkept();
  return isKept;
}

/**
 * A short name that depends only on a text: its FNV-1a hash.
 * @param {string} text
 */
export function digest(text) {
  return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) >>> 0, 0x811c9dc5).toString(36);
}

/** Every readable game in JSON, the newest first. */
export function list() {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
  const ids = storage.items("game:").map((item) => item.slice("game:".length));
  const games = ids.flatMap((id) => [read(id)].flatMap((game) => (game ? [{ ...game, id }] : [])));
  games.sort((a, b) => b.updated - a.updated);
  const listed = games.map(({ id, kind, text, helped, updated, themes }) => ({
    id,
    kind,
    text,
    helped,
    date: Number.isNaN(new Date(updated).getTime()) ? "" : dates.format(updated),
    themes: Array.isArray(themes) ? themes.map(String) : [],
  }));
  // Half a surrogate pair in one game would make the whole list unreadable.
  return JSON.stringify(listed, (_, value) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value));
}

/**
 * Stores a game, and returns its id. If another tab has changed it since this one last saw it, both
 * versions are kept.
 * @param {string | undefined} id
 * @param {string} seen
 * @param {string} kind
 * @param {string} text
 * @param {boolean} helped
 */
export function keep(id, seen, kind, text, helped) {
  // Opening a file again adds no second copy.
  const twin = () => storage.items("game:").map((item) => item.slice("game:".length)).find((other) => read(other)?.text === text);
  const home = read(id)?.text === seen ? id : kind === "study" ? twin() : undefined;
  const fresh = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
  const name = home ?? fresh();
  return write(`game:${name}`, { ...read(home), kind, text, helped, updated: Date.now() }) ? name : undefined;
}

/** @param {string} id */
export function remove(id) {
  storage.remove(`game:${id}`);
}

/** @param {() => void} report */
export function watch(report) {
  /** @type {number | undefined} */
  let timer;
  // Restoring a file makes hundreds of changes in a row.
  storage.watch(() => {
    clearTimeout(timer);
    timer = setTimeout(report);
  });
}

/** @param {string} id */
export function readReview(id) {
  return JSON.stringify(read(id)?.review ?? null);
}

/**
 * @param {string} id
 * @param {string} review
 * @param {string} themes
 */
export function keepReview(id, review, themes) {
  const game = read(id);
  if (game) {
    write(`game:${id}`, { ...game, review: JSON.parse(review), themes: JSON.parse(themes) });
  }
}

/**
 * Adds a missed win to the reader's puzzles, and returns whether it is there.
 * @param {string} link
 */
export function keepPuzzle(link) {
  const item = `missed:${digest(link)}`;
  return !!storage.read(item) || write(item, { link, added: Date.now() });
}

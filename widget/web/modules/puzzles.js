// The puzzle page. Its address holds the filters and the puzzle: #theme=ladder&puzzle=1a2b3c4d.
import { markSolved } from "./exercises.js";
import { shareAddress } from "./host.js";

/** @typedef {{ id: string, theme: string, difficulty: number, size: number, figure: object | string }} Puzzle */

const { progress, storage } = window.hexbook;
const FILTERS = /** @type {const} */ (["theme", "difficulty", "size"]);
/** The filter for the wins that the reader has missed in their own games. */
const OWN = "mine";
const DAY_MS = 86_400_000;
/** A prime, so that the days visit every puzzle before any comes round again. */
const DAILY_STRIDE = 7919;

/** @param {Puzzle} puzzle */
function isSolved(puzzle) {
  return !!progress.read("puzzle", puzzle.id);
}

/** @returns {Puzzle[]} The newest first. */
function ownPuzzles() {
  const records = storage.items("missed:").flatMap((item) => {
    const record = /** @type {Missed | undefined} */ (storage.read(item));
    return record ? [{ ...record, id: `${OWN}-${item.slice("missed:".length)}` }] : [];
  });
  const size = (/** @type {string} */ link) => Number(new URLSearchParams(link).get("size"));
  return records.sort((a, b) => b.added - a.added).map(({ id, link }) => ({ id, theme: OWN, difficulty: 0, size: size(link), figure: link }));
}

/**
 * The book's puzzles, unless they fail to load.
 * @param {string | undefined} file
 * @returns {Promise<Puzzle[] | undefined>}
 */
export function fetchPuzzles(file) {
  return fetch(new URL(`../${file}`, import.meta.url))
    .then((response) => response.json())
    .catch(() => undefined);
}

/**
 * @param {Puzzle[]} puzzles
 * @param {URLSearchParams} filters
 */
export function filtered(puzzles, filters) {
  const pool = filters.get("theme") === OWN ? ownPuzzles() : puzzles;
  return pool.filter((puzzle) => FILTERS.every((key) => !filters.get(key) || filters.get(key) === String(puzzle[key])));
}

/** @param {Puzzle} puzzle */
export function sourceOf({ figure }) {
  return typeof figure === "string" ? `#${figure}` : JSON.stringify(figure);
}

/** @param {Puzzle[]} puzzles */
function puzzleOfTheDay(puzzles) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return puzzles[(day * DAILY_STRIDE) % puzzles.length];
}

/**
 * What an address asks for: the puzzles that pass its filters, and the one to show.
 * @param {Puzzle[]} puzzles
 * @param {URLSearchParams} address
 */
function choose(puzzles, address) {
  const matching = filtered(puzzles, address);
  const id = address.get("puzzle");
  const named = id === "today" ? puzzleOfTheDay(puzzles) : [...matching, ...puzzles].find((puzzle) => puzzle.id === id);
  const list = matching.length && (!named || matching.includes(named)) ? matching : puzzles;
  const none = address.get("theme") === OWN ? "None yet: reviews add your missed wins." : "No puzzle fits those filters.";
  const fault = id && !named ? "That puzzle is not in this book." : matching.length ? "" : none;
  return { list, fault, puzzle: named ?? list.find((puzzle) => !isSolved(puzzle)) ?? list[0] };
}

/**
 * @param {HTMLElement} root
 * @param {(figure: HTMLElement, spec: string) => void} showFigure
 */
export async function openPuzzles(root, showFigure) {
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  const [figure, title, note, tally] = [".hex-figure", ".hex-turner strong", ".hex-turner span", ".hex-tally"].map(part);
  const puzzles = await fetchPuzzles(root.dataset.puzzles);
  root.setAttribute("data-loaded", "");
  if (!puzzles) {
    note.textContent = "The others did not load. Reload to try again.";
    return;
  }
  const address = () => new URLSearchParams(location.hash.slice(1));
  const selects = [...root.querySelectorAll("select")];
  let shown = choose(puzzles, address());

  const show = () => {
    shown = choose(puzzles, address());
    const { list, fault, puzzle } = shown;
    selects.forEach((select) => (select.value = [...select.options].find(({ value }) => value === address().get(select.name))?.value ?? ""));
    title.textContent = address().get("puzzle") === "today" ? "Puzzle of the day" : `Puzzle ${list.indexOf(puzzle) + 1} of ${list.length}`;
    note.textContent = fault || (puzzle.theme === OWN ? "A win that was missed" : `Difficulty ${puzzle.difficulty} of ${root.dataset.hardest}`);
    figure.dataset.puzzle = puzzle.id;
    figure.querySelector(":scope > .hex-on-paper")?.remove();
    showFigure(figure, sourceOf(puzzle));
    markSolved();
  };
  /** @param {Record<string, string>} changes An empty value takes its key out. */
  const addressWith = (changes) => `#${new URLSearchParams(Object.entries({ ...Object.fromEntries(address()), ...changes }).filter(([, value]) => value))}`;
  /** @param {Record<string, string>} changes */
  const go = (changes) => {
    history.replaceState(null, "", addressWith(changes));
    show();
  };
  /** @param {number} steps */
  const turn = (steps) => go({ puzzle: shown.list.at((shown.list.indexOf(shown.puzzle) + steps) % shown.list.length)?.id ?? "" });

  /** @type {Record<string, () => void>} */
  const actions = {
    previous: () => turn(-1),
    next: () => turn(1),
    today: () => go({ puzzle: "today", theme: "", difficulty: "", size: "" }),
    share: () => {
      history.replaceState(null, "", addressWith({ puzzle: shown.puzzle.id }));
      const words = { shared: "Shared.", copied: "The link is copied.", failed: "Copy the link from the address bar." };
      // The reader's own puzzle is on this device alone, so its link has to hold the position.
      const url = shown.puzzle.theme === OWN ? `${window.hexbook.page("analysis")}${sourceOf(shown.puzzle)}` : location.href;
      shareAddress((outcome) => (tally.textContent = words[outcome]), "A Hex puzzle", url);
    },
  };
  for (const [name, action] of Object.entries(actions)) {
    part(`[data-action=${name}]`).addEventListener("click", action);
  }
  selects.forEach((select) => select.addEventListener("change", () => go({ [select.name]: select.value, puzzle: "" })));
  root.querySelectorAll("[data-action]").forEach((control) => control.removeAttribute("disabled"));
  // A heading's anchor is no request for another puzzle.
  addEventListener("hashchange", () => (location.hash.includes("=") || !location.hash) && (show(), root.scrollIntoView({ block: "nearest" })));
  show();
  storage.watch(() => {
    const solved = puzzles.filter(isSolved);
    const flawless = solved.filter(({ id }) => progress.read("puzzle", id)?.flawless).length;
    tally.textContent = `${solved.length} of ${puzzles.length} solved${solved.length ? `, ${flawless} without a wrong move` : ""}.`;
    root.dispatchEvent(new CustomEvent("hex-tally", { bubbles: true, detail: { done: solved.length, of: puzzles.length } }));
  });
}

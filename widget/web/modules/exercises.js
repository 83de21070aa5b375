// Records each exercise and puzzle as it is solved, and marks those that were solved before.
import { warnIfUnkept } from "./unkept.js";

const { progress, storage } = window.hexbook;

/**
 * The figures in which a wrong move has been tried, by their ids.
 * @type {Set<string>}
 */
const slipped = new Set();

/**
 * @param {HTMLElement} figure
 * @returns {["exercise" | "puzzle", string] | undefined}
 */
function recordOf({ dataset: { exercise, puzzle } }) {
  return puzzle ? ["puzzle", puzzle] : exercise ? ["exercise", exercise] : undefined;
}

/**
 * @param {HTMLElement} figure
 * @param {boolean} isSolved Otherwise a wrong move was tried.
 */
export function reportAttempt(figure, isSolved) {
  const record = recordOf(figure);
  if (record && !isSolved) {
    slipped.add(record.join());
  } else if (record) {
    progress.write(...record, { flawless: progress.read(...record)?.flawless === true || !slipped.has(record.join()) });
    warnIfUnkept();
  }
}

export function markSolved() {
  for (const figure of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-hex-board]"))) {
    const record = recordOf(figure);
    figure.toggleAttribute("data-done", !!record && !!progress.read(...record));
  }
}

storage.watch(markSolved);

// Wakes each board as it nears the screen.
import { linkProse } from "./prose.js";
import init, { LiveFigure, wakeGame } from "./widget-glue.js";

/** @type {Map<HTMLElement, LiveFigure | undefined>} */
const awake = new Map();

/**
 * A board that cannot wake stays a picture, and leaves the others alive.
 * @param {HTMLElement} board
 */
function wake(board) {
  if (!awake.has(board)) {
    awake.set(board, undefined);
    try {
      const { spec } = board.dataset;
      if (spec === undefined) {
        wakeGame(board);
      } else {
        awake.set(board, new LiveFigure(board, spec, Math.random() * 2 ** 32));
      }
      keepFocusIn(board);
      // The play page draws its board once it has measured the space, a few microtasks from now.
      setTimeout(() => board.setAttribute("data-ready", ""));
    } catch (error) {
      console.error("Hexbook could not wake a board:", error);
    }
  }
  return awake.get(board);
}

/**
 * Puts another figure in a board's place.
 * @param {HTMLElement} board
 * @param {string} spec
 */
function replace(board, spec) {
  wake(board)?.free();
  awake.set(board, new LiveFigure(board, spec, 0));
}

/**
 * A button that disables or removes itself would drop the keyboard's focus, so the board takes it.
 * @param {HTMLElement} board
 */
function keepFocusIn(board) {
  board.addEventListener("click", ({ target, detail }) => {
    const byKeyboard = detail === 0;
    setTimeout(() => {
      if (byKeyboard && target instanceof HTMLButtonElement && (target.disabled || !target.isConnected)) {
        /** @type {SVGElement | null} */ (board.querySelector('[data-cell][tabindex="0"]'))?.focus();
      }
    });
  });
}

export async function wakeAll() {
  await init();
  const boards = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-hex-board]"));
  const observer = new IntersectionObserver(
    (entries) => {
      for (const entry of entries.filter((entry) => entry.isIntersecting)) {
        observer.unobserve(entry.target);
        wake(/** @type {HTMLElement} */ (entry.target));
      }
    },
    { rootMargin: "100% 0px" },
  );
  boards.forEach((board) => observer.observe(board));
  wake(boards[0]);
  // A sleeping board has no tab stop, so the keyboard would pass it by.
  document.addEventListener("keydown", (event) => event.key === "Tab" && boards.forEach(wake));
  linkProse((figure, moves) => wake(figure)?.replay(moves));
  const puzzles = /** @type {HTMLElement | null} */ (document.querySelector("[data-puzzles]"));
  if (puzzles) {
    await (await import("./puzzles.js")).openPuzzles(puzzles, replace);
  }
}

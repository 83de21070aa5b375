// Lays blank boards, or a chosen set of puzzles with their answers, out for printing.
import { fetchPuzzles, filtered, sourceOf } from "./puzzles.js";

/** @typedef {import("./puzzles.js").Puzzle} Puzzle */
/** @typedef {{ start: { to_move: string }, activity: { exercise: { verdicts: [string, object][] } } }} Spec */

const NAMES = { red: ["Red", "Blue"], blue: ["Blue", "Red"], black: ["Black", "White"] };

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {Puzzle} puzzle */
function winningMoves({ figure }) {
  const { verdicts } = /** @type {Spec} */ (figure).activity.exercise;
  return verdicts.flatMap(([cell, verdict]) => ("losing" in verdict ? [] : [cell])).join(" or ");
}

/**
 * @param {HTMLElement} root
 * @param {(source: string, scheme: string) => string} picture
 */
export async function openWorksheet(root, picture) {
  const form = /** @type {HTMLFormElement} */ (root.querySelector("form"));
  const paper = /** @type {HTMLElement} */ (root.querySelector(".hex-paper"));
  const puzzles = root.dataset.worksheet ? await fetchPuzzles(root.dataset.worksheet) : [];

  const draw = () => {
    const choices = new URLSearchParams([...new FormData(form)].map(([key, value]) => [key, String(value)]));
    const scheme = /** @type {keyof NAMES} */ (document.documentElement.dataset.hexColours);
    const figure = (/** @type {string} */ source, /** @type {string} */ caption) =>
      element("figure", new DOMParser().parseFromString(picture(source, scheme), "image/svg+xml").documentElement, element("figcaption", caption));
    const count = Number(choices.get("count"));
    const blank = choices.get("blank");
    root.toggleAttribute("data-blank", !!blank);
    paper.dataset.across = blank && count <= 2 ? "1" : "2";
    if (blank) {
      paper.replaceChildren(...Array.from({ length: count }, () => figure(`#size=${blank}`, "")));
      return;
    }
    const first = Math.max(1, Number(choices.get("from")));
    const chosen = filtered(puzzles ?? [], choices).slice(first - 1, first - 1 + count);
    const mover = (/** @type {Puzzle} */ { figure }) => NAMES[scheme][Number(/** @type {Spec} */ (figure).start.to_move === "horizontal")];
    const answers = chosen.map((puzzle, index) => `${first + index}: ${winningMoves(puzzle)}`).join(" · ");
    const none = puzzles ? "No puzzle fits those choices." : "The puzzles did not load. Reload to try again.";
    paper.replaceChildren(
      ...chosen.map((puzzle, index) => figure(sourceOf(puzzle), `${first + index}. ${mover(puzzle)} to move and win`)),
      element("p", chosen.length ? `Answers. ${answers}` : none),
    );
  };
  form.addEventListener("input", draw);
  form.addEventListener("submit", (event) => (event.preventDefault(), print()));
  window.hexbook.settings.watch("colours", draw);
}

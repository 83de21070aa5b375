// Cells named in the prose light up on their figure, and lines of moves play on it.

/** @param {HTMLElement} reference */
function figureOf(reference) {
  return /** @type {HTMLElement | null} */ (document.querySelector(`[data-figure="${reference.dataset.of}"]`));
}

/** @param {HTMLElement} [reference] Without one, all the lights go out. */
function light(reference) {
  document.querySelectorAll("[data-lit]").forEach((element) => element.removeAttribute("data-lit"));
  if (reference) {
    reference.setAttribute("data-lit", "");
    for (const cell of (reference.dataset.cells ?? reference.dataset.moves ?? "").split(" ")) {
      figureOf(reference)?.querySelector(`[data-cell="${cell}"]`)?.setAttribute("data-lit", "");
    }
  }
}

/** @param {(figure: HTMLElement, moves: string) => void} replay */
export function linkProse(replay) {
  for (const reference of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".hex-ref"))) {
    const activate = () => {
      const figure = figureOf(reference);
      if (figure && reference.dataset.moves) {
        replay(figure, reference.dataset.moves);
      }
      light(reference);
      figure?.scrollIntoView({ block: "nearest" });
    };
    // A tap focuses the reference, so its cells stay lit until the reader taps elsewhere.
    const lightFocused = () => {
      const focused = document.activeElement;
      light(focused instanceof HTMLElement && focused.matches(".hex-ref") ? focused : undefined);
    };
    reference.role = "button";
    reference.tabIndex = 0;
    reference.addEventListener("pointerenter", () => light(reference));
    reference.addEventListener("pointerleave", lightFocused);
    reference.addEventListener("focus", lightFocused);
    reference.addEventListener("blur", () => light());
    reference.addEventListener("click", activate);
    reference.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") {
        event.preventDefault();
        activate();
      }
    });
  }
}

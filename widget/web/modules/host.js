// What the WASM views ask of the page. `view/host.rs` declares these functions.
export { reportAttempt } from "./exercises.js";

const { settings } = window.hexbook;

export const { page } = window.hexbook;

export function wantsSecondTap() {
  return document.documentElement.dataset.hexTaps === "two";
}

/** @param {boolean} isWanted */
export function chooseSecondTap(isWanted) {
  settings.choose("taps", isWanted ? "two" : "one");
}

/** @type {number | undefined} */
let addressRetry;
let navigations = 0;
addEventListener("popstate", () => navigations++);

/**
 * Takes a task of its own: a change of address sets the browser to work, which would hold up the
 * reader's stone. If the reader has gone to another address by then, that one stays.
 * @param {string} fragment
 * @param {boolean} asNewEntry
 */
export function writeAddress(fragment, asNewEntry) {
  const before = navigations;
  setTimeout(() => navigations === before && changeAddress(fragment, asNewEntry));
}

/**
 * @param {string} fragment
 * @param {boolean} asNewEntry
 */
function changeAddress(fragment, asNewEntry) {
  clearTimeout(addressRetry);
  // Even a write of the same address would have the browser restyle the page at once.
  if (!asNewEntry && location.hash === `#${fragment}`) {
    return;
  }
  try {
    history[asNewEntry ? "pushState" : "replaceState"](null, "", `#${fragment}`);
  } catch {
    // Browsers refuse changes that come too fast.
    addressRetry = setTimeout(() => writeAddress(fragment, asNewEntry), 1000);
  }
}

/** @param {(key: string) => void} report */
export function watchColours(report) {
  settings.watch("colours", report);
}

/** @param {string} [key] Without one, the reader's own. */
export function showColours(key) {
  settings.show("colours", key);
}

/** @param {string} key */
export function chooseColours(key) {
  settings.choose("colours", key);
}

/**
 * @param {Element} element
 * @param {(width: number, height: number) => void} report
 */
export function watchSpace(element, report) {
  const measure = () => {
    const focused = /** @type {HTMLElement | null} */ (element.querySelector(":focus"));
    report(element.clientWidth, element.clientHeight);
    // A board that turns is drawn anew, which would drop the keyboard's focus.
    setTimeout(() => {
      if (focused?.isConnected === false) {
        const { cell } = focused.dataset;
        /** @type {HTMLElement | null} */ (element.querySelector(cell ? `[data-cell=${cell}]` : "input"))?.focus({ preventScroll: true });
      }
    });
  };
  new ResizeObserver(measure).observe(element);
  measure();
}

/** @param {(outcome: "shared" | "copied" | "failed") => void} report */
export async function shareAddress(report, title = "A game of Hex", url = location.href) {
  // A phone's share sheet is how links travel there. On a desktop it is a detour.
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    const refusal = await navigator.share({ title, url }).catch((error) => error);
    if (!refusal || refusal.name === "AbortError") {
      return report("shared");
    }
  }
  try {
    await navigator.clipboard.writeText(url);
    report("copied");
  } catch {
    report("failed");
  }
}

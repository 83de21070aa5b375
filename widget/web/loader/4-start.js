// Runs before the first paint. It is a classic script so that any page can load it.
/* global assets, PAGES, progress, settings, storage */
/* exported start */

/**
 * Rewrites the prose's colour words. Live boards write their own.
 * @param {string} scheme
 */
function recolourWords(scheme) {
  const names = { blue: ["Blue", "Red"], black: ["Black", "White"] }[scheme] ?? ["Red", "Blue"];
  for (const word of document.querySelectorAll("[data-hex-word]")) {
    const name = names[word.classList.contains("hex-vertical") ? 0 : 1];
    word.textContent = /^[A-Z]/.test(word.textContent) ? name : name.toLowerCase();
  }
}

/** The modules that any board needs, which would otherwise be found one round trip after another. */
const COMMON = ["boards", "prose", "host", "computer", "games", "exercises", "unkept"];

/**
 * The WASM module for an element. An exercise from a link is a figure, on whichever page.
 * @param {HTMLElement} element
 */
function programOf(element) {
  const isExercise = element.dataset.program === "study" && /(^#|&)exercise=(?!0)/.test(location.hash);
  return (!isExercise && element.dataset.program) || "figures";
}

/** @param {string} program */
function preload(program) {
  const link = (/** @type {string} */ file, /** @type {object} */ kind) =>
    document.head.append(Object.assign(document.createElement("link"), { href: new URL(file, assets).href, ...kind }));
  link(`${program}-glue_bg.wasm`, { rel: "preload", as: "fetch", crossOrigin: "anonymous" });
  [`${program}-glue`, ...COMMON].forEach((name) => link(`${name}.js`, { rel: "modulepreload" }));
}

function whenParsed() {
  settings.watch("colours", recolourWords);
  const first = /** @type {HTMLElement | null} */ (document.querySelector("[data-hex-board], [data-program]"));
  if (first && document.documentElement.classList.contains("hex-live")) {
    preload(programOf(first));
    import(new URL("boards.js", assets).href)
      .then((boards) => boards.wakeAll())
      .catch((error) => {
        document.documentElement.classList.replace("hex-live", "hex-failed");
        console.error("Hexbook could not load its boards:", error);
      })
      .finally(announceAwake);
  } else {
    announceAwake();
  }
}

function announceAwake() {
  document.documentElement.setAttribute("data-hex-awake", "");
  dispatchEvent(new Event("hex-awake"));
}

function start() {
  // The print page of a book under stock mdBook has this script once for each chapter.
  if (window.hexbook) {
    return;
  }
  const page = (/** @type {string} */ name) => (PAGES.includes(name) ? new URL(`../${name}.html`, assets).href : undefined);
  window.hexbook = { page, programOf, progress, settings, storage };
  /** @type {const} */ (["colours", "look", "taps"]).forEach((name) => settings.show(name));
  const root = document.documentElement;
  // A browser loads no modules for a page that was opened as a file.
  const isFile = location.protocol === "file:";
  root.classList.add(isFile ? "hex-from-file" : "hex-scripted");
  root.classList.toggle("hex-live", !isFile && !/\/print(\.html)?$/.test(location.pathname));
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", whenParsed);
  } else {
    whenParsed();
  }
}

// Runs before the first paint. It is a classic script so that any page can load it.
/* global assets, progress, settings */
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

function whenParsed() {
  settings.watch("colours", recolourWords);
  if (document.documentElement.classList.contains("hex-live") && document.querySelector("[data-hex-board]")) {
    import(new URL("boards.js", assets).href)
      .then((boards) => boards.wakeAll())
      .catch((error) => {
        document.documentElement.classList.replace("hex-live", "hex-failed");
        console.error("Hexbook could not load its boards:", error);
      });
  }
}

function start() {
  window.hexbook = { progress, settings };
  settings.show("colours");
  settings.show("look");
  const root = document.documentElement;
  root.classList.add("hex-scripted");
  root.classList.toggle("hex-live", !root.hasAttribute("data-hex-static"));
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", whenParsed);
  } else {
    whenParsed();
  }
}

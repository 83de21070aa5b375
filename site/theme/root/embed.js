// Puts a board on any page: <script src=".../embed.js" data-board="size=7&red=d4"></script>
// `data-board` may be a whole link. The board runs in a frame, so that neither page's styles or scripts reach the other.
/* global WORDS */
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const frame = Object.assign(document.createElement("iframe"), {
    src: new URL(`embed.html#${(script.dataset.board ?? "").trim().replace(/^[^#]*#/, "")}`, script.src).href,
    title: script.title || WORDS.embedded,
  });
  Object.assign(frame.style, { display: "block", width: "100%", maxWidth: "680px", height: "480px", border: "0", colorScheme: "light dark" });
  addEventListener("message", ({ source, data }) => {
    if (source === frame.contentWindow && typeof data === "number") {
      frame.style.height = `${data}px`;
    }
  });
  script.after(frame);
})();

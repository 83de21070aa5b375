// Starts the service worker, which stores the whole site, and says how that stands.

const note = /** @type {HTMLElement} */ (document.getElementById("offline"));
const update = /** @type {HTMLElement} */ (document.getElementById("update"));

/** @param {ServiceWorkerRegistration} registration */
function show({ active, waiting, installing }) {
  update.hidden = !(active && waiting);
  note.textContent = active ? "Saved on this device, for use offline." : "";
  installing?.addEventListener("statechange", () => navigator.serviceWorker.ready.then(show));
}

// A page that is not served securely has no service workers.
if (navigator.serviceWorker && !document.documentElement.hasAttribute("data-hex-draft")) {
  const registration = await navigator.serviceWorker.register(new URL("../sw.js", import.meta.url)).catch(() => undefined);
  if (registration) {
    show(registration);
    registration.addEventListener("updatefound", () => show(registration));
    navigator.serviceWorker.onmessage = () => (note.textContent = "Close this site’s other tabs first, so that none is interrupted.");
    update.addEventListener("click", () => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      registration.waiting?.postMessage("take over");
    });
  }
}

export {};

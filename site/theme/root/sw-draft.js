// What `hexbook serve` gives as its service worker. It clears away one that a finished site left at
// the same address, which would go on showing that site.

const draft = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

draft.addEventListener("install", () => draft.skipWaiting());
draft.addEventListener("activate", async () => {
  await draft.registration.unregister();
  (await draft.clients.matchAll({ type: "window" })).forEach((page) => page.navigate(page.url.split("#")[0]));
});

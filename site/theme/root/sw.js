// The service worker. It stores one release whole, and serves nothing else while a page of it is
// open. A new release waits until then, so files never mix and no game is interrupted.
/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Two sites on one host share their caches.
const PREFIX = `hexbook:${new URL(scope).pathname}:`;
const CACHE = PREFIX + RELEASE;
const AT_A_TIME = 4;

/** @param {string} file */
function addressOf(file) {
  return scope + file.split("/").map(encodeURIComponent).join("/");
}

/** @param {string} file */
async function download(file) {
  // The name of a file in the assets' folder changes with its contents.
  const response = await fetch(addressOf(file), { cache: file.startsWith("hexbook-") ? "default" : "no-cache" });
  const body = await response.blob();
  // A host in the middle of an upload, or a cache on the way, may give another release's page.
  const release = file.endsWith(".html") ? (await body.text()).match(/data-hex-release="(\w+)"/)?.[1] : undefined;
  if (!response.ok || (release ?? RELEASE) !== RELEASE) {
    throw new Error(`${file} is missing, or from another release`);
  }
  // Made afresh, since a redirected response may not answer a navigation.
  const headers = [...response.headers].filter(([name]) => !["content-encoding", "content-length", "vary"].includes(name));
  return new Response(body, { headers });
}

async function store() {
  const cache = await caches.open(CACHE);
  const waiting = FILES.values();
  const drain = async () => {
    for (const file of waiting) {
      if (!(await cache.match(addressOf(file)))) {
        await cache.put(addressOf(file), await download(file));
      }
    }
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, drain));
}

async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const address = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  const stored = (await cache.match(address)) ?? (await cache.match(`${address}.html`));
  const lost = async () => (request.mode === "navigate" && (await cache.match(addressOf("404.html")))) || Response.error();
  return stored ?? fetch(request).catch(lost);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
    event.respondWith(answer(event.request));
  }
});
// The reader asks for the new release now.
worker.addEventListener("message", async ({ source }) => {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1) {
    source?.postMessage("other tabs are open");
  } else {
    worker.skipWaiting();
  }
});

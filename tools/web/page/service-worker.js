// Keeps one whole version of the site, and answers from that, so that it works offline.

// site.py fills this in.
const SITE = { version: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One host may have the site under several paths.
const PREFIX = `pocketwell ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;
const ADDRESSES = SITE.files.map((name) => new URL(name, worker.location.href).href);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(fill().then(() => event.source?.postMessage("filled"))),
);
// All else on the host, such as a handheld's download, is left to the browser.
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  if (ADDRESSES.includes(address)) event.respondWith(answer(address, event.request));
});

/** If any file is missing, all are fetched, so that they are of one version. */
async function fill() {
  const cache = await caches.open(CACHE);
  if ((await cache.keys()).length === ADDRESSES.length) return;
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: "no-cache" })));
}

async function install() {
  await fill();
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} address @param {Request} request */
async function answer(address, request) {
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a browser opens no redirected answer.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

// Keeps one whole version of the site, for offline play.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The page says in this script's address which build of the engine the browser runs. */
const ENGINE = new URL(location.href).searchParams.get("engine") ?? "simd";
const FILES = [..."@FILES@".split(" "), `@VERSION@/engine-${ENGINE}.wasm`];
// Caches are shared by a whole host, which may serve other sites beside this one.
const PREFIX = `mancala ${worker.registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;
const PAGE = "./";
const PATIENCE_MS = 2000;

async function keepThisVersion() {
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const names = await caches.keys();
  const others = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
function kept(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}

/**
 * The page names its version's folder, so asking the host for it first brings any new version.
 * @param {Request} request
 */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, timeout]);
  return response?.ok ? response : ((await kept(PAGE)) ?? fetch(request));
}

/** @param {Request} request */
function isThePage({ mode, url }) {
  const path = new URL(url).pathname.replace(/index\.html$/, "");
  return mode === "navigate" && path === new URL(worker.registration.scope).pathname;
}

/** @param {Request} request */
async function answer(request) {
  return isThePage(request) ? newestPage(request) : ((await kept(request)) ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

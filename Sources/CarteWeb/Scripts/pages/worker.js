// The service worker: pages and prices come from the network whenever it answers, and from the last
// visit when not.
const worker = /** @type {any} */ (self);
/** @type {string} */
const scope = worker.registration.scope;
const cachePrefix = `carte ${scope} `;
/** @type {string[]} */
const cartFiles = worker.carte.cartFiles.map((/** @type {string} */ path) => scope + path);
const cacheName = cachePrefix + worker.carte.version;
/** How many milliseconds to wait for a poor network before showing the cached copy. */
const NETWORK_TIMEOUT = 4000;

/**
 * The cache key of an address. One copy is kept of each file, however its address was spelled.
 * Netlify, for one, sends `zh-TW/` on to `zh-tw/`.
 * @type {(url: string) => string}
 */
const keyOf = (url) =>
  url
    .replace(/[?#].*/, "")
    .replace(/\/index\.html$/, "/")
    .toLowerCase();

/** @type {(url: string) => boolean} */
const isNamedByContent = (url) => /\.[0-9a-f]{12}\.[\w.]+$/.test(url);

/** @type {(url: string) => boolean} */
const isWorthKeeping = (url) => url.startsWith(scope) && !/\/(prices\/revision|sw)\.js/.test(url);

/** @type {(url: string, response: Response) => Promise<void>} */
async function keep(url, response) {
  // A browser refuses a redirected response as a page, so the copy is a plain one.
  if (response.status === 200)
    await (await caches.open(cacheName)).put(keyOf(url), new Response(response.body, response));
}

/** @type {(event: {request: Request, waitUntil: (work: Promise<unknown>) => void}) => Promise<Response>} */
async function respond(event) {
  const { request } = event;
  const kept = await caches
    .match(keyOf(request.url), { cacheName, ignoreVary: true })
    .catch(() => undefined);
  if (kept && isNamedByContent(request.url)) return kept;
  // The host may let a page be cached for minutes, but a changed price must show on the very next
  // load.
  const fresh = fetch(request, request.mode === "navigate" ? { cache: "no-store" } : {}).then(
    (response) => {
      event.waitUntil(keep(request.url, response.clone()));
      return response;
    },
  );
  if (!kept) return fresh;
  event.waitUntil(fresh.catch(() => {}));
  return Promise.race([
    fresh.catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT, kept)),
  ]);
}

/**
 * Keeps what a page loaded before this worker was there, and the cart if the page asks for it.
 * @type {(wanted: {urls: string[], cart?: string}) => Promise<unknown>}
 */
async function keepAll({ urls, cart }) {
  const cache = await caches.open(cacheName);
  const all = [...urls, ...(cart ? [cart, ...cartFiles] : [])].filter(isWorthKeeping);
  return Promise.allSettled(
    all.map(async (url) => (await cache.match(keyOf(url))) ?? keep(url, await fetch(url))),
  );
}

async function takeOver() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && name !== cacheName,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(keepAll(event.data)),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url, destination } = event.request;
  const isPagePart = ["document", "script", "style", "image"].includes(destination);
  if (method === "GET" && isPagePart && isWorthKeeping(url)) event.respondWith(respond(event));
});

// Served in place of the site's service worker, so that one left on this address removes itself.
(() => {
  const worker = /** @type {any} */ (self);
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (/** @type {any} */ event) =>
    event.waitUntil(worker.registration.unregister()),
  );
})();

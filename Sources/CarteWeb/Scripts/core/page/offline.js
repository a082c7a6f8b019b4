import { all, maybe } from "./dom.js";

/**
 * How many milliseconds a visitor with an empty cart stays before the cart's page is cached. The
 * delay keeps a first load down to the page's own files.
 */
const LINGERING = 3000;

/** @type {(element: HTMLElement) => string} */
function sourceOf(element) {
  if (element instanceof HTMLImageElement) return element.currentSrc;
  return new URL(element.getAttribute("src") ?? element.getAttribute("href") ?? "", location.href)
    .href;
}

/**
 * Has the service worker keep this page and the cart, so that they open without a network.
 * @param {App} app
 * @param {string} [cartFolder] The cart page's folder. It is left out if the shop has no cart.
 */
export function keepForOffline({ store, site }, cartFolder) {
  // A preview must leave no worker behind, and `file://` allows none.
  if (
    maybe("script[data-preview]") ||
    location.protocol === "file:" ||
    !("serviceWorker" in navigator)
  )
    return;
  const workers = navigator.serviceWorker;
  let wantsCart = workers.controller !== null;
  const ask = async () => {
    const urls = [
      location.href.split("#")[0],
      ...all('script[src], link[rel="stylesheet"], img').map(sourceOf),
    ];
    const isWanted = wantsCart || store.cart.read().lines.length;
    const cart = cartFolder && isWanted ? site.page(cartFolder) : undefined;
    (await workers.ready).active?.postMessage({ urls, cart });
  };
  const start = async () => {
    await workers.register(`${site.root}sw.js`);
    workers.addEventListener("controllerchange", ask);
    store.cart.watch(ask);
    ask();
    setTimeout(() => {
      wantsCart = true;
      ask();
    }, LINGERING);
  };
  addEventListener("load", () => start().catch(() => {}));
}

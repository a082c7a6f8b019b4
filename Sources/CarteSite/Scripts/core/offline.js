import { readCart, watchCart } from "../cart/store.js";
import { all, maybe } from "./dom.js";
import { pageLink, siteRoot } from "./links.js";
import { shop } from "./table.js";

/** Has the service worker keep this page and the cart, so that they open without a network. */
export function keepForOffline() {
  // A preview must leave no worker behind, and `file://` allows none.
  if (maybe("script[data-preview]") || location.protocol === "file:" || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  // A first load should cost only its own page, so the cart waits until it is wanted or the visitor lingers.
  let wantsCart = workers.controller !== null;
  const ask = async () => {
    const sources = all('script[src], link[rel="stylesheet"], img').map((element) =>
      element instanceof HTMLImageElement
        ? element.currentSrc
        : new URL(element.getAttribute("src") ?? element.getAttribute("href") ?? "", location.href).href,
    );
    const cart = wantsCart || readCart().lines.length ? pageLink(`${shop.folder}cart/`) : undefined;
    (await workers.ready).active?.postMessage({ urls: [location.href.split("#")[0], ...sources], cart });
  };
  const start = async () => {
    await workers.register(`${siteRoot}sw.js`);
    workers.addEventListener("controllerchange", ask);
    watchCart(ask);
    setTimeout(() => {
      wantsCart = true;
      ask();
    }, 3000);
  };
  addEventListener("load", () => start().catch(() => {}));
}

import { loadPrices } from "../../core/page/prices.js";
import { openCatalog } from "../../core/rules/catalog.js";

/** How long an order waits to hear whether the menu has changed, in milliseconds. */
const TIMEOUT = 3000;
const CHECK_INTERVAL = 60_000;

/**
 * Adds the phrases that only the board uses to a shop's own.
 * @type {(shop: Shop, file: BoardFile) => Shop}
 */
export const withBoardPhrases = (shop, file) => ({
  ...shop,
  phrases: [...shop.phrases, ...file.phrases],
});

/**
 * Loads the whole menu, so that pricing an order never waits for the network.
 * @type {(site: App["site"], revision: string | undefined) => Promise<{catalog: Catalog, file: BoardFile, stations: Map<string, string>}>}
 */
async function wholeMenu(site, revision) {
  /** @type {(name: string) => Promise<any>} */
  const load = (name) => loadPrices(site, "", name, revision);
  const [shop, file] = await Promise.all([load("shop"), load("kitchen")]);
  const names = Array.from({ length: shop.pieces }, (_, piece) => String(piece));
  const pieces = await Promise.all(names.map(load));
  const atHand = new Map(names.map((name, index) => [name, pieces[index]]));
  const catalog = openCatalog(withBoardPhrases(shop, file), load, atHand);
  return { catalog, file, stations: new Map(file.stations) };
}

/**
 * Opens the published menu in the shop's own language. The menu is updated without a reload,
 * because a browser may block the bell after one.
 * @param {App["site"]} site
 */
export async function openMenu(site) {
  const published = () => loadPrices(site, "", "revision", Math.random()).then(String);
  /** @type {(() => void)[]} */
  const watchers = [];
  let revision = await published().catch(() => undefined);
  let menu = await wholeMenu(site, revision);
  let checking = Promise.resolve();

  const check = async () => {
    const latest = await published();
    if (latest === revision) return;
    menu = await wholeMenu(site, latest);
    revision = latest;
    for (const watcher of watchers) watcher();
  };
  const refresh = () => {
    const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT));
    checking = checking.then(() => Promise.race([check().catch(() => {}), timeout]));
    return checking;
  };

  setInterval(refresh, CHECK_INTERVAL);
  // The menu is fetched again for a new service worker, which caches only what passes through it.
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    wholeMenu(site, revision).catch(() => {});
  });
  return {
    catalog: () => menu.catalog,
    categories: () => menu.file.categories,
    printers: () => menu.file.printers ?? [],
    isRightToLeft: () => menu.file.isRightToLeft === true,
    stations: () => [...new Set(menu.stations.values())],
    /** @param {string} item */
    stationOf: (item) => menu.stations.get(menu.catalog.product(item)?.id ?? item),
    /** Checks for a newer menu. If the site doesn't answer, the menu stays as it was. */
    refresh,
    /** @param {() => void} watcher */
    watch: (watcher) => void watchers.push(watcher),
  };
}

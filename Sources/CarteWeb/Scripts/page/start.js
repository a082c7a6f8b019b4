import { showCartCount } from "../cart/badge.js";
import { openCatalog } from "../rules/catalog.js";
import { openStore } from "../state/store.js";
import { all } from "./dom.js";
import { freshnessOf } from "./freshness.js";
import { keepForOffline } from "./offline.js";
import { loadPrices } from "./prices.js";
import { takeSeat } from "./seating.js";
import { browserShelves } from "./shelves.js";
import { keepPlaceAcrossLanguages, siteAt, tidyLinks } from "./site.js";

/**
 * From the files of `prices/` that came with the page.
 * @type {(site: App["site"]) => Catalog}
 */
function pageCatalog(site) {
  const scripts = /** @type {HTMLScriptElement[]} */ (all("script[data-prices]")).filter(
    ({ carte }) => carte,
  );
  const files = new Map(scripts.map((script) => [script.dataset.prices ?? "", script.carte]));
  const shop = /** @type {Shop} */ (files.get("shop"));
  files.delete("shop");
  return openCatalog(shop, (name) => loadPrices(site, shop.folder, name), files);
}

/**
 * Every page with a script starts here.
 * @returns {App}
 */
export function startPage() {
  const site = siteAt(location.href, document.documentElement.dataset.root ?? "");
  const catalog = pageCatalog(site);
  const store = openStore(`carte:${new URL(site.root).pathname}:`, browserShelves());
  const app = { site, catalog, store, freshness: freshnessOf({ site, catalog, store }) };
  addEventListener("storage", ({ key }) => store.noticeChange(key));
  addEventListener("pageshow", ({ persisted }) => persisted && store.noticeChange(null));

  if (site.servesFolders) tidyLinks();
  keepPlaceAcrossLanguages();
  takeSeat(app);
  showCartCount(app);
  keepForOffline(app);
  return app;
}

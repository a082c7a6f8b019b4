import { features } from "../features.js";
import { openCatalog } from "../rules/catalog.js";
import { RECORDS } from "../state/records.js";
import { all } from "./dom.js";
import { freshnessOf } from "./freshness.js";
import { loadPrices } from "./prices.js";
import { openBrowserStore } from "./shelves.js";
import { siteAt, tidyLinks } from "./site.js";

/**
 * Builds the catalogue from the files of `prices/` that came with the page.
 * @type {(site: App["site"]) => Catalog}
 */
function pageCatalog(site) {
  const scripts = /** @type {HTMLScriptElement[]} */ (all("script[data-prices]")).filter(
    ({ carte }) => carte,
  );
  const files = new Map(scripts.map((script) => [script.dataset.prices ?? "", script.carte]));
  const shop = /** @type {Shop} */ (files.get("shop"));
  files.delete("shop");
  /** @param {string} name */
  const load = async (name) =>
    loadPrices(site, shop.folder, name, await features.stampedPage?.revision());
  return openCatalog(shop, load, files);
}

/**
 * Sets up what every page with a script needs, even in a shop that has no cart.
 * @returns {App}
 */
export function openPage() {
  const site = siteAt(location.href, document.documentElement.dataset.root ?? "");
  const catalog = pageCatalog(site);
  const store = openBrowserStore(site, RECORDS);
  if (site.servesFolders) tidyLinks();
  const freshness = freshnessOf({ site, catalog, store });
  const app = { site, catalog, store, freshness, menuWatchers: [], seat: "" };
  for (const start of features.onStart) start(app);
  return app;
}

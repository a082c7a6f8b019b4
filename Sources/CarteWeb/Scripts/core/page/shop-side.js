import { openCatalog } from "../rules/catalog.js";
import { encodeLink } from "../rules/link.js";
import { loadPrices } from "./prices.js";

/** @type {WeakMap<App, Catalog>} */
const mainCatalogs = new WeakMap();

/**
 * Loads the catalogue in the shop's main language. The shop gets each order in that language,
 * whichever one the customer reads.
 * @param {App} app
 * @param {LineRequest[]} lines
 * @returns {Promise<Catalog>}
 */
export async function shopsCatalog(app, lines) {
  /** @param {string} name */
  const load = (name) => loadPrices(app.site, "", name);
  const known = app.catalog.shop.folder ? mainCatalogs.get(app) : app.catalog;
  const catalog = known ?? openCatalog(/** @type {Shop} */ (await load("shop")), load);
  mainCatalogs.set(app, catalog);
  await catalog.load(lines.map(({ item }) => item));
  return catalog;
}

/** @type {(app: App, request: OrderRequest) => string} */
export const orderPage = ({ site, catalog }, request) =>
  `${site.page("order/")}#${encodeLink(request, catalog.shop.fields)}`;

/**
 * The order's link for use on another device. A page opened from disk uses the shop's public
 * address, since another device can't reach its files.
 * @type {(app: App, request: OrderRequest) => string}
 */
export function orderLink(app, request) {
  const { url, fields } = app.catalog.shop;
  const isOnDisk = app.site.root.startsWith("file:");
  return isOnDisk && url ? `${url}order/#${encodeLink(request, fields)}` : orderPage(app, request);
}

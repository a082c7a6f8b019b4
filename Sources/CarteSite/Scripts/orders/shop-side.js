import { pageLink } from "../core/links.js";
import { catalog, loadTable, openCatalog, shop } from "../core/table.js";
import { encodeOrder } from "./link.js";

/** @type {Catalog | undefined} */
let ownLanguage = shop.folder ? undefined : catalog;

/**
 * Whatever language the customer reads, the shop gets the order in its own.
 * @param {Wish[]} lines
 * @returns {Promise<Catalog>}
 */
export async function shopsCatalog(lines) {
  if (!ownLanguage) {
    const rules = /** @type {Shop} */ (await loadTable("", "shop"));
    // Another caller may have been quicker.
    ownLanguage ??= openCatalog(rules);
  }
  await ownLanguage.load(lines.map(({ item }) => item));
  return ownLanguage;
}

/** @type {(order: Order) => string} */
export const orderPage = (order) => `${pageLink("order/")}#${encodeOrder(order)}`;

/**
 * A link for another device, where this one's files can't be reached.
 * @type {(order: Order) => string}
 */
export const orderLink = (order) =>
  location.protocol === "file:" && shop.url ? `${shop.url}order/#${encodeOrder(order)}` : orderPage(order);

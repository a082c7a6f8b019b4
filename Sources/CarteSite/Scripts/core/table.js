import { checksum } from "./checksum.js";
import { all } from "./dom.js";
import { siteRoot } from "./links.js";
import { formatMoney } from "./money.js";

export const revision = document.documentElement.dataset.revision;

/**
 * Loads one file of the price table. They are scripts because `file://` forbids `fetch`.
 * @param {string} folder That of a language.
 * @param {string} name
 * @param {string | number} [query] Gets past caches.
 * @returns {Promise<unknown>}
 */
export function loadTable(folder, name, query = revision) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${siteRoot}${folder}prices/${name}.js?${query}`;
    script.onload = script.onerror = () => {
      script.remove();
      if (script.carte) resolve(script.carte);
      else reject(new Error(`Could not load ${script.src}`));
    };
    document.head.append(script);
  });
}

/**
 * @param {Shop} shop
 * @param {Map<string, unknown>} [atHand] Pieces that came with the page.
 * @returns {Catalog}
 */
export function openCatalog(shop, atHand = new Map()) {
  const phrases = new Map(shop.phrases);
  /** @type {Map<string, Product>} */
  const products = new Map();
  /** @type {Map<string, string>} */
  const renamed = new Map();
  const loaded = new Set();

  /** @type {(name: string, data: unknown) => void} */
  const keep = (name, data) => {
    const piece = /** @type {Piece} */ (data);
    for (const item of piece.items) {
      if ("renamed" in item) renamed.set(item.id, item.renamed);
      else {
        const groups = item.groups.map((index) => piece.groups[index]);
        products.set(item.id, { ...item, ...piece.servings[item.serving ?? -1], groups });
      }
    }
    loaded.add(name);
  };
  /** @param {string[]} ids */
  const loadPieces = (ids) => {
    const names = [...new Set(ids.map((id) => String(checksum(id) % shop.pieces)))].filter((name) => !loaded.has(name));
    return Promise.all(names.map(async (name) => keep(name, await loadTable(shop.folder, name))));
  };
  for (const [name, data] of atHand) if (name !== "shop" && data) keep(name, data);

  return {
    shop,
    say: (english, values = {}) =>
      (phrases.get(english) ?? english).replace(/\{(\w+)\}/g, (place, name) => String(values[name] ?? place)),
    format: (amount) => formatMoney(amount, shop.money),
    product: (id) => products.get(renamed.get(id) ?? id),
    async load(ids) {
      await loadPieces(ids);
      await loadPieces(ids.flatMap((id) => renamed.get(id) ?? []));
    },
  };
}

const preloaded = new Map(
  all("script[data-prices]").map((script) => [
    script.dataset.prices ?? "",
    /** @type {HTMLScriptElement} */ (script).carte,
  ]),
);

/** The price table in this page's language. */
export const catalog = openCatalog(/** @type {Shop} */ (preloaded.get("shop")), preloaded);
export const { shop, say, format } = catalog;

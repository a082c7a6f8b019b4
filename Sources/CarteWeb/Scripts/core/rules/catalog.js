import { features } from "../features.js";
import { checksum } from "./checksum.js";
import { formatMoney } from "./money.js";

/** @type {(item: PackedProduct, piece: Piece) => Product} */
function unpacked({ variants, ...item }, piece) {
  const groups = item.groups.map((name) => piece.groups[name]);
  /** @type {Product} */
  const product = {
    lowest: +item.price,
    ...item,
    groups,
    serving: piece.servings[item.serving ?? ""],
  };
  if (variants) {
    const { lowest, sizedBy, soldOut, varies, ofFewest, ...common } = item;
    const entries = Object.entries(variants).map(([mode, own]) => [
      mode,
      unpacked({ ...common, ...own }, piece),
    ]);
    product.variants = Object.fromEntries(entries);
  }
  return product;
}

/**
 * @param {Shop} shop
 * @param {(name: string) => Promise<unknown>} fetchPiece
 * @param {Map<string, unknown>} [atHand] Pieces that need no fetching, by name.
 * @returns {Catalog}
 */
export function openCatalog(shop, fetchPiece, atHand = new Map()) {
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
      if ("renamed" in item) {
        renamed.set(item.id, item.renamed);
        continue;
      }
      products.set(item.id, unpacked(item, piece));
    }
    loaded.add(name);
  };
  /** @param {string[]} ids */
  const loadPieces = (ids) => {
    const names = new Set(ids.map((id) => String(checksum(id) % shop.pieces)));
    const missing = [...names].filter((name) => !loaded.has(name));
    return Promise.all(missing.map(async (name) => keep(name, await fetchPiece(name))));
  };
  for (const [name, data] of atHand) keep(name, data);

  return {
    shop,
    say(english, values = {}) {
      const wording = phrases.get(english) ?? english;
      return (features.plural?.(wording, values.count) ?? wording).replace(
        /\{(\w+)\}/g,
        (place, name) => String(values[name] ?? place),
      );
    },
    format: (amount) => formatMoney(amount, shop.money),
    product(id, mode) {
      const product = products.get(renamed.get(id) ?? id);
      return (mode && product?.variants?.[mode]) ?? product;
    },
    async load(ids) {
      await loadPieces(ids);
      await loadPieces(ids.flatMap((id) => renamed.get(id) ?? []));
    },
  };
}

import { chosenIn, holds } from "./selection.js";

/** @type {(table: PriceTable, selection: Chosen) => number | undefined} */
export const lookUp = (table, selection) =>
  typeof table === "number" ? table : table.find(([when]) => holds(when, selection))?.[1];

/**
 * The twin of `Product.linePrice` in Swift.
 * @param {Product} product
 * @param {Chosen} selection A settled one.
 * @returns {LinePrice | undefined} Nothing where a table has no row for the selection.
 */
export function linePrice(product, selection) {
  const base = lookUp(product.price, selection);
  if (base === undefined) return undefined;
  const line = { perUnit: base, perLine: 0 };
  for (const group of product.groups) {
    const chosen = [];
    for (const choice of chosenIn(group, selection)) {
      const price = lookUp(choice.price, selection);
      if (price === undefined) return undefined;
      chosen.push({ price, perLine: choice.perLine });
    }
    for (const { price, perLine } of chosen.sort((a, b) => a.price - b.price).slice(group.free)) {
      line[perLine ? "perLine" : "perUnit"] += price;
    }
  }
  return line;
}

/** @type {(price: LinePrice, quantity: number) => number} */
export const lineAmount = (price, quantity) => price.perUnit * quantity + price.perLine;

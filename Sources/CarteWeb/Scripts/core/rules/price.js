import { features } from "../features.js";
import { lookUp } from "./selection.js";

/**
 * The part of a unit's price that a deal replaces: the item's, and the charge for its dishes.
 * @type {(product: Product, selection: Chosen) => number | undefined}
 */
export function ownPrice(product, selection) {
  const base = product.market ? undefined : lookUp(product.price, selection);
  if (base === undefined) return undefined;
  return base + (features.choicePrices?.dishCharges(product, selection) ?? 0);
}

/**
 * The price of a product with its choices. The port of `Product.linePrice` in Swift.
 * @param {Product} product
 * @param {Chosen} selection A selection that `settle` has returned.
 * @returns {LinePrice | undefined} Undefined if a price table has no row for the selection.
 */
export function linePrice(product, selection) {
  const own = ownPrice(product, selection);
  if (own === undefined) return undefined;
  const line = { perUnit: own, perLine: 0 };
  return features.choicePrices
    ? features.choicePrices.withSurcharges(line, product, selection)
    : line;
}

/** @type {(price: LinePrice, quantity: number) => number} */
export const lineAmount = (price, quantity) => price.perUnit * quantity + price.perLine;

import { lineAmount, linePrice } from "./price.js";
import { chosenIn, settle } from "./selection.js";

/**
 * Prices a wish from today's menu. Its item's piece must be loaded.
 * @param {Wish} wish
 * @param {Catalog} menu
 * @returns {Quote}
 */
export function quote(wish, menu) {
  const product = menu.product(wish.item);
  if (!product) {
    return { selection: new Map(), details: [], amount: 0, taxes: [], problem: menu.say("No longer on the menu") };
  }
  // A group that has since gone matters only if something was chosen in it.
  const wanted = wish.choices.filter(([id, ids]) => ids.length || product.groups.some((group) => group.id === id));
  const { selection, violations } = settle(product, new Map(wanted));
  const chosen = product.groups.flatMap((group) => chosenIn(group, selection));
  const price = violations.length ? undefined : linePrice(product, selection);
  const gone = chosen.find((choice) => choice.soldOut);

  let problem = "";
  if (product.soldOut) problem = menu.say("Sold out");
  else if (!price) problem = menu.say("These choices are not on the menu");
  else if (gone) problem = menu.say("{name} is sold out", { name: gone.name });
  else if (wish.quantity < product.min || wish.quantity > product.max) problem = quantityRule(product, menu);

  const amount = price ? lineAmount(price, wish.quantity) : 0;
  return { product, selection, price, details: chosen.map(({ name }) => name), amount, taxes: product.taxes, problem };
}

/** @type {(product: Product, menu: Catalog) => string} */
export const quantityRule = ({ min, max }, menu) => menu.say("Sold in quantities from {min} to {max}", { min, max });

/** @type {(quantity: number, product: Product) => number} */
export const withinRange = (quantity, { min, max }) => Math.min(Math.max(Math.trunc(quantity) || min, min), max);

/** @type {(value: any) => value is Wish} */
export const isWish = (value) =>
  typeof value?.item === "string" &&
  typeof value.note === "string" &&
  Number.isInteger(value.quantity) &&
  value.quantity > 0 &&
  value.quantity < 10_000 &&
  Array.isArray(value.choices) &&
  value.choices.every(
    (/** @type {any} */ pair) =>
      Array.isArray(pair) &&
      typeof pair[0] === "string" &&
      Array.isArray(pair[1]) &&
      pair[1].every((id) => typeof id === "string"),
  );

import { lineAmount, linePrice } from "./price.js";
import { chosenIn, settle } from "./selection.js";
import { oneLine } from "./text.js";

export const MOST_LINES = 200;

/**
 * Whether a dish, tax, charge or offer holds in this way of ordering.
 * @type {(limited: {modes?: Mode[]}, mode: Mode | undefined) => boolean}
 */
export const isFor = ({ modes }, mode) => !modes || !mode || modes.includes(mode);

/**
 * The items, and the dishes chosen within them, that have hours or need notice.
 * @type {(lines: PricedLine[]) => Timed[]}
 */
export const timedDishes = (lines) =>
  lines
    .flatMap(({ product, choices }) => (product ? [product, ...choices] : []))
    .filter(({ serving, lead }) => serving || lead);

/**
 * Prices a line from today's menu. The port of `PricedLine` in Swift.
 * @param {LineRequest} request The line, whose item must be loaded in the catalogue.
 * @param {Catalog} catalog
 * @param {Mode} [mode] Without a mode, the line has its usual price and counts as offered.
 * @returns {PricedLine}
 */
export function priceLine(request, catalog, mode) {
  const { say } = catalog;
  const product = catalog.product(request.item, mode);
  if (!product) {
    return {
      request,
      selection: new Map(),
      choices: [],
      amount: 0,
      taxes: [],
      problem: say("No longer on the menu"),
    };
  }
  // A group that has since gone matters only if something was chosen in it.
  const wanted = request.choices.filter(
    ([id, ids]) => ids.length || product.groups.some((group) => group.id === id),
  );
  const { selection, violations } = settle(product, new Map(wanted));
  const choices = product.groups.flatMap((group) => chosenIn(group, selection));
  const price = violations.length ? undefined : linePrice(product, selection);
  const gone = choices.find((choice) => choice.soldOut);

  let problem = "";
  if (product.soldOut) problem = say("Sold out");
  else if (product.market) problem = product.market;
  else if (!isFor(product, mode)) problem = say("Not offered with this way of ordering");
  else if (!price) problem = say("These choices are not on the menu");
  else if (gone) problem = say("{name} is sold out", { name: gone.name });
  else if (withinRange(request.quantity, product) !== request.quantity)
    problem = quantityRule(product, catalog);

  const amount = price ? lineAmount(price, request.quantity) : 0;
  return { request, product, selection, choices, price, amount, taxes: product.taxes, problem };
}

/** @type {(product: Product, catalog: Catalog) => string} */
export const quantityRule = ({ min, max, quantityRule: own }, { say }) =>
  own ?? say("Sold in quantities from {min} to {max}", { min, max });

/**
 * The nearest quantity that is sold. Between two multiples, that is the higher.
 * @type {(quantity: number, product: Product) => number}
 */
export const withinRange = (quantity, { min, max, step = 1 }) =>
  Math.min(Math.max(Math.ceil(Math.trunc(quantity) / step) * step || min, min), max);

/** @type {(pair: any) => boolean} */
const isChoicePair = (pair) =>
  Array.isArray(pair) &&
  typeof pair[0] === "string" &&
  Array.isArray(pair[1]) &&
  pair[1].every((id) => typeof id === "string");

/** @type {(value: any) => value is LineRequest} */
export const isLineRequest = (value) =>
  typeof value?.item === "string" &&
  typeof value.note === "string" &&
  Number.isInteger(value.quantity) &&
  value.quantity > 0 &&
  value.quantity < 10_000 &&
  Array.isArray(value.choices) &&
  value.choices.every(isChoicePair);

/**
 * A line's name with its unit, as on a receipt: "Olives (100 g)".
 * @type {(line: PricedLine) => string}
 */
export function nameOf({ product, request }) {
  if (!product) return oneLine(request.item);
  return product.unit ? `${product.name} (${product.unit.replace(/^\/ /, "")})` : product.name;
}

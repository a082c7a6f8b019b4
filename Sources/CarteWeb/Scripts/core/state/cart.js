import { MOST_LINES, priceLine, quantityRule, withinRange } from "../rules/lines.js";
import { lineAmount } from "../rules/price.js";

// Each function takes a cart and gives a new one.

/**
 * @typedef {{cart: Cart, problem: string}} Outcome The result of an edit. If there is a problem,
 *   the cart is unchanged.
 */

/**
 * The key that identifies a line. Two lines are the same only if item, choices and note all match.
 * @type {(line: LineRequest) => string}
 */
export const lineKey = ({ item, choices, note }) =>
  JSON.stringify([item, choices.filter(([, ids]) => ids.length), note]);

/** @type {(cart: Cart, key: string) => number} */
export const positionOf = (cart, key) => cart.lines.findIndex((line) => lineKey(line) === key);

/** @type {(cart: Cart, key: string, values: Partial<CartLine>) => Cart} */
export const withValues = (cart, key, values) => ({
  ...cart,
  lines: cart.lines.map((line) => (lineKey(line) === key ? { ...line, ...values } : line)),
});

/** @type {(cart: Cart, key: string) => Cart} */
export const without = (cart, key) => ({
  ...cart,
  lines: cart.lines.filter((line) => lineKey(line) !== key),
});

/** @type {(cart: Cart, line: CartLine, position: number) => Cart} */
export function withLineAt(cart, line, position) {
  const { lines } = without(cart, lineKey(line));
  return { ...cart, lines: [...lines.slice(0, position), line, ...lines.slice(position)] };
}

/**
 * Adds a line. If the cart has the same line already, that line's quantity goes up instead.
 * @param {Cart} cart
 * @param {LineRequest} request
 * @param {Catalog} catalog
 * @param {{position?: number, ticked?: boolean}} [placing] Applies only if the cart doesn't have
 *   the line yet.
 * @returns {Outcome}
 */
export function adding(
  cart,
  request,
  catalog,
  { position = cart.lines.length, ticked = true } = {},
) {
  const { product, price, selection, problem } = priceLine(request, catalog);
  if (!product || !price || problem) return { cart, problem };
  const seen = { name: product.name, ...price };
  const line = { ...request, item: product.id, choices: [...selection], ticked, seen };
  const duplicate = cart.lines[positionOf(cart, lineKey(line))];
  if (!duplicate) {
    if (cart.lines.length >= MOST_LINES) return { cart, problem: catalog.say("Your cart is full") };
    return { cart: withLineAt(cart, line, position), problem: "" };
  }
  const quantity = duplicate.quantity + request.quantity;
  if (quantity > product.max) {
    const held = catalog.say("You have {count} in your cart already.", {
      count: duplicate.quantity,
    });
    return { cart, problem: `${held} ${quantityRule(product, catalog)}` };
  }
  return { cart: withValues(cart, lineKey(line), { quantity, ticked: true }), problem: "" };
}

/**
 * Puts an edited line in the place of the one with this key.
 * @type {(cart: Cart, key: string, request: LineRequest, catalog: Catalog) => Outcome}
 */
export function replacing(cart, key, request, catalog) {
  const position = positionOf(cart, key);
  const placing = { position: Math.max(position, 0), ticked: cart.lines[position]?.ticked };
  const outcome = adding(without(cart, key), request, catalog, placing);
  return outcome.problem ? { ...outcome, cart } : outcome;
}

/**
 * Subtracts the ordered lines from the cart. The rest stays, since another tab may have added more
 * meanwhile.
 * @type {(cart: Cart, ordered: LineRequest[]) => Cart}
 */
export function lessOrdered(cart, ordered) {
  const quantities = new Map(ordered.map((line) => [lineKey(line), line.quantity]));
  const lines = cart.lines.map((line) => ({
    ...line,
    quantity: line.quantity - (quantities.get(lineKey(line)) ?? 0),
  }));
  return { lines: lines.filter(({ quantity }) => quantity > 0), notices: [] };
}

/**
 * Puts an earlier order's lines at the top of the cart. For a change to that order, the other lines
 * stay but are unticked.
 * @type {(cart: Cart, ordered: CartLine[], isChange: boolean, catalog: Catalog) => Cart}
 */
export function withOrderAgain(cart, ordered, isChange, { say }) {
  const keys = ordered.map(lineKey);
  const others = cart.lines.filter((line) => !keys.includes(lineKey(line)));
  const replaced = cart.lines.filter(
    (line) => (ordered[keys.indexOf(lineKey(line))] ?? line).quantity !== line.quantity,
  );
  const notices = replaced.map(({ quantity, seen }) =>
    say("Your cart had {count} × {name}. It now has as many as the order.", {
      count: quantity,
      name: seen.name,
    }),
  );
  return {
    notices: [...cart.notices, ...notices],
    lines: [...ordered, ...others.map((line) => ({ ...line, ticked: line.ticked && !isChange }))],
  };
}

/**
 * Brings a saved cart in line with today's menu, and notes for the customer what changed or went.
 * @param {Cart} cart The cart, whose items must be loaded in the catalogue.
 * @param {Catalog} catalog
 * @returns {Cart}
 */
export function reviewed(cart, catalog) {
  const { say, format } = catalog;
  const notices = [...cart.notices];
  /** @type {Map<string, CartLine>} */
  const kept = new Map();
  for (const saved of cart.lines) {
    const { product, price, selection } = priceLine(saved, catalog);
    if (!product) {
      notices.push(
        say("{name} is no longer on the menu, and has left your cart.", { name: saved.seen.name }),
      );
      continue;
    }
    const line = { ...saved, item: product.id };
    if (price) {
      const before = lineAmount(saved.seen, saved.quantity);
      const now = lineAmount(price, saved.quantity);
      if (before !== now && Number.isSafeInteger(before)) {
        const values = { name: product.name, before: format(before), now: format(now) };
        notices.push(say("The price of {name} has changed from {before} to {now}.", values));
      }
      line.choices = [...selection];
      // The saved name is kept, or tabs in two languages would keep overwriting each other's.
      line.seen = { ...saved.seen, ...price };
    }
    // A rename or a removed group can make two lines alike.
    const quantity = line.quantity + (kept.get(lineKey(line))?.quantity ?? 0);
    line.quantity = withinRange(quantity, product);
    if (line.quantity !== quantity)
      notices.push(`${product.name}: ${quantityRule(product, catalog)}`);
    kept.set(lineKey(line), line);
  }
  return { lines: [...kept.values()], notices: [...new Set(notices)] };
}

import { catalog, say } from "../core/table.js";
import { quantityRule, quote } from "../rules/quote.js";
import { celebrate } from "./flight.js";
import { changeCart, lineKey, MOST_LINES } from "./store.js";

/**
 * Puts a wish in a cart, joining it to its like.
 * @param {Cart} cart
 * @param {Wish} wish
 * @param {number} [position] Where a new line goes.
 * @returns {string} Why it couldn't be added, or nothing.
 */
export function addLine(cart, wish, position = cart.lines.length) {
  const { product, price, selection, problem } = quote(wish, catalog);
  if (!product || !price || problem) return problem;
  const line = { item: product.id, choices: [...selection], quantity: wish.quantity, note: wish.note };
  const twin = cart.lines.find((other) => lineKey(other) === lineKey(line));
  if (twin && twin.quantity + wish.quantity > product.max) {
    return `${say("You have {count} in your cart already.", { count: twin.quantity })} ${quantityRule(product, catalog)}`;
  }
  if (!twin && cart.lines.length >= MOST_LINES) return say("Your cart is full");
  if (twin) Object.assign(twin, { quantity: twin.quantity + wish.quantity, ticked: true });
  else cart.lines.splice(position, 0, { ...line, ticked: true, seen: { name: product.name, ...price } });
  return "";
}

/**
 * Adds a wish to the saved cart, and shows that it went in.
 * @param {Wish} wish
 * @param {Element} source What flies to the cart.
 * @returns {string} Why it couldn't be added, or nothing.
 */
export function addToCart(wish, source) {
  const problem = changeCart((cart) => addLine(cart, wish));
  if (!problem) celebrate(catalog.product(wish.item)?.name ?? wish.item, source);
  return problem;
}

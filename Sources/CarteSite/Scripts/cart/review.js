import { catalog, format, say } from "../core/table.js";
import { lineAmount } from "../rules/price.js";
import { quantityRule, quote, withinRange } from "../rules/quote.js";
import { lineKey } from "./store.js";

/**
 * Brings a saved cart in line with today's menu, and notes for the customer what changed or went.
 * @param {Cart} cart Its items' pieces must be loaded.
 */
export function review(cart) {
  /** @type {Map<string, CartLine>} */
  const kept = new Map();
  for (const line of cart.lines) {
    const { product, price, selection } = quote(line, catalog);
    if (!product) {
      cart.notices.push(say("{name} is no longer on the menu, and has left your cart.", { name: line.seen.name }));
      continue;
    }
    line.item = product.id;
    if (price) {
      const [before, now] = [lineAmount(line.seen, line.quantity), lineAmount(price, line.quantity)];
      if (before !== now && Number.isSafeInteger(before)) {
        const values = { name: product.name, before: format(before), now: format(now) };
        cart.notices.push(say("The price of {name} has changed from {before} to {now}.", values));
      }
      line.choices = [...selection];
      line.seen = { name: product.name, ...price };
    }
    // A rename or a removed group can make two lines alike.
    const twin = kept.get(lineKey(line));
    const quantity = line.quantity + (twin?.quantity ?? 0);
    line.quantity = withinRange(quantity, product);
    if (line.quantity !== quantity) cart.notices.push(`${product.name}: ${quantityRule(product, catalog)}`);
    kept.set(lineKey(line), line);
  }
  cart.lines = [...kept.values()];
  cart.notices = [...new Set(cart.notices)];
}

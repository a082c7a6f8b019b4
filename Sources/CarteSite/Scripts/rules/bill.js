import { quote } from "./quote.js";
import { totalOrder } from "./totals.js";

/**
 * Prices a whole order from today's menu. Cart, message, order page and purchase file all come from this.
 * @param {Pick<Order, "lines" | "mode" | "tipRate">} order Its items' pieces must be loaded.
 * @param {Catalog} menu
 * @returns {Bill}
 */
export function billFor({ lines, mode, tipRate }, menu) {
  const { pricing, ordering } = menu.shop;
  const quotes = lines.map((line) => quote(line, menu));
  const priced = quotes.filter(({ price }) => price);
  const subtotal = priced.reduce((sum, { amount }) => sum + amount, 0);
  const delivery = mode === "delivery" && priced.length ? ordering.delivery : undefined;
  const isCharged = delivery?.fee && subtotal < (delivery.freeAbove ?? Number.POSITIVE_INFINITY);
  const charges = isCharged ? [{ amount: delivery.fee, taxes: delivery.taxes }] : [];
  return { quotes, charges, totals: totalOrder({ lines: priced, charges, tipRate }, pricing) };
}

/** @type {(postcode: string) => string} */
const plainPostcode = (postcode) => postcode.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();

/**
 * What stands in the way of delivering an order, by the field that it concerns.
 * @param {Pick<Order, "mode" | "customer">} order
 * @param {Bill} bill
 * @param {Catalog} menu
 * @returns {{mode?: string, postcode?: string}}
 */
export function deliveryProblems({ mode, customer }, { totals }, menu) {
  const { delivery } = menu.shop.ordering;
  if (mode !== "delivery" || !delivery) return {};
  const [minimum, postcode] = [delivery.minimum ?? 0, plainPostcode(customer.postcode)];
  const isServed = delivery.postcodes
    .map(plainPostcode)
    .some((served) => (served.endsWith("*") ? postcode.startsWith(served.slice(0, -1)) : postcode === served));
  const amounts = { minimum: menu.format(minimum), missing: menu.format(minimum - totals.subtotal) };
  return {
    ...(totals.subtotal < minimum && { mode: menu.say("Delivery starts at {minimum}. Add {missing} more.", amounts) }),
    ...(postcode &&
      delivery.postcodes.length &&
      !isServed && { postcode: menu.say("We don't deliver to this postcode.") }),
  };
}

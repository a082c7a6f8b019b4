import { priceLine } from "./lines.js";
import { sum } from "./rounding.js";
import { totalsOf } from "./totals.js";

/**
 * @param {number} subtotal
 * @param {Catalog} catalog
 * @returns {Charge[]}
 */
function deliveryCharges(subtotal, { shop, say }) {
  const { delivery } = shop.ordering;
  if (!delivery?.fee || subtotal >= (delivery.freeAbove ?? Number.POSITIVE_INFINITY)) return [];
  return [{ name: say("Delivery"), size: { amount: delivery.fee }, taxes: delivery.taxes }];
}

/**
 * Prices an order from today's menu.
 * Cart, message, ticket, receipt and purchase all come from this.
 * The twin of `bill` in Swift.
 * @param {Pick<OrderRequest, "lines" | "mode" | "tipRate">} request Its items' pieces must be
 *   loaded.
 * @param {Catalog} catalog
 * @returns {Bill}
 */
export function billFor(request, catalog) {
  const lines = request.lines.map((line) => priceLine(line, catalog));
  const priced = lines.filter(({ price }) => price);
  const subtotal = sum(priced.map(({ amount }) => amount));
  const isDelivered = request.mode === "delivery" && priced.length > 0;
  /** @type {Sale} */
  const sale = {
    lines: priced,
    discounts: [],
    charges: isDelivered ? deliveryCharges(subtotal, catalog) : [],
    tip: { rate: request.tipRate },
  };
  return { lines, sale, totals: totalsOf(sale, catalog.shop.pricing) };
}

/**
 * Whether the bill is what the customer was charged, so that it may be recorded as the sale.
 * @type {(request: OrderRequest, bill: Bill) => boolean}
 */
export const isAsQuoted = (request, bill) =>
  request.quoted === bill.totals.due && bill.lines.every(({ price }) => price);

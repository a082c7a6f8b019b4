import { features } from "../features.js";
import { feeFor, shortfallOf } from "./delivery.js";
import { isFor, priceLine } from "./lines.js";
import { totalsOf } from "./totals.js";

/**
 * Prices an order from today's menu.
 * Cart, message, ticket, receipt and purchase all come from this.
 * The port of `bill` in Swift.
 * @param {Omit<DraftRequest, "quoted">} request The order, whose items must be loaded in the
 *   catalogue.
 * @param {Catalog} catalog
 * @param {PricedLine[]} [lines] The priced lines. Pass them when some lines keep an earlier price.
 * @returns {Bill}
 */
export function billFor(
  request,
  catalog,
  lines = request.lines.map((line) => priceLine(line, catalog, request.mode)),
) {
  const { shop, say } = catalog;
  const { mode, customer } = request;
  const delivery = mode === "delivery" ? shop.ordering.delivery : undefined;
  const priced = lines.filter(({ price }) => price);
  const charges = features.chargesOn?.(priced, mode, catalog) ?? [];
  const pricing = { ...shop.pricing, taxes: shop.pricing.taxes.filter((tax) => isFor(tax, mode)) };

  /** @type {(savings: Savings) => Bill} */
  function billWith({ discounts, nearDeals, freeDelivery }) {
    /** @type {Sale} */
    const sale = { lines: priced, discounts, charges, tip: { rate: request.tipRate } };
    const fee = delivery && priced.length ? feeFor(delivery, sale, customer) : 0;
    if (delivery && fee) {
      const { taxes, followsGoods } = delivery;
      const charge = freeDelivery
        ? { name: freeDelivery.name, size: { amount: 0 }, taxes: [] }
        : { name: say("Delivery"), size: { amount: fee }, taxes, followsGoods };
      sale.charges = [charge, ...charges];
    }
    return {
      lines,
      sale,
      pricing,
      totals: totalsOf(sale, pricing),
      nearDeals,
      waiver: freeDelivery && fee ? { offer: freeDelivery, fee } : undefined,
      shortfall: delivery && shortfallOf(delivery, sale, customer),
    };
  }
  return (
    features.bestBill?.(priced, request, shop, billWith) ??
    billWith({ discounts: [], nearDeals: [] })
  );
}

/**
 * Whether the bill is what the customer was charged, so that it may be recorded as the sale.
 * @type {(request: OrderRequest, bill: Bill) => boolean}
 */
export const isAsQuoted = (request, bill) =>
  request.quoted === bill.totals.due && bill.lines.every(({ price }) => price);

// The shop's own charges, such as one for service, and deposits.
import { features } from "../core/features.js";
import { isFor } from "../core/rules/lines.js";
import { lookUp } from "../core/rules/selection.js";

/**
 * Adds up the lines' deposits, as one charge for each set of taxes.
 * @type {(lines: PricedLine[], catalog: Catalog) => Charge[]}
 */
function depositsOn(lines, { say }) {
  /** @type {Map<string, Charge & {size: {amount: number}}>} */
  const charges = new Map();
  for (const { product, selection, request, taxes } of lines) {
    const deposit = lookUp(product?.deposit ?? 0, selection);
    if (!deposit) continue;
    const amount = deposit * request.quantity + (charges.get(taxes.join())?.size.amount ?? 0);
    charges.set(taxes.join(), { name: say("Deposit"), size: { amount }, taxes, isDeposit: true });
  }
  return [...charges.values()];
}

features.chargesOn = (lines, mode, catalog) => {
  if (!lines.length) return [];
  const { charges = [] } = catalog.shop.ordering;
  return [...charges.filter((charge) => isFor(charge, mode)), ...depositsOn(lines, catalog)];
};

import { oneLine } from "../rules/text.js";

/**
 * The figures under the rule, on a receipt and in the cart.
 * @param {Bill} bill
 * @param {Catalog} catalog
 * @returns {Sums}
 */
export function sumsOf({ sale, totals }, { say, format }) {
  /** @type {(hook: string, name: string, amount: number) => SumRow} */
  const row = (hook, name, amount) => ({ hook, name, amount: format(amount) });
  return {
    subtotal: format(totals.subtotal),
    adjustments: [
      ...sale.discounts.map(({ name }, index) => row("discount", name, -totals.discounts[index])),
      ...sale.charges.map(({ name }, index) => row("charge", name, totals.charges[index])),
      ...totals.taxes.map(({ tax, amount }) => row("tax", tax.label, amount)),
    ],
    total: format(totals.total),
    settlement: totals.tip
      ? [row("tip", say("Tip"), totals.tip), row("due", say("To pay"), totals.due)]
      : [],
  };
}

/** @type {(line: PricedLine) => string} */
export const nameOf = ({ product, request }) => product?.name ?? oneLine(request.item);

/** @type {(line: PricedLine) => string[]} */
export const detailsOf = ({ choices }) => choices.map(({ name }) => name);

/**
 * The twin of `Receipt` in Swift.
 * @type {(bill: Bill, catalog: Catalog) => Receipt}
 */
export const receiptOf = (bill, catalog) => ({
  lines: bill.lines.map((line) => ({
    name: (line.request.quantity === 1 ? "" : `${line.request.quantity} × `) + nameOf(line),
    details: detailsOf(line).join(", "),
    note: oneLine(line.request.note),
    amount: line.price ? catalog.format(line.amount) : "?",
  })),
  sums: sumsOf(bill, catalog),
  due: catalog.format(bill.totals.due),
});

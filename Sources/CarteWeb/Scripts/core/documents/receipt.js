import { nameOf } from "../rules/lines.js";
import { chosenIn, takenName } from "../rules/selection.js";
import { oneLine } from "../rules/text.js";

/**
 * The letters that mark these taxes on a receipt, such as "A" or "AB". A sale with only one tax
 * needs no letters.
 * @type {(ids: string[], totals: Totals) => string}
 */
const marksOf = (ids, { taxes }) =>
  taxes
    .map(({ tax }, index) => (taxes.length > 1 && ids.includes(tax.id) ? "ABCDEFGHIJ"[index] : ""))
    .join("");

/**
 * The subtotal, adjustments and total that follow the lines, on a receipt and in the cart.
 * @param {Bill} bill
 * @param {Catalog} catalog
 * @param {boolean} [isMarked] Whether the lines above have their taxes' letters.
 * @returns {Sums}
 */
export function sumsOf({ sale, totals }, catalog, isMarked = false) {
  const { say, format } = catalog;
  /** @type {(hook: string, name: string, amount: number) => SumRow} */
  const row = (hook, name, amount) => ({ hook, name, amount: format(amount) });
  const taxes = totals.taxes.map(({ tax, base, amount }) => {
    const mark = isMarked && marksOf([tax.id], totals);
    const name = mark
      ? `(${mark}) ${say("{tax} on {base}", { tax: tax.label, base: format(base) })}`
      : tax.label;
    return row("tax", name, amount);
  });
  return {
    subtotal: format(totals.subtotal),
    adjustments: [
      ...sale.discounts.map(({ name }, index) => row("discount", name, -totals.discounts[index])),
      ...sale.charges.map(({ name }, index) => row("charge", name, totals.charges[index])),
      ...taxes,
    ],
    total: format(totals.total),
    settlement: settlementOf(totals.tip, totals.due, catalog),
  };
}

/** @type {(tip: number, due: number, catalog: Catalog) => SumRow[]} */
export const settlementOf = (tip, due, { say, format }) =>
  tip
    ? [
        { hook: "tip", name: say("Tip"), amount: format(tip) },
        { hook: "due", name: say("To pay"), amount: format(due) },
      ]
    : [];

/**
 * The names of a line's choices, for a receipt. Typed answers are left out, and so are groups that
 * only reveal other groups.
 * @type {(line: PricedLine) => string[]}
 */
export const detailsOf = ({ product, selection }) =>
  (product?.groups ?? [])
    .filter(({ id }) => !product?.switches?.includes(id))
    .flatMap((group) =>
      chosenIn(group, selection).map((choice) => takenName(group, choice, selection)),
    );

/**
 * What the customer typed for a group, in quotes.
 * @type {(group: Group, selection: Chosen) => string[]}
 */
export const typedIn = (group, selection) =>
  group.textLimit ? (selection.get(group.id) ?? []).map((text) => `"${text}"`) : [];

/**
 * Writes a bill out as a receipt. The port of `Receipt` in Swift.
 * @type {(bill: Bill, catalog: Catalog) => Receipt}
 */
export const receiptOf = (bill, catalog) => ({
  lines: bill.lines.map((line) => ({
    name: (line.request.quantity === 1 ? "" : `${line.request.quantity} × `) + nameOf(line),
    details: detailsOf(line).join(", "),
    note: oneLine(line.request.note),
    amount: line.price ? catalog.format(line.amount) : "?",
    marks: marksOf(line.taxes, bill.totals),
  })),
  sums: sumsOf(bill, catalog, true),
  due: catalog.format(bill.totals.due),
});

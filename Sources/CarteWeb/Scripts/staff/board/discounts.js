import { portionOf, share, sum } from "../../core/rules/rounding.js";
import { totalsOf } from "../../core/rules/totals.js";

// Discounts that staff give, after all of the shop's offers.

/** @typedef {Pick<Bill, "sale" | "pricing" | "totals">} TotalledSale */

/** @type {<Own extends TotalledSale>(bill: Own, sale: Sale) => Own} */
export const withSale = (bill, sale) => ({ ...bill, sale, totals: totalsOf(sale, bill.pricing) });

/**
 * What each line costs after its discounts.
 * @type {(bill: TotalledSale) => number[]}
 */
export const leftOfLines = ({ sale, totals }) =>
  sale.lines.map(({ amount }, line) => Math.max(amount - totals.lineDiscounts[line], 0));

/**
 * Adds a discount to a bill. The discount takes off no more than the dishes cost.
 * @type {<Own extends TotalledSale>(bill: Own, discount: Pick<Discount, "name" | "size">) => Own}
 */
export function withDiscount(bill, { name, size }) {
  const left = leftOfLines(bill);
  const amount = Math.min(portionOf(size, sum(left), "halfDown"), sum(left));
  const discount = { name, size: { amount }, shares: share(amount, left) };
  return withSale(bill, { ...bill.sale, discounts: [...bill.sale.discounts, discount] });
}

/**
 * The bill that comes to exactly `due`, with as little taken off as that needs.
 * @template {TotalledSale} Own
 * @param {(amount: number) => Own} less Gives the bill with so much taken off, before tax.
 * @param {number} most With this much taken off, the bill must come to `due` or less.
 * @param {number} due
 * @param {string} name
 * @returns {Own}
 */
export function loweredTo(less, most, due, name) {
  let [tooSmall, enough] = [0, most];
  while (enough - tooSmall > 1) {
    const middle = Math.floor((tooSmall + enough) / 2);
    if (less(middle).totals.due > due) tooSmall = middle;
    else enough = middle;
  }
  // Tax and tip are rounded, so one more cent off may save two. An untaxed line makes up for that.
  // It is marked like a deposit, so that no tip is counted on it.
  const bill = less(enough);
  const short = due - bill.totals.due;
  const rest = { name, size: { amount: short }, taxes: [], isDeposit: true };
  return short ? withSale(bill, { ...bill.sale, charges: [...bill.sale.charges, rest] }) : bill;
}

/**
 * The bill with the smallest discount that brings it down to what the customer was shown. It is
 * undefined where the total would be too high even with all dishes free.
 * @type {(bill: Bill, quoted: number, name: string) => Bill | undefined}
 */
export function discountedTo(bill, quoted, name) {
  /** @param {number} amount */
  const less = (amount) => withDiscount(bill, { name, size: { amount } });
  const most = sum(leftOfLines(bill));
  return less(most).totals.due > quoted ? undefined : loweredTo(less, most, quoted, name);
}

import { totalsOf } from "../../core/rules/totals.js";

// Reads a ticket's purchase back into figures, so that an accepted order needs no menu.

/** @import { TotalledSale } from "./discounts.js" */

/**
 * An amount in minor units. A purchase writes all of the currency's decimals, so only the point has
 * to go.
 * @type {(amount: WrittenAmount | undefined) => number}
 */
export const unitsOf = (amount) => Number(amount?.digits.replace(".", "") ?? 0);

/** @type {(line: RecordedSale["lines"][number]) => number} */
export const amountOfLine = ({ price, amount, quantity }) =>
  price ? unitsOf(price) * quantity : unitsOf(amount);

/** @type {(purchase: RecordedSale, figures: Figures) => TotalledSale} */
export function saleIn(purchase, figures) {
  const { lines, discounts = [], charges = [], tip } = purchase;
  const taxes = figures.taxes.map(({ id, label, rate }) => ({ id, name: label, label, rate }));
  const pricing = { ...purchase.pricing, taxes };
  /** @type {Sale} */
  const sale = {
    lines: lines.map((line) => ({ amount: amountOfLine(line), taxes: line.taxes })),
    discounts: discounts.map(({ name, offer, amount, shares }) => ({
      name,
      offer,
      size: { amount: unitsOf(amount) },
      shares: shares.map(unitsOf),
    })),
    charges: charges.map((charge) => ({
      name: charge.name,
      size: { amount: unitsOf(charge.amount) },
      taxes: Array.isArray(charge.taxes) ? charge.taxes : [],
      followsGoods: charge.taxes === "follow",
    })),
    tip: { amount: unitsOf(tip?.amount) },
  };
  return { sale, pricing, totals: totalsOf(sale, pricing) };
}

/** @typedef {BillSummary["adjustments"][number]} Adjustment */

/** @type {(pricing: OrderPricing) => BillSummary} */
export function summaryOf({ purchase, figures }) {
  const { lines = [], discounts = [], charges = [] } = purchase ?? {};
  /** @type {(hook: string, name: string, amount: number) => Adjustment} */
  const row = (hook, name, amount) => [hook, name, amount];
  return {
    lines: lines.map((line) => [
      line.name,
      (line.details ?? []).join(", "),
      line.quantity,
      amountOfLine(line),
    ]),
    adjustments: [
      ...discounts.map(({ name, amount }) => row("discount", name, 0 - unitsOf(amount))),
      ...charges.map(({ name, amount }) => row("charge", name, unitsOf(amount))),
      ...figures.taxes.map(({ label, amount }) => row("tax", label, amount)),
    ],
    subtotal: figures.subtotal,
    total: figures.total,
    tip: figures.tip,
  };
}

/**
 * Joins two bills into one. Discounts, charges and taxes with the same name are added up.
 * @type {(first: BillSummary, second: BillSummary) => BillSummary}
 */
export function joinedSummaries(first, second) {
  /** @type {Map<string, Adjustment>} */
  const adjustments = new Map();
  for (const [hook, name, amount] of [...first.adjustments, ...second.adjustments]) {
    const key = `${hook} ${name}`;
    adjustments.set(key, [hook, name, amount + (adjustments.get(key)?.[2] ?? 0)]);
  }
  const order = ["discount", "charge", "tax"];
  return {
    lines: [...first.lines, ...second.lines],
    adjustments: [...adjustments.values()].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)),
    subtotal: first.subtotal + second.subtotal,
    total: first.total + second.total,
    tip: first.tip + second.tip,
  };
}

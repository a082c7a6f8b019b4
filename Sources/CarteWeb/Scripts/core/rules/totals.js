import { portionOf, round, share, sum, WHOLE } from "./rounding.js";

/** @import { Fraction } from "./rounding.js" */

/** @type {(first: Fraction, second: Fraction) => Fraction} */
const addFractions = ([a, b], [c, d]) => (b === d ? [a + c, b] : [a * d + c * b, b * d]);

/**
 * @param {Tax} tax
 * @param {Taxed[]} taxedParts
 * @param {Pricing} pricing
 * @returns {number}
 */
function taxAmount(tax, taxedParts, pricing) {
  const isPerLine = pricing.roundTax === "perLine";
  /** @type {Map<number, {amount: number, included: number}>} */
  const groups = new Map();
  // Lines that include the same rates are added up first, which avoids most of the slow `BigInt`
  // arithmetic.
  for (const [line, { amount, taxes }] of taxedParts.entries()) {
    const included = pricing.taxIncluded
      ? sum(pricing.taxes.map(({ id, rate }) => (taxes.includes(id) ? rate : 0)))
      : 0;
    const key = isPerLine ? line : included;
    groups.set(key, { amount: amount + (groups.get(key)?.amount ?? 0), included });
  }
  /** @type {Fraction[]} */
  const parts = [...groups.values()].map(({ amount, included }) => [
    BigInt(amount) * BigInt(tax.rate),
    WHOLE + BigInt(included),
  ]);
  if (isPerLine) return sum(parts.map((part) => round(part, pricing.rounding)));
  return round(parts.reduce(addFractions), pricing.rounding);
}

/**
 * What a discount takes from each line, given what is left of them.
 * @type {(discount: Discount, left: number[]) => number[]}
 */
function takenBy({ size, lines }, left) {
  const bases = left.map((amount, line) =>
    amount > 0 && (lines?.includes(line) ?? true) ? amount : 0,
  );
  return share(Math.min(portionOf(size, sum(bases), "halfDown"), sum(bases)), bases);
}

/**
 * Shares a charge or its refund among the lines by what they cost after discounts. Where that is
 * nothing, it goes by their full amounts, and failing that evenly.
 * @type {(charge: number, left: number[], full: number[]) => number[]}
 */
function sharedAmongGoods(charge, left, full) {
  const choices = [left.map((amount) => Math.max(amount, 0)), full.map(Math.abs)];
  const weights = choices.find((amounts) => sum(amounts) > 0) ?? full.map(() => 1);
  return share(Math.abs(charge), weights).map((part) => (charge < 0 ? 0 - part : part));
}

/**
 * Rounds an amount for paying, where the smallest coin is worth `step`.
 * @type {(amount: number, step?: number) => number}
 */
export const dueFor = (amount, step = 1) => round([BigInt(amount), BigInt(step)], "halfUp") * step;

/**
 * Every figure of a sale. The port of `Totals` in Swift.
 * @param {Sale} sale
 * @param {Pricing} pricing
 * @returns {Totals}
 */
export function totalsOf(sale, pricing) {
  const full = sale.lines.map(({ amount }) => amount);
  const left = [...full];
  const discounts = sale.discounts.map((discount) => {
    const taken = discount.shares ?? takenBy(discount, left);
    for (let line = 0; line < left.length; line++) left[line] -= taken[line];
    return sum(taken);
  });
  const charges = sale.charges.map(({ size, beforeDiscounts }) =>
    portionOf(size, sum(beforeDiscounts ? full : left), pricing.rounding),
  );

  /** @type {(amounts: number[]) => Taxed[]} */
  const onLines = (amounts) =>
    sale.lines.map(({ taxes }, line) => ({ taxes, amount: amounts[line] }));
  const taxed = [
    ...onLines(left),
    ...sale.charges.flatMap(({ taxes, followsGoods }, index) =>
      followsGoods && full.length
        ? onLines(sharedAmongGoods(charges[index], left, full))
        : [{ taxes, amount: charges[index] }],
    ),
  ];
  const taxes = pricing.taxes.flatMap((tax) => {
    const taxedParts = taxed.filter((part) => part.taxes.includes(tax.id));
    const base = sum(taxedParts.map(({ amount }) => amount));
    return taxedParts.length ? [{ tax, base, amount: taxAmount(tax, taxedParts, pricing) }] : [];
  });
  const tax = sum(taxes.map(({ amount }) => amount));
  const total = sum(left) + sum(charges) + (pricing.taxIncluded ? 0 : tax);
  const tipBase = pricing.tipOn === "net" ? total - tax : total;
  let tip = sale.tip ? portionOf(sale.tip, tipBase, "halfUp") : 0;
  const tipped = sale.charges.filter(({ isDeposit }) => !isDeposit);
  if (tipped.length < sale.charges.length)
    tip = totalsOf({ ...sale, charges: tipped }, pricing).tip;
  const step = (sale.isCash && pricing.cashStep) || 1;
  return {
    subtotal: sum(full),
    lineDiscounts: full.map((amount, line) => amount - left[line]),
    discounts,
    charges,
    taxes,
    total,
    tip,
    due: dueFor(total + tip, step),
  };
}

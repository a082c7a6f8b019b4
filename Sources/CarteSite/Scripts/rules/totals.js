const WHOLE = 100_000_000n;

/** @type {(amounts: number[]) => number} */
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/**
 * @param {[bigint, bigint]} fraction
 * @param {Rounding} mode
 * @returns {number}
 */
function round([numerator, denominator], mode) {
  const size = numerator < 0n ? -numerator : numerator;
  const units = size / denominator;
  const twiceRest = (size % denominator) * 2n;
  const goesUp = {
    halfUp: twiceRest >= denominator,
    halfDown: twiceRest > denominator,
    halfEven: twiceRest > denominator || (twiceRest === denominator && units % 2n === 1n),
    down: false,
    up: twiceRest > 0n,
  }[mode];
  return Number((units + (goesUp ? 1n : 0n)) * (numerator < 0n ? -1n : 1n));
}

/**
 * @param {Tax} tax
 * @param {Taxed[]} lines Those that bear it.
 * @param {Pricing} pricing
 * @returns {number}
 */
function levy(tax, lines, pricing) {
  /** @type {[bigint, bigint][]} */
  const parts = lines.map((line) => {
    const included = pricing.taxes.filter(({ id }) => pricing.taxIncluded && line.taxes.includes(id));
    return [BigInt(line.amount) * BigInt(tax.rate), WHOLE + BigInt(sum(included.map(({ rate }) => rate)))];
  });
  if (pricing.roundTax === "perLine") return sum(parts.map((part) => round(part, pricing.rounding)));
  const whole = parts.reduce(([a, b], [c, d]) => (b === d ? [a + c, b] : [a * d + c * b, b * d]));
  return round(whole, pricing.rounding);
}

/**
 * The twin of `Totals` in Swift, for what a browser can order: it has no discounts and takes no cash.
 * @param {{lines: Taxed[], charges?: Taxed[], tipRate?: number}} order
 * @param {Pricing} pricing
 * @returns {Totals}
 */
export function totalOrder({ lines, charges = [], tipRate = 0 }, pricing) {
  /** @param {{amount: number}[]} parts */
  const amountOf = (parts) => sum(parts.map(({ amount }) => amount));
  const taxes = pricing.taxes.flatMap((tax) => {
    const bearing = [...lines, ...charges].filter((line) => line.taxes.includes(tax.id));
    return bearing.length ? [{ tax, base: amountOf(bearing), amount: levy(tax, bearing, pricing) }] : [];
  });
  const total = amountOf(lines) + amountOf(charges) + (pricing.taxIncluded ? 0 : amountOf(taxes));
  const tipBase = pricing.tipOn === "net" ? total - amountOf(taxes) : total;
  const tip = round([BigInt(tipBase) * BigInt(tipRate), WHOLE], "halfUp");
  return { subtotal: amountOf(lines), charges: amountOf(charges), taxes, total, tip, due: total + tip };
}

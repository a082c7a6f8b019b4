/** 100%, in millionths of a percent. */
export const WHOLE = 100_000_000n;

/** @typedef {[numerator: bigint, denominator: bigint]} Fraction */

/** @type {(amounts: number[]) => number} */
export function sum(amounts) {
  let total = 0;
  for (let index = 0; index < amounts.length; index++) total += amounts[index];
  return total;
}

/**
 * Rounds a fraction to a whole number. The port of `Rounding` in Swift.
 * @param {Fraction} fraction
 * @param {Rounding} mode
 * @returns {number}
 */
export function round([numerator, denominator], mode) {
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

/** @type {(size: Portion, base: number, mode: Rounding) => number} */
export const portionOf = (size, base, mode) =>
  "amount" in size ? size.amount : round([BigInt(base) * BigInt(size.rate), WHOLE], mode);

/**
 * Shares an amount in proportion, by largest remainder.
 * A tie goes to the larger weight, and then to the earlier.
 * The port of `Money.shared(by:)` in Swift.
 * @param {number} amount
 * @param {number[]} weights The weights, none of which may be negative.
 * @returns {number[]}
 */
export function share(amount, weights) {
  const whole = BigInt(sum(weights) || 1);
  const parts = weights.map((weight) => {
    const exact = BigInt(amount) * BigInt(weight);
    return { weight, amount: Number(exact / whole), remainder: exact % whole };
  });
  const spare = amount - sum(parts.map((part) => part.amount));
  const ranked = [...parts].sort(
    (a, b) => Number(b.remainder - a.remainder) || b.weight - a.weight,
  );
  for (const part of ranked.slice(0, spare)) part.amount += 1;
  return parts.map((part) => part.amount);
}

import { decimalString } from "../../core/rules/money.js";
import { narrowed } from "../../core/rules/text.js";

/**
 * Writes an amount as staff would type it: with the shop's decimal mark, and no currency sign.
 * @type {(amount: number, money: MoneyStyle) => string}
 */
export const amountToType = (amount, { decimals, point }) =>
  decimalString(amount, decimals).replace(".", point);

/**
 * Reads a number that staff have typed, in units of its last allowed decimal. A point and a comma
 * both mark the decimals, so "1,000" is refused rather than guessed at.
 * @type {(text: string, decimals: number) => number | undefined}
 */
export function typedNumber(text, decimals) {
  // Arabic and Persian keyboards have digits of their own, whose code points end in their value.
  const plain = narrowed(text).replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const [, whole, fraction = ""] =
    /^[\p{Sc}\s]*(\d{0,9})(?:[.,٫](\d+))?[\p{Sc}\s]*$/u.exec(plain) ?? [];
  if (whole === undefined || fraction.length > decimals || !(whole + fraction)) return undefined;
  return Number(whole + fraction.padEnd(decimals, "0"));
}

/**
 * Reads a typed discount: an amount, or a rate with a per cent sign. It is undefined for any other
 * text, for zero, and for over 100%.
 * @type {(text: string, money: MoneyStyle) => Portion | undefined}
 */
export function typedPortion(text, { decimals }) {
  const bare = text.replace(/[%％٪]/, "");
  if (bare === text) {
    const amount = typedNumber(text, decimals);
    return amount ? { amount } : undefined;
  }
  const hundredths = typedNumber(bare, 2);
  return hundredths && hundredths <= 10_000 ? { rate: hundredths * 10_000 } : undefined;
}

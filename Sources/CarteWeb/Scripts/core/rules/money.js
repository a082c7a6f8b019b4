/** @type {(amount: number, places: number) => string} */
export const decimalString = (amount, places) => {
  const digits = String(Math.abs(amount)).padStart(places + 1, "0");
  const point = digits.length - places;
  return (
    (amount < 0 ? "-" : "") + digits.slice(0, point) + (places ? `.${digits.slice(point)}` : "")
  );
};

/**
 * Writes an amount in the shop's style. The port of `MoneyStyle.format` in Swift. `Intl` isn't
 * used, since its versions disagree with the built pages.
 * @param {number} amount
 * @param {MoneyStyle} style
 * @returns {string}
 */
export function formatMoney(amount, style) {
  const [whole, fraction] = decimalString(Math.abs(amount), style.decimals).split(".");
  const breaks = new RegExp(`\\B(?=(?:\\d{${style.upperGroupSize}})*\\d{3}$)`, "g");
  const grouped =
    whole.length < style.shortestGrouped ? whole : whole.replace(breaks, style.separator);
  const number = (
    fraction && !(style.hidesZeroFraction && !+fraction)
      ? grouped + style.point + fraction
      : grouped
  ).replace(/\d/g, (digit) => style.digits[+digit]);
  return (amount < 0 ? style.negative : style.positive).join(number);
}

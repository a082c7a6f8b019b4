/**
 * Keeps a customer's words on one line, with single spaces, so that they can't pose as a part of
 * the order.
 * The port of `String.oneLine` in Swift.
 * @type {(text: string) => string}
 */
export const oneLine = (text) =>
  text.replace(/[\p{Cc}\p{Cs}\p{Z}\u202a-\u202e\u2066-\u2069]+/gu, " ").replace(/^ | $/g, "");

/**
 * Converts to ASCII the full-width characters that East Asian keyboards type, and the Arabic,
 * Persian, Hindi, Bengali and Thai digits.
 * @type {(text: string) => string}
 */
export const narrowed = (text) =>
  text
    .replace(/[\uff01-\uff5e]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - 0xfee0))
    .replace(/[٠-٩۰-۹๐-๙]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९০-৯]/g, (digit) => String((digit.charCodeAt(0) % 16) - 6));

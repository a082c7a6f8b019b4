import { decimalString } from "../rules/money.js";
import { inDecimals } from "../rules/payment.js";

/**
 * The owner's payment link, with one order's amount, currency and reference filled in.
 * @type {(way: WayToPay, due: Due, money: MoneyStyle) => string}
 */
export const paymentLink = ({ link = "", decimals }, { amount, reference }, money) =>
  link
    .replaceAll("{amount}", decimalString(amount, money.decimals))
    .replaceAll("{cents}", String(inDecimals(amount, money.decimals, decimals)))
    .replaceAll("{currency}", money.code)
    .replaceAll("{reference}", encodeURIComponent(reference));

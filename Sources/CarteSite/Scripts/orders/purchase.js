import { decimalString } from "../core/money.js";

/** A JSON number that is written from its digits, never through floating point. */
class Exact {
  /** @param {string} digits */
  constructor(digits) {
    this.digits = digits;
  }
}

/** @type {(value: any, indent?: string) => string} */
export function exactJSON(value, indent = "\n") {
  if (value instanceof Exact) return value.digits;
  if (typeof value !== "object") return JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const parts = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => inner + (open === "[" ? "" : `${JSON.stringify(key)}: `) + exactJSON(member, inner));
  return open + parts.join(",") + (parts.length ? indent : "") + close;
}

/**
 * The sale as a file for `content/purchases/`. It names its own currency and taxes, so it stays true when the shop's
 * change. It gets published, so it holds nothing that the customer typed.
 * @param {Order} order
 * @param {Bill} bill
 * @param {Catalog} menu
 * @returns {object} For `exactJSON`.
 */
export function purchaseFor(order, { quotes, charges, totals }, menu) {
  const { money, pricing } = menu.shop;
  const { taxes, ...rules } = pricing;
  /** @param {number} amount */
  const exact = (amount) => new Exact(decimalString(amount, money.decimals));
  return {
    format: 1,
    id: order.reference,
    slug: order.slug,
    change: order.change || undefined,
    listed: false,
    date: order.placed,
    currency: money.code,
    decimals: money.decimals,
    taxes: taxes.map(({ id, name, rate }) => ({
      id,
      name,
      rate: new Exact(decimalString(rate, 6).replace(/\.?0+$/, "")),
    })),
    pricing: rules,
    lines: quotes.map(({ product, price, details, amount, taxes }, index) => ({
      name: product?.name,
      details: details.length ? details : undefined,
      quantity: order.lines[index].quantity,
      ...(price?.perLine === 0 ? { price: exact(price.perUnit) } : { amount: exact(amount) }),
      taxes,
    })),
    charges: charges.length
      ? charges.map(({ amount, taxes }) => ({ name: menu.say("Delivery"), amount: exact(amount), taxes }))
      : undefined,
    tip: totals.tip ? { amount: exact(totals.tip) } : undefined,
  };
}

import { nameOf } from "../rules/lines.js";
import { decimalString } from "../rules/money.js";
import { asCode } from "../rules/offers.js";
import { Exact } from "./exact-json.js";
import { detailsOf } from "./receipt.js";

/** @type {<Element>(list: Element[]) => Element[] | undefined} */
const unlessEmpty = (list) => (list.length ? list : undefined);

/** @type {(request: OrderRequest) => string} */
export const purchaseFileName = ({ reference, change }) =>
  `${reference}${change ? `-change-${change}` : ""}.json`;

/** @type {(amount: number, money: MoneyStyle) => Exact} */
const exactAmount = (amount, { decimals }) => new Exact(decimalString(amount, decimals));

/** @type {(ids: string[], pricing: Pricing) => string[]} */
const applicableTaxes = (ids, { taxes }) => ids.filter((id) => taxes.some((tax) => tax.id === id));

/**
 * The discounts, the charges and the tip, in the format of a purchase file.
 * @param {Pick<Bill, "sale" | "pricing" | "totals">} bill
 * @param {MoneyStyle} money
 */
export function adjustmentsOf({ sale, pricing, totals }, money) {
  /** @param {number} amount */
  const exact = (amount) => exactAmount(amount, money);
  return {
    discounts: unlessEmpty(
      sale.discounts.map(({ name, offer, shares = [] }, index) => ({
        name,
        offer,
        amount: exact(totals.discounts[index]),
        shares: shares.map(exact),
      })),
    ),
    charges: unlessEmpty(
      sale.charges.map(({ name, taxes, followsGoods }, index) => ({
        name,
        amount: exact(totals.charges[index]),
        taxes: followsGoods ? "follow" : applicableTaxes(taxes, pricing),
      })),
    ),
    tip: totals.tip ? { amount: exact(totals.tip) } : undefined,
  };
}

/**
 * The sale as a file for `content/purchases/`, to be written by `exactJSON`. It names its own
 * currency and taxes, so it stays true when the shop's settings change. It gets published, so it
 * holds nothing that the customer typed. The port of `PurchaseWriter` in Swift.
 * @param {OrderRequest} request
 * @param {Bill} bill
 * @param {Catalog} catalog
 */
export function purchaseOf(request, bill, { shop }) {
  const { lines, pricing } = bill;
  const { money } = shop;
  const zones = shop.fields.find(({ id }) => id === "zone")?.choices;
  const { taxIncluded, roundTax, rounding, tipOn } = pricing;
  /** @param {number} rate */
  const percent = (rate) => new Exact(decimalString(rate, 6).replace(/\.?0+$/, ""));
  return {
    id: request.reference,
    date: request.placed,
    change: request.change || undefined,
    mode: request.mode,
    code: shop.offers?.find(({ code }) => code === asCode(request.code ?? ""))?.code,
    zone: zones?.find((zone) => request.mode === "delivery" && zone === request.customer.zone),
    lines: lines.map((line) => ({
      item: line.product?.id,
      name: nameOf(line),
      details: unlessEmpty(detailsOf(line)),
      quantity: line.request.quantity,
      ...(line.price?.perLine === 0
        ? { price: exactAmount(line.price.perUnit, money) }
        : { amount: exactAmount(line.amount, money) }),
      taxes: applicableTaxes(line.taxes, pricing),
    })),
    ...adjustmentsOf(bill, money),
    slug: request.slug,
    listed: false,
    format: 1,
    currency: money.code,
    decimals: money.decimals,
    taxes: pricing.taxes.map(({ id, name, rate }) => ({ id, name, rate: percent(rate) })),
    pricing: { taxIncluded, roundTax, rounding, tipOn },
  };
}

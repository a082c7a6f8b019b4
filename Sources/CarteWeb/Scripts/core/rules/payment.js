import { round } from "./rounding.js";

/**
 * The way to pay that an order names, or else the shop's first.
 * @type {(order: Pick<OrderRequest, "payWay">, shop: Shop) => WayToPay | undefined}
 */
export const wayOf = ({ payWay }, { waysToPay }) =>
  waysToPay?.find(({ id }) => !payWay || id === payWay);

/**
 * The name of an order's way to pay. Anyone can write a link, so the name comes from the shop's
 * settings and never from the order. The port of `Shop.payAheadName(for:)` in Swift.
 * @type {(order: Pick<OrderRequest, "payWay">, catalog: Catalog) => string | undefined}
 */
export const wayName = (order, { shop, say }) =>
  wayOf(order, shop)?.name ?? (order.payWay ? say("Online") : undefined);

/**
 * Converts an amount in minor units from one number of decimals to another. A half is rounded up.
 * @type {(amount: number, from: number, to: number) => number}
 */
export const inDecimals = (amount, from, to) =>
  round([BigInt(amount) * BigInt(10 ** to), BigInt(10 ** from)], "halfUp");

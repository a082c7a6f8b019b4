import { messageOf } from "../../core/documents/message.js";
import { purchaseOf } from "../../core/documents/purchase.js";
import { orderLink, shopsCatalog } from "../../core/page/shop-side.js";
import { billFor } from "../../core/rules/bill.js";

/** @typedef {Awaited<ReturnType<typeof writtenOut>>} WrittenOrder */

/**
 * Writes an order's link, message and purchase, in the shop's own language.
 * @param {App} app
 * @param {OrderRequest} order
 */
export async function writtenOut(app, order) {
  // Offline, the customer's language is better than no message.
  const catalog = await shopsCatalog(app, order.lines).catch(() => app.catalog);
  const bill = billFor(order, catalog);
  const link = orderLink(app, order);
  return {
    link,
    message: messageOf(order, bill, catalog, link),
    purchase: purchaseOf(order, bill, catalog),
  };
}

import { messageOf } from "../../core/documents/message.js";
import { purchaseOf } from "../../core/documents/purchase.js";
import { orderLink, shopsCatalog } from "../../core/page/shop-side.js";
import { billFor } from "../../core/rules/bill.js";

/** @typedef {Awaited<ReturnType<typeof writtenOut>>} WrittenOrder */

/** How long a message waits for the shop's language, in milliseconds. */
const LONGEST_WAIT = 10_000;

/**
 * Writes an order's link, message and purchase, in the shop's own language.
 * @param {App} app
 * @param {OrderRequest} order
 */
export async function writtenOut(app, order) {
  // Offline or on a stalled line, the customer's language is better than no message.
  /** @type {Promise<Catalog>} */
  const fallback = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT, app.catalog));
  const catalog = await Promise.race([
    shopsCatalog(app, order.lines).catch(() => app.catalog),
    fallback,
  ]);
  const bill = billFor(order, catalog);
  const link = orderLink(app, order);
  return {
    link,
    message: messageOf(order, bill, catalog, link),
    purchase: purchaseOf(order, bill, catalog),
  };
}

import { catalog, shop } from "../core/table.js";
import { draftOrder, keepOrder, savedDraft } from "../orders/history.js";
import { encodeOrder } from "../orders/link.js";
import { receiptText } from "../orders/receipt.js";
import { billFor } from "../rules/bill.js";
import { wallAt, wallToISO } from "../rules/hours.js";

/**
 * From 32 signs that can't be mistaken for each other over a counter.
 * @type {(length: number) => string}
 */
const randomCode = (length) =>
  Array.from(
    crypto.getRandomValues(new Uint8Array(length)),
    (byte) => "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"[byte % 32],
  ).join("");

/**
 * Gives an order its reference and keeps it. While an earlier one is the draft, this is that order again, or a change.
 * @param {Pick<Entry["order"], "mode" | "time" | "table" | "customer" | "tipRate"> & {lines: CartLine[]}} wanted
 * @param {number | undefined} instant
 * @returns {Entry}
 */
export function placeOrder(wanted, instant) {
  const bill = billFor(wanted, catalog);
  const earlier = draftOrder();
  const { reference, slug, change, placed } = earlier?.order ?? {
    reference: randomCode(6),
    slug: randomCode(20).toLowerCase(),
    change: 0,
    placed: wallToISO(wallAt(Date.now(), shop.timeZone)),
  };
  const order = { ...wanted, reference, slug, change, placed, quoted: bill.totals.due };
  if (earlier?.mayHaveArrived && encodeOrder(order) !== encodeOrder(earlier.order)) order.change += 1;

  /** @type {Entry} */
  const entry = {
    order,
    status: "ready",
    receipt: receiptText(order, bill, catalog),
    instant,
    mayHaveArrived: earlier?.mayHaveArrived,
  };
  keepOrder(entry);
  savedDraft.write(reference);
  return entry;
}

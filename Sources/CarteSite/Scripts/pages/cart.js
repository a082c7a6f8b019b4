import "./plain.js";
import { lineKey, readCart } from "../cart/store.js";
import { startCartView } from "../cart/view.js";
import { startCheckout } from "../checkout/form.js";
import { sendOrder, showSending, startSending } from "../checkout/sending.js";
import { startSheet } from "../choosing/sheet.js";
import { keepFresh } from "../core/freshness.js";
import { catalog } from "../core/table.js";
import { showOpening } from "../menu/opening.js";
import { draftOrder, savedDraft } from "../orders/history.js";
import { billFor } from "../rules/bill.js";

/**
 * Someone who comes back from a chat app finds the question still waiting, unless the order is no longer the same.
 * @param {CartLine[]} lines
 */
function resumeSending(lines) {
  const entry = draftOrder();
  if (!entry || entry.status === "sent" || entry.status === "told") return;
  /** @param {Wish[]} wishes */
  const contents = (wishes) => wishes.map((wish) => wish.quantity + lineKey(wish)).join();
  const isSame =
    contents(lines) === contents(entry.order.lines) && billFor(entry.order, catalog).totals.due === entry.order.quoted;
  if (isSame) {
    showSending({ ...entry, status: entry.status === "sending" ? "late" : entry.status });
  }
}

showOpening();
startSheet();
startSending();
const checkOut = startCheckout(sendOrder);
let isFirstView = true;
startCartView((lines) => {
  // What fills a cart that was emptied is a new order, not a change.
  if (!readCart().lines.length) savedDraft.erase();
  checkOut(lines);
  if (isFirstView) resumeSending(lines);
  isFirstView = false;
});
keepFresh();

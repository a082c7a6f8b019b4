import { exactJSON } from "../../core/documents/exact-json.js";
import { purchaseFileName, purchaseOf } from "../../core/documents/purchase.js";
import { receiptOf } from "../../core/documents/receipt.js";
import { ticketOf } from "../../core/documents/ticket.js";
import { all, fill, find, fromTemplate, show, slot } from "../../core/page/dom.js";
import { download } from "../../core/page/download.js";
import { showNotices } from "../../core/page/notices.js";
import { receiptView } from "../../core/page/receipt-view.js";
import { shopsCatalog } from "../../core/page/shop-side.js";
import { billFor, isAsQuoted } from "../../core/rules/bill.js";
import { decodeLink } from "../../core/rules/link.js";
import { problemsOf } from "../../core/rules/problems.js";
import { isSuperseded, passToBoard, refusalByBoard } from "./to-board.js";

/** @type {(app: App, request: OrderRequest) => Promise<void>} */
async function downloadPurchase(app, request) {
  const catalog = await shopsCatalog(app, request.lines);
  const purchase = purchaseOf(request, billFor(request, catalog), catalog);
  download(purchaseFileName(request), "application/json", `${exactJSON(purchase)}\n`);
}

/** @type {(app: App, request: OrderRequest, isStale: boolean) => void} */
function showOrder(app, request, isStale) {
  const { catalog } = app;
  const { say } = catalog;
  const view = find("[data-order]");
  const bill = billFor(request, catalog);
  const mayRecord = isAsQuoted(request, bill) && !isStale;
  const problems = problemsOf(request, bill, catalog, Date.now()).map(({ text }) => text);
  if (isSuperseded(app, request)) problems.unshift(say("A later change replaces this order."));
  const refusal = refusalByBoard(app, request);
  if (refusal) problems.unshift(refusal);
  if (isStale) problems.push(say("The menu has changed. Reload the page."));
  else if (!mayRecord)
    problems.push(
      say("It can't be downloaded as a purchase, which would differ from what was charged."),
    );
  showNotices(problems);
  show("[data-verified]", !problems.length);

  const { lines, ...head } = ticketOf(request, bill, catalog);
  fill(view, head);
  slot("ticket-lines").replaceChildren(...lines.map((line) => fromTemplate("ticket-line", line)));
  slot("receipt").replaceChildren(receiptView(request, receiptOf(bill, catalog), catalog));
  for (const button of all("[data-download]")) {
    button.hidden = !mayRecord;
    button.onclick = () => downloadPurchase(app, request);
  }
  view.hidden = false;
}

/**
 * Shows the order in the page's address, priced from the menu as it is published now.
 * @param {App} app
 */
export async function openOrderLink(app) {
  const { shop, say } = app.catalog;
  const { hash } = location;
  const request = decodeLink(hash.slice(1), shop.fields);
  find("[data-order]").hidden = true;
  if (typeof request === "string") {
    const reasons = {
      missing: say("This page shows an order from its link, but this link holds none."),
      newer: say("This link comes from a newer version of the site. Reload the page."),
      damaged: say("This order link is incomplete or damaged. Ask for the whole link again."),
    };
    return showNotices([reasons[request]]);
  }
  showNotices([]);
  passToBoard(app, request);
  try {
    const [freshness] = await Promise.all([
      app.freshness.check(),
      app.catalog.load(request.lines.map(({ item }) => item)),
    ]);
    // Another link may have been opened meanwhile.
    if (hash === location.hash) showOrder(app, request, freshness === "stale");
  } catch {
    showNotices([say("The prices could not be loaded. Check your connection.")]);
  }
}

import "./plain.js";
import { all, fill, find, fromTemplate, maybe, onClick, show, slot } from "../core/dom.js";
import { download } from "../core/download.js";
import { keepFresh } from "../core/freshness.js";
import { stored } from "../core/storage.js";
import { catalog, format, say, shop } from "../core/table.js";
import { decodeOrder } from "../orders/link.js";
import { exactJSON, purchaseFor } from "../orders/purchase.js";
import { receiptText, receiptView } from "../orders/receipt.js";
import { shopsCatalog } from "../orders/shop-side.js";
import { ticketFor } from "../orders/ticket.js";
import { billFor, deliveryProblems } from "../rules/bill.js";

const orderElement = find("[data-order]");
const savedPaper = stored("paper");

/** @param {string[]} texts */
const warn = (...texts) =>
  find("[data-notices]").replaceChildren(...texts.map((text) => fromTemplate("notice", { text })));

/** @type {(order: Order, bill: Bill) => string[]} */
function discrepancies(order, bill) {
  const amounts = { quoted: format(order.quoted), due: format(bill.totals.due) };
  return [
    order.quoted === bill.totals.due
      ? ""
      : say("The total differs: the customer was quoted {quoted}, but today's menu gives {due}.", amounts),
    ...bill.quotes.map(
      ({ product, problem }, index) => problem && `${product?.name ?? order.lines[index].item}: ${problem}`,
    ),
    shop.ordering[order.mode] ? "" : say("The shop doesn't offer this way of ordering."),
    ...Object.values(deliveryProblems(order, bill, catalog)),
  ].filter(Boolean);
}

/** @param {Order} order */
function showOrder(order) {
  const bill = billFor(order, catalog);
  const { lines, ...head } = ticketFor(order, bill, catalog);
  const found = discrepancies(order, bill);
  warn(...found);
  show("[data-verified]", !found.length);
  fill(orderElement, head);
  slot("ticket-lines").replaceChildren(...lines.map((line) => fromTemplate("ticket-line", line)));
  slot("receipt").replaceChildren(receiptView(order, receiptText(order, bill, catalog)));
  for (const button of all("[data-download]")) {
    // A line with no price can't be recorded.
    button.hidden = !bill.quotes.every(({ price }) => price);
    button.onclick = async () => {
      const menu = await shopsCatalog(order.lines);
      download(
        `${order.reference}${order.change ? `-change-${order.change}` : ""}.json`,
        "application/json",
        `${exactJSON(purchaseFor(order, billFor(order, menu), menu))}\n`,
      );
    };
  }
  orderElement.hidden = false;
}

function openLink() {
  const order = decodeOrder(location.hash.slice(1));
  orderElement.hidden = true;
  if (order === "missing") return warn(say("This page shows an order from its link, but this link holds none."));
  if (order === "newer") return warn(say("This link comes from a newer version of the site. Reload the page."));
  if (order === "damaged") return warn(say("This order link is incomplete or damaged. Ask for the whole link again."));
  catalog.load(order.lines.map(({ item }) => item)).then(
    () => showOrder(order),
    () => warn(say("The prices could not be loaded. Check your connection.")),
  );
}

const paperField = /** @type {HTMLSelectElement | null} */ (maybe("[data-paper-width]"));
if (paperField) {
  paperField.value = savedPaper.read() === "58" ? "58" : "80";
  document.documentElement.dataset.paper = paperField.value;
  paperField.onchange = () => {
    savedPaper.write(paperField.value);
    document.documentElement.dataset.paper = paperField.value;
  };
}
onClick(orderElement, "[data-print]", (button) => {
  document.documentElement.dataset.printing = button.dataset.print;
  print();
});
addEventListener("hashchange", () => location.hash === "#page.content" || openLink());
openLink();
keepFresh();

import "./plain.js";
import { changeCart, savedCart } from "../cart/store.js";
import { fill, find, fromTemplate, maybe, onClick, show, slot } from "../core/dom.js";
import { savedSeat } from "../core/seating.js";
import { catalog, say, shop } from "../core/table.js";
import { toast } from "../core/toast.js";
import { paymentLink } from "../orders/channels.js";
import {
  isCurrent,
  readCustomer,
  readOrders,
  savedChoices,
  savedCustomer,
  savedDraft,
  savedOrders,
} from "../orders/history.js";
import { receiptView } from "../orders/receipt.js";
import { remind, reorder } from "../orders/reordering.js";
import { orderPage } from "../orders/shop-side.js";
import { statusWords } from "../orders/status.js";
import { handover } from "../orders/ticket.js";
import { formatWall, wallFromISO } from "../rules/hours.js";

/** @type {(status: Status) => string} */
function statusLabel(status) {
  if (status === "told") return say("Passed on by you");
  return status === "ready" || status === "sending" ? say("Order unconfirmed") : statusWords(status).title;
}

/** @type {(entry: Entry) => HTMLElement} */
function entryView(entry) {
  const { order, status, receipt } = entry;
  const view = fromTemplate("entry", {
    title: say("Order {reference}", { reference: order.reference }),
    handover: handover(order, catalog),
    status: statusLabel(status),
    due: receipt.due,
  });
  slot("receipt", view).append(receiptView(order, receipt));
  maybe("[data-order-link]", view)?.setAttribute("href", orderPage(order));
  maybe("[data-pay]", view)?.setAttribute("href", paymentLink(shop.ordering.payLink ?? "", order, shop.money));
  show("[data-change]", isCurrent(entry), view);
  show("[data-remind]", order.mode === "pickup" && (entry.instant ?? 0) > Date.now(), view);
  onClick(view, "[data-again]", () => reorder(entry, false));
  onClick(view, "[data-change]", () => reorder(entry, true));
  onClick(view, "[data-remind]", () => remind(entry));
  return view;
}

function showHistory() {
  const entries = readOrders().sort((a, b) => b.order.placed.localeCompare(a.order.placed));
  /** @type {Map<string, HTMLElement>} */
  const months = new Map();
  for (const entry of entries) {
    const month = formatWall(wallFromISO(entry.order.placed), shop.language, { month: "long", year: "numeric" });
    const section = months.get(month) ?? fromTemplate("month", { month });
    months.set(month, section);
    section.append(entryView(entry));
  }
  find("[data-history]").replaceChildren(...months.values());

  const { name, phone, street, city, postcode } = readCustomer();
  const address = [street, city, postcode].filter(Boolean).join(", ");
  fill(document.body, { "customer-name": name, "customer-phone": phone, "customer-address": address });
  show("[data-no-orders]", !entries.length);
  show("[data-customer]", entries.length || name || phone || address);
}

onClick(document.body, "[data-forget]", () => {
  const shelves = [savedOrders, savedCustomer, savedDraft, savedChoices, savedCart, savedSeat];
  const forgotten = shelves.map((shelf) => shelf.read());
  changeCart((cart) => Object.assign(cart, { lines: [] }));
  for (const shelf of shelves) shelf.erase();
  showHistory();
  toast(say("Your details and orders are gone from this device"), () => {
    for (const [index, shelf] of shelves.entries()) if (forgotten[index]) shelf.write(forgotten[index]);
    location.reload();
  });
});
addEventListener("storage", showHistory);
showHistory();

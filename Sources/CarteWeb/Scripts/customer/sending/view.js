import { chatLink } from "../../core/documents/channels.js";
import { handoverOf, joinedAnswers } from "../../core/documents/ticket.js";
import { features } from "../../core/features.js";
import { all, fill, findInput, maybe, show } from "../../core/page/dom.js";
import { showForMode } from "../../core/page/mode.js";
import { orderPage } from "../../core/page/shop-side.js";
import { agreedOrder, asItStands, isDone, isPayable } from "../../core/state/history.js";
import { statusWords } from "../orders/status.js";

/**
 * Marks the first visible button for the next step as the main one.
 * @type {(panel: HTMLElement) => void}
 */
function markMainButton(panel) {
  const buttons = all("[data-went], [data-ways] :is(a, button), [data-pay]", panel);
  const main = buttons.find((button) => !button.closest("[hidden]"));
  for (const button of buttons) button.toggleAttribute("data-main", button === main);
}

/** @type {(panel: HTMLElement, entry: PlacedOrder, app: App) => void} */
export function showStatus(panel, entry, app) {
  const { catalog } = app;
  const { order, status } = entry;
  const current = asItStands(entry);
  const isOpen = !isDone(entry) && status !== "sending" && status !== "relayed";
  panel.dataset.sending = status;
  panel.setAttribute("aria-busy", String(status === "sending"));
  fill(panel, {
    ...statusWords(entry, catalog),
    reference: order.reference,
    handover: handoverOf(agreedOrder(current), catalog),
    destination: joinedAnswers(current.order.customer, "address", catalog.shop),
    due: current.receipt.due,
  });
  showForMode(panel, order.mode);
  show("[data-ways], [data-back]", isOpen, panel);
  show("[data-ask]", isOpen && entry.mayHaveArrived && status !== "failed", panel);
  show("[data-payment]", isPayable(entry), panel);
  features.showWayToPay?.(panel, current, catalog);
  show("[data-shop-address]", isPayable(entry) && order.mode !== "table", panel);
  show("[data-call]", isDone(entry) || (isOpen && entry.mayHaveArrived), panel);
  show("[data-done]", isDone(entry), panel);
  features.relay?.showRelayed(panel, entry, app);
  if (entry.answer?.keeps !== undefined) showOwnLinks(panel, app, current.order);
  markMainButton(panel);
}

/**
 * Points the panel's links at this order.
 * @param {HTMLElement} panel
 * @param {App} app
 * @param {PlacedOrder} entry
 * @param {{title: string, whole: string, summary: string}} message
 */
export function showWays(panel, app, entry, message) {
  const { ordering } = app.catalog.shop;
  findInput("[data-message]", panel).value = message.whole;
  for (const link of all("a[data-channel]", panel)) {
    const channel = /** @type {Exclude<Channel, "post">} */ (link.dataset.channel);
    const { href, needsPaste } = chatLink(channel, ordering.send[channel] ?? "", message);
    link.setAttribute("href", href);
    link.toggleAttribute("data-needs-paste", needsPaste);
  }
  show("[data-paste-hint]", maybe("[data-needs-paste]", panel), panel);
  showOwnLinks(panel, app, asItStands(entry).order);
}

/** @type {(panel: HTMLElement, app: App, order: OrderRequest) => void} */
function showOwnLinks(panel, app, order) {
  for (const link of all("[data-order-link]", panel))
    link.setAttribute("href", orderPage(app, order));
}

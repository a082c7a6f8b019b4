import { chatLink, paymentLink } from "../documents/channels.js";
import { handoverOf } from "../documents/ticket.js";
import { orderPage } from "../orders/shop-side.js";
import { all, fill, findInput, maybe, show } from "../page/dom.js";
import { toast } from "../page/toast.js";
import { isDone } from "../state/history.js";
import { statusWords } from "./status.js";

/** @type {(panel: HTMLElement, entry: PlacedOrder, catalog: Catalog) => void} */
export function showStatus(panel, entry, catalog) {
  const { order, status } = entry;
  const isOpen = !isDone(entry) && status !== "sending";
  panel.dataset.sending = status;
  panel.setAttribute("aria-busy", String(status === "sending"));
  fill(panel, {
    ...statusWords(entry, catalog),
    reference: order.reference,
    handover: handoverOf(order, catalog),
    due: entry.receipt.due,
  });
  show("[data-ways], [data-back]", isOpen, panel);
  show("[data-ask]", isOpen && entry.mayHaveArrived && status !== "failed", panel);
  show("[data-payment]", isDone(entry) || status === "unconfirmed" || status === "ready", panel);
  show("[data-done]", isDone(entry), panel);
}

/**
 * Points the panel's links at this order.
 * @param {HTMLElement} panel
 * @param {App} app
 * @param {OrderRequest} order
 * @param {{title: string, whole: string, summary: string}} message
 */
export function showWays(panel, app, order, message) {
  const { ordering, money } = app.catalog.shop;
  findInput("[data-message]", panel).value = message.whole;
  for (const link of all("a[data-channel]", panel)) {
    const channel = /** @type {Exclude<Channel, "post">} */ (link.dataset.channel);
    const { href, needsPaste } = chatLink(channel, ordering.send[channel] ?? "", message);
    link.setAttribute("href", href);
    link.toggleAttribute("data-needs-paste", needsPaste);
  }
  show("[data-paste-hint]", maybe("[data-needs-paste]", panel), panel);
  for (const link of all("[data-order-link]", panel))
    link.setAttribute("href", orderPage(app, order));
  maybe("[data-pay]", panel)?.setAttribute(
    "href",
    paymentLink(ordering.payLink ?? "", order, money),
  );
}

/** @type {(panel: HTMLElement, catalog: Catalog) => Promise<void>} */
export async function copyMessage(panel, { say }) {
  const field = findInput("[data-message]", panel);
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.closest("details")?.setAttribute("open", "");
    field.select();
    if (!document.execCommand("copy")) return toast(say("Copy the selected text"));
  }
  toast(say("Copied"));
}

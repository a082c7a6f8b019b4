import { changeCart, lineKey } from "../cart/store.js";
import { all, fill, find, findInput, maybe, onClick, show } from "../core/dom.js";
import { catalog, say, shop } from "../core/table.js";
import { toast } from "../core/toast.js";
import { chatLink, paymentLink } from "../orders/channels.js";
import { keepOrder, savedChoices, savedDraft } from "../orders/history.js";
import { post } from "../orders/post.js";
import { exactJSON, purchaseFor } from "../orders/purchase.js";
import { orderLink, orderPage, shopsCatalog } from "../orders/shop-side.js";
import { statusWords } from "../orders/status.js";
import { handover, messageFor } from "../orders/ticket.js";
import { billFor } from "../rules/bill.js";

const sendingPanel = find("[data-sending]");
const messageField = findInput("[data-message]", sendingPanel);
/** @type {Entry | undefined} */
let shownEntry;

/** @param {Entry} entry */
function showStatus({ order, status, receipt, mayHaveArrived }) {
  const isDone = status === "sent" || status === "told";
  const isInDoubt = status === "unconfirmed" || (status === "ready" && mayHaveArrived);
  const words =
    status === "ready" && isInDoubt
      ? { title: say("Did your order go?"), text: say("This page can't tell. If it didn't, try again.") }
      : statusWords(status);
  sendingPanel.dataset.sending = status;
  sendingPanel.ariaBusy = String(status === "sending");
  fill(sendingPanel, { ...words, reference: order.reference, handover: handover(order, catalog), due: receipt.due });
  show("[data-ways], [data-back]", !isDone && status !== "sending", sendingPanel);
  show("[data-ask]", !isDone && status !== "sending" && mayHaveArrived && status !== "failed", sendingPanel);
  show("[data-payment]", isDone || status === "unconfirmed" || status === "ready", sendingPanel);
  show("[data-done]", isDone, sendingPanel);
}

/** @type {(entry: Entry, change: Partial<Entry>) => void} */
function record(entry, change) {
  keepOrder(Object.assign(entry, change));
  showStatus(entry);
  if (change.status !== "sent" && change.status !== "told") return;
  savedDraft.erase();
  savedChoices.erase();
  // Only what was ordered leaves the cart: another tab may have added more meanwhile.
  changeCart((cart) => {
    for (const line of cart.lines)
      line.quantity -= entry.order.lines.find((ordered) => lineKey(ordered) === lineKey(line))?.quantity ?? 0;
    Object.assign(cart, { lines: cart.lines.filter(({ quantity }) => quantity > 0), notices: [] });
  });
}

/** @param {Order} order */
async function writtenOut(order) {
  // Offline, the customer's language is better than no message.
  const menu = await shopsCatalog(order.lines).catch(() => catalog);
  const [bill, link] = [billFor(order, menu), orderLink(order)];
  return { link, message: messageFor(order, bill, menu, link), purchase: purchaseFor(order, bill, menu) };
}

/** @param {Entry} entry */
async function postOrder(entry) {
  const { send, postType } = shop.ordering;
  if (!send.post || entry.status === "sending") return;
  record(entry, { status: "sending", mayHaveArrived: true });
  const { reference, change, mode, time, table, customer } = entry.order;
  const { link, message, purchase } = await writtenOut(entry.order);
  const body = exactJSON({ reference, change, link, text: message.whole, mode, time, table, ...customer, purchase });
  record(entry, { status: await post(send.post, postType, body) });
}

async function copyMessage() {
  try {
    await navigator.clipboard.writeText(messageField.value);
  } catch {
    messageField.closest("details")?.setAttribute("open", "");
    messageField.select();
    if (!document.execCommand("copy")) return toast(say("Copy the selected text"));
  }
  toast(say("Copied"));
}

/** @param {Order} order */
async function showWays(order) {
  const { message } = await writtenOut(order);
  messageField.value = message.whole;
  for (const link of all("a[data-channel]", sendingPanel)) {
    const channel = /** @type {Exclude<Channel, "post">} */ (link.dataset.channel);
    const { href, needsPaste } = chatLink(channel, shop.ordering.send[channel] ?? "", message);
    link.setAttribute("href", href);
    link.toggleAttribute("data-needs-paste", needsPaste);
  }
  show("[data-paste-hint]", maybe("[data-needs-paste]", sendingPanel), sendingPanel);
  for (const link of all("[data-order-link]", sendingPanel)) link.setAttribute("href", orderPage(order));
  maybe("[data-pay]", sendingPanel)?.setAttribute("href", paymentLink(shop.ordering.payLink ?? "", order, shop.money));
}

/**
 * Puts the sending panel in place of the cart, or the cart back.
 * @param {Entry | undefined} entry
 */
export function showSending(entry) {
  shownEntry = entry;
  sendingPanel.hidden = !entry;
  show("[data-shopping]", !entry);
  if (!entry) return;
  showStatus(entry);
  showWays(entry.order);
  scrollTo({ top: 0, behavior: "instant" });
  sendingPanel.focus({ preventScroll: true });
}

/** @param {Entry} entry */
export function sendOrder(entry) {
  showSending(entry);
  postOrder(entry);
}

export function startSending() {
  /** @type {(selector: string, handle: (entry: Entry, control: HTMLElement) => void) => void} */
  const on = (selector, handle) =>
    onClick(sendingPanel, selector, (control) => shownEntry && handle(shownEntry, control));
  // An order whose time has passed goes back through checkout for a new one.
  sendingPanel.addEventListener(
    "click",
    (event) => {
      const isPast = shownEntry?.order.time && (shownEntry.instant ?? 0) < Date.now();
      if (!isPast || !(/** @type {HTMLElement} */ (event.target).closest("[data-retry], [data-channel]"))) return;
      event.preventDefault();
      event.stopPropagation();
      showSending(undefined);
      toast(say("That time is no longer available. Check the new one."));
    },
    { capture: true },
  );
  on("[data-retry]", postOrder);
  on("[data-ways] :is([data-channel], [data-copy], [data-order-link])", (entry, control) => {
    if (control.matches("[data-copy], [data-needs-paste]")) copyMessage();
    record(entry, { status: "ready", mayHaveArrived: true });
  });
  on("[data-went]", (entry) => record(entry, { status: "told" }));
  on("[data-back]", () => showSending(undefined));
}

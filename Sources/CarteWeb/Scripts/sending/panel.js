import { exactJSON } from "../documents/exact-json.js";
import { messageOf } from "../documents/message.js";
import { purchaseOf } from "../documents/purchase.js";
import { keepOrder, keptOrders } from "../orders/kept.js";
import { orderLink, shopsCatalog } from "../orders/shop-side.js";
import { find, onClick, show } from "../page/dom.js";
import { toast } from "../page/toast.js";
import { billFor } from "../rules/bill.js";
import { lessOrdered } from "../state/cart.js";
import { isDone, overtaking } from "../state/history.js";
import { post } from "./post.js";
import { copyMessage, showStatus, showWays } from "./view.js";

const WAYS_OUT = "[data-ways] :is([data-channel], [data-copy], [data-order-link])";

/**
 * @param {App} app
 * @param {OrderRequest} order
 */
async function writtenOut(app, order) {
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

/** @type {(app: App, order: OrderRequest) => Promise<string>} */
async function postBody(app, order) {
  const { reference, change, mode, time, table, customer } = order;
  const { link, message, purchase } = await writtenOut(app, order);
  return exactJSON({
    reference,
    change,
    link,
    text: message.whole,
    mode,
    time,
    table,
    ...customer,
    purchase,
  });
}

/**
 * The panel that takes the cart's place once an order is made.
 * @param {App} app
 */
export function startSending(app) {
  const { catalog, store } = app;
  const { shop, say } = catalog;
  const panel = find("[data-sending]");
  /** @type {PlacedOrder | undefined} */
  let shown;

  /** @param {PlacedOrder | undefined} entry Nothing puts the cart back. */
  const display = (entry) => {
    shown = entry;
    panel.hidden = !entry;
    show("[data-shopping]", !entry);
    if (!entry) return;
    showStatus(panel, entry, catalog);
    writtenOut(app, entry.order).then(({ message }) => {
      if (shown?.order === entry.order) showWays(panel, app, entry.order, message);
    });
    scrollTo({ top: 0, behavior: "instant" });
    panel.focus({ preventScroll: true });
  };

  /**
   * Only the latest change of an order may be sent, so one that another tab has overtaken gives
   * way.
   * @param {PlacedOrder} entry
   */
  const givesWay = (entry) => {
    const latest = overtaking(keptOrders(store), entry, shop);
    // What is on its way from another tab is that tab's to show.
    if (latest) display(isDone(latest) ? latest : undefined);
    return latest !== undefined;
  };

  /** @type {(entry: PlacedOrder, news: Partial<PlacedOrder>) => void} */
  const record = (entry, news) => {
    if (givesWay(entry)) return;
    shown = { ...entry, ...news };
    showStatus(panel, shown, catalog);
    keepOrder(store, shown);
    if (!isDone(shown)) return;
    store.draft.erase();
    store.checkout.erase();
    store.cart.update((cart) => lessOrdered(cart, entry.order.lines));
  };

  /** @param {PlacedOrder} entry */
  const postOrder = async (entry) => {
    const { send, postType } = shop.ordering;
    if (!send.post) return;
    const onItsWay = { ...entry, mayHaveArrived: true };
    record(onItsWay, { status: "sending" });
    const body = await postBody(app, entry.order);
    if (!givesWay(onItsWay)) record(onItsWay, { status: await post(send.post, postType, body) });
  };

  /** @param {PlacedOrder} entry */
  const retry = async (entry) => {
    const freshness = await app.freshness.check(true);
    if (freshness !== "stale" && shown === entry) postOrder(entry);
  };

  /** @param {MouseEvent} event */
  const stopOutdated = (event) => {
    const control = /** @type {HTMLElement} */ (event.target).closest(`[data-retry], ${WAYS_OUT}`);
    if (!shown || !control) return;
    const isPast =
      shown.order.time &&
      (shown.instant ?? 0) < Date.now() &&
      control.matches("[data-retry], [data-channel]");
    if (!givesWay(shown)) {
      if (!isPast) return;
      display(undefined);
      toast(say("That time is no longer available. Check the new one."));
    }
    event.preventDefault();
    event.stopPropagation();
  };

  /** @type {(selector: string, handle: (entry: PlacedOrder, control: HTMLElement) => void) => void} */
  const on = (selector, handle) =>
    onClick(panel, selector, (control) => shown && handle(shown, control));
  panel.addEventListener("click", stopOutdated, { capture: true });
  on("[data-retry]", retry);
  on(WAYS_OUT, (entry, control) => {
    if (control.matches("[data-copy], [data-needs-paste]")) copyMessage(panel, catalog);
    record(entry, { status: "ready", mayHaveArrived: true });
  });
  on("[data-went]", (entry) => record(entry, { status: "told" }));
  on("[data-back]", () => display(undefined));

  return {
    /** @param {PlacedOrder} entry */
    send(entry) {
      display(entry);
      postOrder(entry);
    },
    /**
     * @param {PlacedOrder} entry One that an earlier page left. If that was still waiting, it got
     * no answer.
     */
    resume: (entry) => display(entry.status === "sending" ? { ...entry, status: "late" } : entry),
  };
}

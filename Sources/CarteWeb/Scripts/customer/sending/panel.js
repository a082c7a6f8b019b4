import { features } from "../../core/features.js";
import { copyText } from "../../core/page/clipboard.js";
import { find, maybe, onClick, show } from "../../core/page/dom.js";
import { toast } from "../../core/page/toast.js";
import { trueNow } from "../../core/relay/clock.js";
import { isDone, orderWith, overtaking } from "../../core/state/history.js";
import { finishOrder, keepOrder, keptOrders } from "../../core/state/kept-orders.js";
import { parcelOf } from "./parcel.js";
import { post } from "./post.js";
import { showStatus, showWays } from "./view.js";
import { writtenOut } from "./written-out.js";

const OTHER_WAYS_TO_SEND = "[data-ways] :is([data-channel], [data-copy], [data-order-link])";

/**
 * The panel that takes the cart's place once an order is made.
 * @param {App} app
 */
export function startSending(app) {
  const { catalog, store } = app;
  const { shop, say } = catalog;
  const { relay } = features;
  const panel = find("[data-sending]");
  /** @type {PlacedOrder | undefined} */
  let shown;

  /**
   * @param {PlacedOrder | undefined} entry The order to show, or undefined to show the cart again.
   */
  const display = (entry) => {
    shown = entry;
    panel.hidden = !entry;
    show("[data-shopping]", !entry);
    // A reload then shows the same order.
    if (relay) history.replaceState({ order: entry?.order.reference }, "");
    if (!entry) return;
    showStatus(panel, entry, app);
    // The message may have to wait for the shop's language. Until then, there is nothing to send.
    const ways = maybe("[data-ways]", panel);
    ways?.toggleAttribute("inert", true);
    writtenOut(app, entry.order).then(({ message }) => {
      const isStillShown =
        shown?.order.slug === entry.order.slug && shown.order.change === entry.order.change;
      if (!shown || !isStillShown) return;
      showWays(panel, app, shown, message);
      ways?.toggleAttribute("inert", false);
    });
    scrollTo({ top: 0, behavior: "instant" });
    panel.focus({ preventScroll: true });
  };

  /**
   * Stops showing an order that another tab has changed or sent, and returns whether it did. Only
   * the latest change of an order may be sent.
   * @param {PlacedOrder} entry
   */
  const closeIfSuperseded = (entry) => {
    const latest = overtaking(keptOrders(store), entry, shop);
    // An order that another tab is still sending is shown only in that tab.
    if (latest) display(isDone(latest) ? latest : undefined);
    return latest !== undefined;
  };

  /** @type {(entry: PlacedOrder, news: Partial<PlacedOrder>) => void} */
  const record = (entry, news) => {
    if (closeIfSuperseded(entry)) return;
    shown = { ...entry, ...news };
    showStatus(panel, shown, app);
    keepOrder(store, shown);
    if (isDone(shown)) finishOrder(store, shown);
  };

  /** @param {PlacedOrder} entry */
  const parcelFor = async ({ order }) =>
    parcelOf(order, await writtenOut(app, order), shop.ordering);

  /** @param {PlacedOrder} entry */
  const dispatch = async (entry) => {
    const receiver = shop.ordering.send.post;
    if (relay && entry.relay) {
      relay.send(app, entry);
      if (entry.answer) finishOrder(store, entry);
      // The receiver gets its copy, but only a board's answer counts.
      else if (receiver) post(receiver, await parcelFor(entry));
      return;
    }
    if (!receiver) return;
    const onItsWay = { ...entry, mayHaveArrived: true };
    record(onItsWay, { status: "sending" });
    const parcel = await parcelFor(entry);
    if (!closeIfSuperseded(onItsWay)) record(onItsWay, { status: await post(receiver, parcel) });
  };

  const followHistory = () => {
    const latest = shown?.relay && orderWith(keptOrders(store), shown.order.reference);
    if (!latest || latest.order.change !== shown?.order.change) return;
    if (JSON.stringify(latest) === JSON.stringify(shown)) return;
    shown = latest;
    showStatus(panel, latest, app);
  };

  /** @param {PlacedOrder} entry */
  const retry = async (entry) => {
    const freshness = await app.freshness.check(true);
    // The history may have noted meanwhile that the page is listening, which changes no order.
    const isSame = shown?.order.slug === entry.order.slug && shown.status === entry.status;
    if (freshness !== "stale" && shown && isSame) dispatch(shown);
  };

  /** @param {MouseEvent} event */
  const stopOutdated = (event) => {
    const control = /** @type {HTMLElement} */ (event.target).closest(
      `[data-retry], ${OTHER_WAYS_TO_SEND}`,
    );
    if (!shown || !control) return;
    const isPast =
      shown.order.time &&
      (shown.instant ?? 0) < trueNow() &&
      control.matches("[data-retry], [data-channel]");
    if (!closeIfSuperseded(shown)) {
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
  /** @param {PlacedOrder} entry */
  const leave = (entry) => {
    const news = relay?.goingElsewhere(app, entry);
    record(entry, { ...news, status: "ready", mayHaveArrived: true });
  };
  on(OTHER_WAYS_TO_SEND, (entry, control) => {
    if (control.matches("[data-copy], [data-needs-paste]"))
      copyText(find("[data-message]", panel), say);
    leave(entry);
  });
  if (relay) {
    on("[data-call]", (entry) => isDone(entry) || leave(entry));
    store.orders.watch(followHistory);
    store.cart.watch(() => shown && showStatus(panel, shown, app));
  }
  on("[data-went]", (entry) => record(entry, { status: "told" }));
  on("[data-back]", () => display(undefined));

  return {
    /** @param {PlacedOrder} entry */
    send(entry) {
      display(entry);
      dispatch(entry);
    },
    /**
     * @param {PlacedOrder} entry An order that an earlier page left. A post that was still waiting got
     * no answer, but a board's may yet come.
     */
    resume(entry) {
      if (!relay || !entry.relay)
        return display(entry.status === "sending" ? { ...entry, status: "late" } : entry);
      display(entry);
      relay.awaitAnswer(app, entry, Math.max(trueNow() - (entry.relay.sent ?? 0), 0));
    },
  };
}

// Sending an order to the board through the relay, and following the board's answers.

import { features } from "../core/features.js";
import { fill, find, show, slot } from "../core/page/dom.js";
import { sumView } from "../core/page/receipt-view.js";
import { trueNow } from "../core/relay/clock.js";
import { topicOf } from "../core/relay/public-key.js";
import { newOrderSecret } from "../core/relay/sealed.js";
import { askTime } from "../core/relay/subscription.js";
import { asItStands, canChange, isRefused } from "../core/state/history.js";
import { draftOrder } from "../core/state/kept-orders.js";
import { followOrders, orderToShow } from "../customer/orders/following.js";
import {
  closedShopWords,
  kitchenRemarks,
  kitchenWords,
  orderState,
} from "../customer/orders/kitchen-words.js";
import { awaitsOpening, standsUnanswered } from "../customer/orders/relay-state.js";
import {
  awaitAnswer,
  goingElsewhere,
  relayOrder,
  resendOrder,
} from "../customer/sending/relaying.js";

/**
 * A new order gets a secret, by which the board knows the device that placed it.
 * A browser that has no WebCrypto gives none, and the order then goes by chat.
 * @type {(entry: PlacedOrder) => Promise<PlacedOrder>}
 */
async function withProofOfDevice(entry) {
  if (entry.relay || entry.mayHaveArrived || !crypto.subtle) return entry;
  const { secret, slug } = await newOrderSecret();
  return { ...entry, order: { ...entry.order, slug }, relay: { secret } };
}

/**
 * The reason why the customer has to check the order again before it is sent, or an empty string.
 * @param {App} app
 * @param {DraftRequest} request
 * @param {DraftRequest} [before] The request as it was submitted, if the kitchen has said something since.
 * @returns {string}
 */
function objectionTo({ catalog: { say }, store }, request, before = request) {
  if (before.lines.length !== request.lines.length)
    return say("The menu has just changed. Check your order.");
  if (before.time !== request.time)
    return say("That time is no longer available. Check the new one.");
  const draft = draftOrder(store);
  if (!draft || canChange(draft, trueNow())) return "";
  store.draft.erase();
  const { reference } = draft.order;
  const reason = say("Order {reference} can't be changed any more.", { reference });
  return `${reason} ${say("What you place now is a new order.")}`;
}

/**
 * The bill of an order that staff have changed. It takes the place of the link to the order as it was.
 * @type {(panel: HTMLElement, entry: PlacedOrder, catalog: Catalog) => void}
 */
function showNewBill(panel, entry, { say }) {
  const { amended, receipt } = asItStands(entry);
  const { lines, sums } = receipt;
  const rows = [
    ...lines.map(({ name, amount }) => ({ hook: "sold", name, amount })),
    ...sums.adjustments,
    { hook: "new-total", name: say("Total"), amount: sums.total },
    ...sums.settlement,
  ];
  slot("new-bill", panel)?.replaceChildren(...(amended ? rows.map(sumView) : []));
  show("[data-done] [data-order-link]", !amended, panel);
}

/** @type {(panel: HTMLElement, entry: PlacedOrder, app: App) => void} */
function showRelayed(panel, entry, app) {
  const { store } = app;
  const { shop } = app.catalog;
  const { status, relay, answer } = entry;
  find("[data-order-state]", panel).dataset.orderState = orderState(entry);
  panel.toggleAttribute("data-refused", isRefused(entry));
  showNewBill(panel, entry, app.catalog);
  show("[data-retry]", relay || shop.ordering.send.post, panel);
  if (relay) show("[data-call]", status !== "sending" && status !== "relayed", panel);
  if (relay) show("[data-ask]", status === "ready" && entry.mayHaveArrived, panel);
  if (answer || standsUnanswered(entry)) show("[data-back]", store.cart.read().lines.length, panel);
  // Nothing has failed while the relay keeps an order for the opening.
  const isKept = ["relayed", "late"].includes(status) && relay?.copyAt !== undefined;
  if (isKept && awaitsOpening(entry, trueNow())) {
    show("[data-ways]", false, panel);
    show("[data-done]", true, panel);
  }
}

/** How long a page waits to hear the relay's time, in milliseconds. */
const CLOCK_TIMEOUT = 3000;
let timeAsked = Promise.resolve();

/**
 * Sets the page's clock by the relay's, so that the checkout's times don't depend on a phone's
 * wrong clock.
 * @param {App} app
 */
async function learnTime(app) {
  const { relay = "", key = "" } = app.catalog.shop.kitchen ?? {};
  if (!crypto.subtle || !(await askTime(relay, await topicOf(key, "notices"), CLOCK_TIMEOUT)))
    return;
  for (const watcher of app.menuWatchers) watcher();
}

export const relay = {
  /** Settles once the relay has told the time, or has failed to. */
  knowsTime: () => timeAsked,
  withProofOfDevice,
  objectionTo,
  send: relayOrder,
  awaitAnswer,
  goingElsewhere,
  standsUnanswered,
  orderToShow,
  orderState,
  kitchenWords,
  kitchenRemarks,
  showRelayed,
};
features.relay = relay;
features.onReady.push((app) => {
  timeAsked = learnTime(app);
  followOrders(app, resendOrder);
});
features.onCheckout.push((form, { instant, state }, catalog) => {
  const words = state.mode === "table" || !state.time ? "" : closedShopWords(instant, catalog);
  // In a theme without a `closed-shop` slot, the warning goes in the slot for the kitchen's
  // notices.
  const place = slot("closed-shop", form) ? "closed-shop" : "kitchen-notice";
  if (words || place === "closed-shop") fill(document.body, { [place]: words });
});

import { shopsCatalog } from "../../core/page/shop-side.js";
import { toast } from "../../core/page/toast.js";
import { PATIENCE } from "../../core/relay/answers.js";
import { trueNow } from "../../core/relay/clock.js";
import { publish, QUIETLY } from "../../core/relay/ntfy.js";
import { topicOf } from "../../core/relay/public-key.js";
import { sealedMessages } from "../../core/relay/sealed.js";
import { encodeLink } from "../../core/rules/link.js";
import { isCurrent, orderWith } from "../../core/state/history.js";
import { finishOrder, keepOrder, keptOrders, updateOrders } from "../../core/state/kept-orders.js";
import * as states from "../orders/relay-state.js";

// Sends orders through the relay. These functions only update the history, and the panel redraws
// from that.

const TRIES = 3;

/**
 * @param {App} app
 * @param {PlacedOrder} entry
 * @param {number} [copyAt] Sends a copy, which the relay holds back until this instant.
 * @returns {Promise<boolean>} Whether the relay has taken it.
 */
async function transmit({ catalog }, { order, relay }, copyAt) {
  const { relay: address = "", key = "" } = catalog.shop.kitchen ?? {};
  const { secret = "", sent = 0, isElsewhere, isWithdrawn } = relay ?? {};
  /** @type {RelayedOrder} */
  const sealed = {
    link: encodeLink(order, catalog.shop.fields),
    secret,
    sent: copyAt ?? sent,
    isElsewhere,
    isWithdrawn,
    isCopy: copyAt === undefined ? undefined : true,
    awaitsOpening: states.isShopOpen(catalog.shop, sent) ? undefined : true,
  };
  const delay = copyAt && { delay: `${Math.max(Math.ceil((copyAt - trueNow()) / 1000), 10)}s` };
  try {
    const [topic, messages] = [await topicOf(key, "orders"), await sealedMessages(sealed, key)];
    return (await publish(address, topic, messages, TRIES, { ...QUIETLY, ...delay })) === "taken";
  } catch {
    return false;
  }
}

/**
 * Sends news of an order now, and again beside any copy of it that the relay holds back.
 * @type {(app: App, entry: PlacedOrder) => void}
 */
function transmitWithCopy(app, entry) {
  const copyAt = entry.relay?.copyAt ?? 0;
  transmit(app, entry);
  if (copyAt > trueNow()) transmit(app, entry, copyAt);
}

/** @type {(store: Store, entry: PlacedOrder, news: Partial<Relaying>) => void} */
const updateRelaying = (store, { order }, news) =>
  updateOrders(store, (other) =>
    other.relay && other.order.slug === order.slug && other.order.change === order.change
      ? { ...other, relay: { ...other.relay, ...news } }
      : other,
  );

/**
 * Rings the owner's phone, once for each order. The alarm says nothing of the order.
 * @type {(app: App, entry: PlacedOrder) => Promise<void>}
 */
async function raiseAlarm(app, entry) {
  const { shop } = app.catalog;
  const { relay = "", key = "", alarm } = shop.kitchen ?? {};
  if (!alarm || entry.relay?.hasAlarmed || !states.isShopOpen(shop, trueNow())) return;
  updateRelaying(app.store, entry, { hasAlarmed: true });
  const { say } = await shopsCatalog(app, []).catch(() => app.catalog);
  const text = say("An order got no answer. Check the board.");
  await publish(relay, await topicOf(key, "alarms"), [text], TRIES, { priority: "5" });
}

/**
 * The stored order, if it is still waiting on this try. It is undefined once an answer, another try
 * or the customer has moved it on.
 * @type {(store: Store, tried: PlacedOrder) => PlacedOrder | undefined}
 */
function stillWaiting(store, tried) {
  const latest = orderWith(keptOrders(store), tried.order.reference);
  const isSameTry = latest && latest.relay?.sent === tried.relay?.sent;
  return isSameTry && ["sending", "relayed", "late"].includes(latest.status) ? latest : undefined;
}

/** @type {(store: Store, tried: PlacedOrder, status: Status) => void} */
function advance(store, tried, status) {
  const latest = stillWaiting(store, tried);
  if (latest) keepOrder(store, { ...latest, status });
}

/**
 * Tells the customer and the owner if no board answers in time.
 * @type {(app: App, entry: PlacedOrder, waited?: number) => void}
 */
export function awaitAnswer(app, entry, waited = 0) {
  const giveUp = () => {
    const latest = stillWaiting(app.store, entry);
    advance(app.store, entry, "late");
    if (latest?.relay?.isTaken && !latest.relay.isWithdrawn) raiseAlarm(app, latest);
  };
  setTimeout(giveUp, PATIENCE * 1000 - waited);
}

/**
 * Withdraws earlier orders that got no answer. They might otherwise still reach the board, beside
 * the new order that took their place.
 * @type {(app: App, successor: PlacedOrder) => void}
 */
function withdrawUnanswered(app, successor) {
  for (const entry of keptOrders(app.store)) {
    const { order, relay, status, standing } = entry;
    const isGivenUp = ["sending", "relayed", "late", "failed"].includes(status) && !standing;
    if (!relay?.sent || !isGivenUp || relay.isWithdrawn || relay.isElsewhere) continue;
    if (order.reference === successor.order.reference || !isCurrent(entry, trueNow())) continue;
    if (states.standsUnanswered(entry)) continue;
    const withdrawn = states.nextTry({ ...entry, status: "late" }, trueNow(), {
      isWithdrawn: true,
    });
    keepOrder(app.store, withdrawn);
    transmitWithCopy(app, withdrawn);
    toast(
      app.catalog.say("Order {reference} got no answer, and is withdrawn.", {
        reference: order.reference,
      }),
    );
  }
}

/**
 * Has the relay hold a copy for a board that may be off, unless it holds one already.
 * @type {(app: App, entry: PlacedOrder) => Promise<Partial<Relaying>>}
 */
async function leaveCopy(app, entry) {
  const { shop } = app.catalog;
  const now = trueNow();
  const opensAt = states.isShopOpen(shop, now) ? undefined : states.nextOpening(shop, now);
  if ((entry.relay?.copyAt ?? 0) > now) return { opensAt };
  const copyAt = states.copyTime(entry.instant ?? now, shop, now);
  const isHeld = copyAt !== undefined && (await transmit(app, entry, copyAt));
  return { opensAt, copyAt: isHeld ? copyAt : undefined };
}

/** @type {(app: App, entry: PlacedOrder) => Promise<void>} */
export async function relayOrder(app, entry) {
  const { store } = app;
  withdrawUnanswered(app, entry);
  const status = entry.answer ? "sent" : "sending";
  const tried = states.nextTry({ ...entry, status, mayHaveArrived: true }, trueNow());
  keepOrder(store, tried);
  if (!(await transmit(app, tried))) return advance(store, tried, "failed");
  updateRelaying(store, tried, {
    isTaken: true,
    ...(!entry.answer && (await leaveCopy(app, tried))),
  });
  advance(store, tried, "relayed");
  const latest = stillWaiting(store, tried);
  const isDraft = store.draft.read().text === entry.order.reference;
  if (latest && isDraft && states.standsUnanswered(latest)) finishOrder(store, latest);
  awaitAnswer(app, tried);
}

/**
 * Sends an order again with no tap of the customer's. A board that has it already only answers.
 * @type {(app: App, entry: PlacedOrder) => Promise<void>}
 */
export async function resendOrder(app, entry) {
  const tried = states.nextTry(entry, trueNow());
  updateRelaying(app.store, entry, { sent: tried.relay?.sent });
  if (!(await transmit(app, tried)) || entry.answer) return;
  if (!states.isShopOpen(app.catalog.shop, trueNow()))
    updateRelaying(app.store, tried, await leaveCopy(app, tried));
  awaitAnswer(app, tried);
}

/**
 * Tells the board that the order is also coming another way, in case it gets this one late.
 * @type {(app: App, entry: PlacedOrder) => Partial<PlacedOrder>}
 */
export function goingElsewhere(app, entry) {
  if (!entry.relay || entry.relay.isElsewhere || entry.answer) return {};
  const tried = states.nextTry(entry, trueNow(), { isElsewhere: true });
  // An order that never reached the relay isn't sent there now, since it is going another way.
  if (entry.relay.isTaken) transmitWithCopy(app, tried);
  return { relay: tried.relay };
}

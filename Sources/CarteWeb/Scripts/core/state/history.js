import { receiptOf } from "../documents/receipt.js";
import { MINUTE } from "../rules/hours.js";
import { encodeLink, isOrderRequest } from "../rules/link.js";

/** @import { Assessment } from "./checkout.js" */

const MOST_ORDERS = 200;
const MOST_EARLIER = 8;
/** For this many minutes after its time, an order can still be changed. */
const CHANGE_GRACE_MINUTES = 180;

/** @type {(rows: unknown) => boolean} */
const areRows = (rows) => Array.isArray(rows) && rows.every((row) => row instanceof Object);

/** @type {(entry: any) => entry is PlacedOrder} */
const isPlacedOrder = (entry) =>
  isOrderRequest(entry?.order) &&
  [entry.receipt?.lines, entry.receipt?.sums?.adjustments, entry.receipt?.sums?.settlement].every(
    areRows,
  );

/**
 * The usable entries of a stored history, newest first.
 * @type {(saved: {orders: unknown[]}) => PlacedOrder[]}
 */
export const placedOrders = (saved) => saved.orders.filter(isPlacedOrder);

/** @type {(history: PlacedOrder[], reference: string) => PlacedOrder | undefined} */
export const orderWith = (history, reference) =>
  history.find(({ order }) => order.reference === reference);

/**
 * Puts an entry at the top of the history, and removes any earlier one with the same reference.
 * @type {(history: PlacedOrder[], entry: PlacedOrder) => PlacedOrder[]}
 */
export const withOrder = (history, entry) =>
  [entry, ...history.filter(({ order }) => order.reference !== entry.order.reference)].slice(
    0,
    MOST_ORDERS,
  );

/**
 * Whether an order is recent enough to change. Some hours after its time, whatever the cart holds
 * is a new order.
 * @type {(entry: PlacedOrder, now: number) => boolean}
 */
export const isCurrent = ({ instant = 0 }, now) => instant > now - CHANGE_GRACE_MINUTES * MINUTE;

/** @type {(entry: PlacedOrder) => boolean} */
export const isDone = ({ status }) => status === "sent" || status === "told";

/** @type {(entry: PlacedOrder) => boolean} */
export const isRefused = ({ answer, relay }) =>
  answer ? answer.state === "declined" : relay?.isWithdrawn === true;

/**
 * Whether to show how to pay. Nobody should pay for an order that is unsent, refused, paid or
 * completed.
 * @type {(entry: PlacedOrder) => boolean}
 */
export const isPayable = (entry) =>
  (isDone(entry) || entry.status === "unconfirmed") &&
  !isRefused(entry) &&
  !entry.settled?.isPaid &&
  entry.answer?.state !== "done";

/**
 * The order as the shop has it. If the kitchen refused a change, this is the earlier version that
 * it kept. Staff's changes and the total that the shop accepted are applied.
 * @type {(entry: PlacedOrder) => PlacedOrder}
 */
export function asItStands(entry) {
  const { answer, earlier, agreedText } = entry;
  const kept = { ...entry, ...earlier?.find(({ order }) => order.change === answer?.keeps) };
  const { order, receipt } = kept;
  const { amended, ...unamended } = kept;
  if (amended?.change === order.change) {
    const quoted = amended.total + amended.tip;
    return { ...kept, order: { ...order, quoted }, receipt: amended.receipt };
  }
  const agreed = answer?.agreed;
  if (!agreedText || agreed?.change !== order.change || agreed.due === order.quoted)
    return unamended;
  return {
    ...unamended,
    order: { ...order, quoted: agreed.due },
    receipt: { ...receipt, due: agreedText },
    quotedText: receipt.due,
  };
}

/**
 * Whether the customer can still change an order. One that staff have changed is locked, since a
 * change would start from the customer's own lines and undo theirs.
 * @type {(entry: PlacedOrder, now: number) => boolean}
 */
export const canChange = (entry, now) =>
  isCurrent(entry, now) &&
  entry.amended?.change !== entry.order.change &&
  !entry.settled?.isPaid &&
  !isRefused(entry) &&
  entry.answer?.keeps === undefined &&
  !["ready", "done"].includes(entry.answer?.state ?? "");

/**
 * The order, with its new time if the kitchen has given it one.
 * @type {(entry: PlacedOrder) => OrderRequest}
 */
export const agreedOrder = ({ order, answer }) => ({ ...order, time: answer?.time ?? order.time });

/** @type {(first: OrderRequest, second: OrderRequest, shop: Shop) => boolean} */
const isSameOrder = (first, second, { fields }) =>
  encodeLink(first, fields) === encodeLink(second, fields);

/**
 * Whether the checkout holds just what an earlier order did.
 * @type {(request: DraftRequest, earlier: OrderRequest, shop: Shop) => boolean}
 */
const repeats = (request, earlier, shop) =>
  isSameOrder({ ...earlier, ...request, placed: earlier.placed }, earlier, shop);

/**
 * Whether an unfinished order still matches the checkout, so that a customer who comes back from a
 * chat app is asked whether it went. The time and the customer's details are not compared: the time
 * may have passed, and this tab may not know the customer.
 * @type {(draft: PlacedOrder, request: DraftRequest, shop: Shop) => boolean}
 */
export function isWaiting(draft, request, shop) {
  const { time, customer } = draft.order;
  return (
    !isDone(draft) &&
    !shop.ordering.paused &&
    repeats({ ...request, time, customer }, draft.order, shop)
  );
}

/**
 * Makes the history's entry for an order, with a new reference. If there is a draft, the entry
 * keeps the draft's reference, and is either that order again or a change to it.
 * @param {Assessment} assessment
 * @param {PlacedOrder | undefined} draft
 * @param {Catalog} catalog
 * @param {(length: number) => string} randomCode
 * @returns {PlacedOrder}
 */
export function placing({ request, bill, instant }, draft, catalog, randomCode) {
  const stood = draft && isDone(draft) ? asItStands(draft) : undefined;
  const entry = {
    status: /** @type {Status} */ ("ready"),
    receipt: receiptOf(bill, catalog),
    instant,
    mayHaveArrived: draft?.mayHaveArrived,
    standing: stood?.receipt.due ?? draft?.standing,
    standingAmount: stood?.order.quoted ?? draft?.standingAmount,
  };
  if (!draft) {
    const reference = randomCode(6);
    const slug = randomCode(20).toLowerCase();
    return { ...entry, order: { ...request, reference, slug, change: 0 } };
  }
  const { relay, answer, answeredUnder, agreedText, amended, earlier = [], order, receipt } = draft;
  if (repeats(request, order, catalog.shop)) {
    const heard = { relay, answer, answeredUnder, agreedText, amended, earlier };
    return { ...entry, order, ...(relay && heard) };
  }
  const { reference, slug, change } = order;
  return {
    ...entry,
    ...(relay && {
      relay: { secret: relay.secret, sent: relay.sent },
      earlier: [{ order, receipt }, ...earlier].slice(0, MOST_EARLIER),
    }),
    order: { ...request, reference, slug, change: change + (draft.mayHaveArrived ? 1 : 0) },
  };
}

/**
 * The stored entry that replaces the one which a tab still shows, if any. It is a later change, or
 * the same order sent from another tab.
 * @type {(history: PlacedOrder[], shown: PlacedOrder, shop: Shop) => PlacedOrder | undefined}
 */
export function overtaking(history, shown, shop) {
  const latest = orderWith(history, shown.order.reference);
  const hasOvertaken =
    latest && (!isSameOrder(latest.order, shown.order, shop) || (isDone(latest) && !isDone(shown)));
  return hasOvertaken ? latest : undefined;
}

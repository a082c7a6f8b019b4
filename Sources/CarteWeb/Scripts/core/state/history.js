import { receiptOf } from "../documents/receipt.js";
import { MINUTE } from "../rules/hours.js";
import { encodeLink, isOrderRequest } from "../rules/link.js";

/** @import { Assessment } from "./checkout.js" */

const MOST_ORDERS = 200;
const MOST_EARLIER = 8;
/** For this many minutes after its time, an order can still be changed. */
const GRACE = 180;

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
 * The entry replaces an earlier one with its reference.
 * @type {(history: PlacedOrder[], entry: PlacedOrder) => PlacedOrder[]}
 */
export const withOrder = (history, entry) =>
  [entry, ...history.filter(({ order }) => order.reference !== entry.order.reference)].slice(
    0,
    MOST_ORDERS,
  );

/**
 * Hours after its time, an order is past changing, and what the cart then holds is a new one.
 * @type {(entry: PlacedOrder, now: number) => boolean}
 */
export const isCurrent = ({ instant = 0 }, now) => instant > now - GRACE * MINUTE;

/** @type {(entry: PlacedOrder) => boolean} */
export const isDone = ({ status }) => status === "sent" || status === "told";

/** @type {(entry: PlacedOrder) => boolean} */
export const isRefused = ({ answer, relay }) =>
  answer ? answer.state === "declined" : relay?.isWithdrawn === true;

/**
 * Nobody should pay for an order that has yet to go.
 * @type {(entry: PlacedOrder) => boolean}
 */
export const isPayable = (entry) =>
  (isDone(entry) || entry.status === "unconfirmed") &&
  !isRefused(entry) &&
  !entry.settled?.isPaid &&
  entry.answer?.state !== "done";

/**
 * With the order that the kitchen kept, where it has refused a change, at the total that it accepted,
 * and with what staff have changed.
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
 * A change would start from the customer's own lines, and so undo what staff have changed.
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
 * With the time that the kitchen has given it.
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
 * Someone who comes back from a chat app finds the question still waiting, unless the order is no
 * longer the same.
 * Its time may have passed meanwhile, and this tab may not know the customer.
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
 * Gives an order its reference.
 * While an earlier one is the draft, this is that order again, or a change to it.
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
 * What has overtaken an entry that a tab still shows: a later change, or the same order gone
 * through elsewhere.
 * @type {(history: PlacedOrder[], shown: PlacedOrder, shop: Shop) => PlacedOrder | undefined}
 */
export function overtaking(history, shown, shop) {
  const latest = orderWith(history, shown.order.reference);
  const hasOvertaken =
    latest && (!isSameOrder(latest.order, shown.order, shop) || (isDone(latest) && !isDone(shown)));
  return hasOvertaken ? latest : undefined;
}

import { trueNow } from "../relay/clock.js";
import { lessOrdered } from "./cart.js";
import { isCurrent, orderWith, placedOrders, withOrder } from "./history.js";

// Reads and writes the customer's order history in the store.

/** @type {(store: Store) => PlacedOrder[]} */
export const keptOrders = (store) => placedOrders(store.orders.read());

/** @type {(store: Store, entry: PlacedOrder) => void} */
export const keepOrder = (store, entry) =>
  store.orders.write({ orders: withOrder(keptOrders(store), entry) });

/**
 * Changes orders where they stand in the history, and writes nothing if none changes.
 * @type {(store: Store, change: (entry: PlacedOrder) => PlacedOrder) => void}
 */
export function updateOrders(store, change) {
  const before = keptOrders(store);
  const orders = before.map(change);
  if (JSON.stringify(orders) !== JSON.stringify(before)) store.orders.write({ orders });
}

/**
 * The order that the cart belongs to: one that is being sent, or one that is being changed.
 * @type {(store: Store) => PlacedOrder | undefined}
 */
export function draftOrder(store) {
  const reference = store.draft.read().text;
  const entry = reference ? orderWith(keptOrders(store), reference) : undefined;
  return entry && isCurrent(entry, trueNow()) ? entry : undefined;
}

/**
 * Clears the way for the next order, once the shop has this one.
 * @type {(store: Store, entry: PlacedOrder) => void}
 */
export function finishOrder(store, entry) {
  store.draft.erase();
  store.checkout.erase();
  store.cart.update((cart) => lessOrdered(cart, entry.order.lines));
}

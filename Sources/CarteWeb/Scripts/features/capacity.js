// Takes the times that the board has called full out of the checkout.
import { features } from "../core/features.js";
import { countedDishes, hasRoom } from "../core/relay/capacity.js";
import { wallFromISO } from "../core/rules/hours.js";
import { agreedOrder } from "../core/state/history.js";
import { draftOrder } from "../core/state/kept-orders.js";

/**
 * The order that the cart is changing, as the board counts it.
 * @type {(store: Store, capacity: Capacity) => {wall: number, dishes: number} | undefined}
 */
function replacedOrder(store, capacity) {
  const draft = draftOrder(store);
  if (!draft?.answer && !draft?.relay?.isTaken && !draft?.standing) return undefined;
  const { time, lines } = agreedOrder(draft);
  return { wall: wallFromISO(time), dishes: countedDishes(lines, capacity) };
}

features.onStart.push((app) => {
  features.timesWithRoom = (slots, lines) => {
    const { capacity } = app.catalog.shop.ordering;
    const settings = app.notices?.settings() ?? {};
    if (!capacity || !Object.keys(settings).length) return slots;
    const dishes = countedDishes(lines, capacity);
    const replaced = replacedOrder(app.store, capacity);
    return slots.filter(({ wall }) => hasRoom(wall, dishes, settings, capacity, replaced));
  };
});

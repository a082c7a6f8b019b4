import { countedDishes, dishesFit, quarterOf } from "../../core/relay/capacity.js";
import { verdictOf } from "./marks.js";
import { dueOf } from "./moves.js";
import { earliestFirst, shownTickets, shownVersion } from "./tickets.js";

/**
 * @typedef {object} Load What a quarter hour holds.
 * @property {number} orders
 * @property {number} dishes The number of dishes that count towards the capacity.
 * @property {string[]} excess The ids of the tickets that came when it had no room for them.
 */

/**
 * The load of each quarter hour. Every order for pickup or delivery that isn't declined counts, at
 * the time that the kitchen has given it.
 * @type {(board: Board, capacity: Capacity) => Map<number, Load>} By the start of the quarter hour.
 */
export function loadsOn(board, capacity) {
  const tickets = shownTickets(board).filter(
    (ticket) =>
      shownVersion(ticket).mode !== "table" && verdictOf(ticket.mark).state !== "declined",
  );
  /** @type {Map<number, Load>} */
  const loads = new Map();
  for (const ticket of tickets.sort(earliestFirst)) {
    const quarter = quarterOf(dueOf(ticket));
    const { orders, dishes, excess } = loads.get(quarter) ?? { orders: 0, dishes: 0, excess: [] };
    const added = countedDishes(shownVersion(ticket).purchase?.lines ?? [], capacity);
    const isFull = capacity.orders !== undefined && orders >= capacity.orders;
    if (isFull || !dishesFit(dishes, added, capacity)) excess.push(ticket.mark.id);
    loads.set(quarter, { orders: orders + 1, dishes: dishes + added, excess });
  }
  return loads;
}

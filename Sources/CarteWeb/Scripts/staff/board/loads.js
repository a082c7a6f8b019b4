import { countedDishes, dishesFit, quarterOf } from "../../core/relay/capacity.js";
import { wallFromISO } from "../../core/rules/hours.js";
import { verdictOf } from "./marks.js";
import { dueOf } from "./moves.js";
import { arrivalOf, earliestFirst, shownTickets, shownVersion } from "./tickets.js";

/**
 * @typedef {object} Load What a quarter hour holds.
 * @property {number} orders
 * @property {number} dishes The number of dishes that count towards the capacity.
 * @property {string[]} excess The ids of the tickets that came when it had no room for them.
 */

/** @type {Load} */
const NO_LOAD = { orders: 0, dishes: 0, excess: [] };

/**
 * Whether a quarter hour has no room for one more order, with this many dishes that count.
 * @type {(load: Load | undefined, added: number, capacity: Capacity) => boolean}
 */
export function isFullFor(load, added, capacity) {
  const { orders, dishes } = load ?? NO_LOAD;
  const hasAllOrders = capacity.orders !== undefined && orders >= capacity.orders;
  return hasAllOrders || !dishesFit(dishes, added, capacity);
}

/** @type {(ticket: Ticket, capacity: Capacity) => number} */
export const countedDishesOf = (ticket, capacity) =>
  countedDishes(shownVersion(ticket).purchase?.lines ?? [], capacity);

/**
 * When a ticket came into its quarter hour. A delayed ticket counts from the staff's latest tap on
 * it, so that it takes no room from the orders that were there already.
 * @type {(ticket: Ticket) => number}
 */
function entryOf(ticket) {
  const isMoved = quarterOf(dueOf(ticket)) !== quarterOf(wallFromISO(shownVersion(ticket).due));
  return Math.max(arrivalOf(ticket), isMoved ? verdictOf(ticket.mark).stamp : 0);
}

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
  const inTurn = tickets
    .map((ticket) => ({ ticket, entry: entryOf(ticket) }))
    .sort((a, b) => a.entry - b.entry || earliestFirst(a.ticket, b.ticket));
  for (const { ticket } of inTurn) {
    const quarter = quarterOf(dueOf(ticket));
    const load = loads.get(quarter) ?? NO_LOAD;
    const added = countedDishesOf(ticket, capacity);
    loads.set(quarter, {
      orders: load.orders + 1,
      dishes: load.dishes + added,
      excess: isFullFor(load, added, capacity) ? [...load.excess, ticket.mark.id] : load.excess,
    });
  }
  return loads;
}

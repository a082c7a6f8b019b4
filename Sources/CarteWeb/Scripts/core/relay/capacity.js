import { wallToISO } from "../rules/hours.js";
import { sum } from "../rules/rounding.js";
import { settingIn } from "./notices.js";

// Boards publish how busy each quarter hour is as part of their settings. The checkout reads those
// settings to leave out the times that are full.

export const QUARTER = 15;

/**
 * The start of the quarter hour that a time counts for.
 * @type {(wall: number) => number}
 */
export const quarterOf = (wall) => Math.floor(wall / QUARTER) * QUARTER;

/**
 * The name of the setting that is 1 once a quarter hour has all the orders that it takes.
 * @type {(wall: number) => string}
 */
export const fullSetting = (wall) => `full/${wallToISO(quarterOf(wall))}`;

/**
 * The name of the setting that holds how many of the counted dishes a quarter hour has.
 * @type {(wall: number) => string}
 */
export const loadSetting = (wall) => `load/${wallToISO(quarterOf(wall))}`;

/** @type {(lines: {item?: string, quantity: number}[], capacity: Capacity) => number} */
export const countedDishes = (lines, { items }) =>
  sum(lines.map(({ item = "", quantity }) => ((items?.includes(item) ?? true) ? quantity : 0)));

/**
 * Whether more dishes fit in a quarter hour. An empty one takes an order of any size, or a large
 * order could never be placed.
 * @type {(load: number, added: number, capacity: Capacity) => boolean}
 */
export const dishesFit = (load, added, { dishes }) =>
  dishes === undefined || load <= 0 || !added || load + added <= dishes;

/**
 * Whether the kitchen has room for an order.
 * @param {number} wall When the order is wanted.
 * @param {number} dishes How many of its dishes count.
 * @param {NoticeSettings} settings
 * @param {Capacity} capacity
 * @param {{wall: number, dishes: number}} [replaced] The order that this one changes. Its room can
 *   be used again.
 */
export function hasRoom(wall, dishes, settings, capacity, replaced) {
  const own = replaced && quarterOf(replaced.wall) === quarterOf(wall) ? replaced : undefined;
  if (capacity.orders && !own && settingIn(settings, fullSetting(wall))) return false;
  if (own && dishes <= own.dishes) return true;
  return dishesFit(settingIn(settings, loadSetting(wall)) - (own?.dishes ?? 0), dishes, capacity);
}

import { fullSetting, loadSetting, QUARTER } from "../../core/relay/capacity.js";
import { dishSetting, settingIn } from "../../core/relay/notices.js";
import { wallAt, wallFromISO } from "../../core/rules/hours.js";
import { FLOOD } from "./arrivals.js";
import { loadsOn } from "./loads.js";
import { withSetting } from "./moves.js";
import { limitedDishes, portionsLeft } from "./portions.js";
import { ticketsIn } from "./tickets.js";

// Menus hear of used-up portions and of full times through the board's settings, which follow from
// the tickets. A board writes such a setting only when its own figure changes. If it corrected
// whatever it heard, two boards that are briefly out of step would argue until the day's messages
// were spent.

/** The value of a dish's setting once its portions are used up. Staff's own "sold out" is 1. */
const COUNTED_OUT = 2;

/**
 * The quarter hour that a setting is about, if it is about one.
 * @type {(name: string) => number | undefined}
 */
const quarterNamedBy = (name) =>
  /^(full|load)\//.test(name) ? wallFromISO(name.slice(5)) : undefined;

/** @type {(board: Board, shop: Shop) => Map<string, number>} */
function settingsFromTickets(board, { ordering: { capacity } }) {
  /** @type {Map<string, number>} */
  const settings = new Map();
  for (const [item] of limitedDishes(board)) {
    if ((portionsLeft(board, item) ?? 1) <= 0) settings.set(dishSetting(item), COUNTED_OUT);
  }
  for (const [quarter, { orders, dishes }] of capacity ? loadsOn(board, capacity) : []) {
    if (capacity?.orders && orders >= capacity.orders) settings.set(fullSetting(quarter), 1);
    if (capacity?.dishes && dishes) settings.set(loadSetting(quarter), dishes);
  }
  return settings;
}

/**
 * Makes a test of whether a setting is about a quarter hour for which it is too late to order.
 * @type {(shop: Shop, now: number) => (name: string) => boolean}
 */
function pastSettingTest({ ordering: { pickup, delivery }, timeZone }, now) {
  const leads = [pickup, delivery].flatMap((handover) => handover?.leadMinutes ?? []);
  const soonest = wallAt(now, timeZone) + (leads.length ? Math.min(...leads) : 0);
  return (name) => (quarterNamedBy(name) ?? soonest) + QUARTER <= soonest;
}

/**
 * Makes the function that updates a board's derived settings after each change to that board.
 * @param {Board} stored The board as it was last left.
 * @param {() => Shop} currentShop
 * @returns {(board: Board, now: number) => Board}
 */
export function paceKeeper(stored, currentShop) {
  const known = settingsFromTickets(stored, currentShop());
  return (board, now) => {
    const shop = currentShop();
    const present = settingsFromTickets(board, shop);
    const names = [...new Set([...known.keys(), ...present.keys()])];
    const changed = names.filter((name) => known.get(name) !== present.get(name));
    if (!changed.length) return board;

    const isPast = pastSettingTest(shop, now);
    // Each new figure costs a message, so the settings for times stay as they are during a flood.
    const isFlooded = ticketsIn(board, "new").length >= FLOOD;
    let next = board;
    for (const name of changed) {
      const isOfTime = quarterNamedBy(name) !== undefined;
      if (isOfTime && isFlooded) continue;
      const value = present.get(name) ?? 0;
      if (value) known.set(name, value);
      else known.delete(name);
      const standing = settingIn(board.settings, name);
      const isSetByStaff = !isOfTime && standing === 1;
      if (value !== standing && !isSetByStaff && !isPast(name))
        next = withSetting(next, name, value, now);
    }
    // Times that have passed are cleared only along with news, since that costs no message.
    const outdated = Object.keys(board.settings).filter(
      (name) => next !== board && settingIn(board.settings, name) && isPast(name),
    );
    return outdated.reduce((tidier, name) => withSetting(tidier, name, 0, now), next);
  };
}

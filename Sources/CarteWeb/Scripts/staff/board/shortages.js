import { dishSetting, settingIn } from "../../core/relay/notices.js";
import { dishesIn, portionsIn } from "./counts.js";
import { loadsOn } from "./loads.js";
import { verdictOf } from "./marks.js";
import { leftAfterCloses, limitedDishes, takenFromCount } from "./portions.js";
import { earliestFirst, shownTickets, shownVersion } from "./tickets.js";

// Flags the tickets that are still to be cooked, and for which a dish or the time is lacking.

/** @typedef {(ticket: Ticket, item: string, left: number) => void} Flagger */

/** Tickets get their portions in this order of their states. */
const TURNS = ["done", "ready", "accepted", "new"];

/** @type {(ticket: Ticket) => boolean} */
const isUncooked = ({ mark }) => ["new", "accepted"].includes(verdictOf(mark).state);

/** @type {(board: Board, catalog: Catalog, flag: Flagger) => void} */
function flagSoldOut(board, catalog, flag) {
  /** @param {string} item */
  const isGone = (item) =>
    settingIn(board.settings, dishSetting(item)) === 1 ||
    board.portions[item]?.count === 0 ||
    catalog.product(item)?.soldOut;
  for (const ticket of shownTickets(board).filter(isUncooked)) {
    for (const { item } of dishesIn(shownVersion(ticket)))
      if (item && isGone(item)) flag(ticket, item, 0);
  }
}

/**
 * Flags the uncooked tickets that want more portions than are left after the tickets before them.
 * @type {(board: Board, flag: Flagger) => void}
 */
function flagOversold(board, flag) {
  const limited = limitedDishes(board);
  if (!limited.length) return;
  /** @param {Ticket} ticket */
  const turnOf = ({ mark }) => TURNS.indexOf(verdictOf(mark).state);
  const tickets = shownTickets(board)
    .filter((ticket) => turnOf(ticket) >= 0)
    .sort((a, b) => turnOf(a) - turnOf(b) || earliestFirst(a, b));
  for (const [item, record] of limited) {
    let left = leftAfterCloses(record);
    for (const ticket of tickets) {
      const wanted = takenFromCount(ticket, portionsIn(shownVersion(ticket), item), record);
      if (wanted && wanted > left && isUncooked(ticket)) flag(ticket, item, Math.max(left, 0));
      left -= wanted;
    }
  }
}

/**
 * @param {Board} board
 * @param {Catalog} catalog The published menu.
 * @param {Catalog["say"]} say
 * @returns {Map<string, string[]>} Each ticket's flags, by its id.
 */
export function shortagesOn(board, catalog, say) {
  /** @type {Map<string, string[]>} */
  const flags = new Map();
  /** @type {(id: string, text: string) => void} */
  const add = (id, text) => void flags.set(id, [...new Set([...(flags.get(id) ?? []), text])]);
  /** @type {Flagger} */
  const flag = (ticket, item, count) => {
    const name = catalog.product(item)?.name ?? item;
    // A dish that was gone when the order came is named among its problems already.
    if (shownVersion(ticket).details?.problems.includes(`${name}: ${catalog.say("Sold out")}`))
      return;
    add(
      ticket.mark.id,
      count
        ? say("{name}: only {count} left", { name, count })
        : say("{name} is sold out", { name }),
    );
  };
  flagSoldOut(board, catalog, flag);
  flagOversold(board, flag);

  const { capacity } = catalog.shop.ordering;
  const excess = capacity
    ? [...loadsOn(board, capacity).values()].flatMap((load) => load.excess)
    : [];
  for (const ticket of excess.map((id) => board.tickets[id]).filter(isUncooked)) {
    // Someone who stands at the counter has picked no time.
    if (!shownVersion(ticket).isForNow) add(ticket.mark.id, say("This time was full already."));
  }
  return flags;
}

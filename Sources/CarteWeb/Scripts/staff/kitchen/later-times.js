import { all, fill } from "../../core/page/dom.js";
import { quarterOf } from "../../core/relay/capacity.js";
import { wallFromISO } from "../../core/rules/hours.js";
import { countedDishesOf, isFullFor, loadsOn } from "../board/loads.js";
import { delaying } from "../board/moves.js";
import { shownVersion } from "../board/tickets.js";
import { clockText } from "./times.js";

/**
 * In a kitchen with a capacity, writes on each of a ticket's Later buttons the time that it leads
 * to, and whether that time is full.
 * @type {(view: HTMLElement, ticket: Ticket, now: number, kitchen: Kitchen) => void}
 */
export function showLaterTimes(view, ticket, now, { app, desk, menu, say }) {
  const { ordering, timeZone } = menu.catalog().shop;
  const { capacity } = ordering;
  if (!capacity || shownVersion(ticket).mode === "table") return;
  const board = desk.read();
  const { [ticket.mark.id]: _, ...others } = board.tickets;
  const loads = loadsOn({ ...board, tickets: others }, capacity);
  const dishes = countedDishesOf(ticket, capacity);
  for (const button of all("[data-delay]", view)) {
    const move = delaying(ticket, Number(button.dataset.delay), now, timeZone);
    const wall = wallFromISO(move.time ?? "");
    const time = clockText(wall, app.catalog.shop.language);
    const isFull = isFullFor(loads.get(quarterOf(wall)), dishes, capacity);
    button.toggleAttribute("data-full", isFull);
    fill(button, { "later-time": isFull ? say("{time} (full)", { time }) : time });
  }
}

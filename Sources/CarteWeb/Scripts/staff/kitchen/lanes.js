import { features } from "../../core/features.js";
import { all, fill, find, fromTemplate, show } from "../../core/page/dom.js";
import { trueNow } from "../../core/relay/clock.js";
import { MINUTE, wallAt } from "../../core/rules/hours.js";
import { FLOOD, MOST_NEW } from "../board/arrivals.js";
import { isFinished, verdictOf } from "../board/marks.js";
import { dueOf } from "../board/moves.js";
import { shortagesOn } from "../board/shortages.js";
import { linesFor, shownStation } from "../board/stations.js";
import {
  earliestFirst,
  isDeclinedForLater,
  shownTickets,
  shownVersion,
  ticketsIn,
} from "../board/tickets.js";
import { showLaterTimes } from "./later-times.js";
import { isForLater, showTicket, showTicketTime } from "./ticket-view.js";
import { clockText } from "./times.js";

/** @import { Asking } from "./ticket-view.js" */

/** @typedef {ReturnType<typeof startLanes>} Lanes */

/**
 * Finished tickets are drawn this many at a time while the page is idle, up to `FINISHED_PAGE` of
 * them.
 */
const FINISHED_AT_ONCE = 20;
const FINISHED_PAGE = 200;
/** The pause between two batches of finished tickets, in milliseconds. */
const BETWEEN_DRAWS = 100;

/**
 * Compares tickets by when they are due. Of orders for the same time, the first to come is served
 * first.
 * @type {(first: Ticket, second: Ticket) => number}
 */
const soonestFirst = (first, second) =>
  dueOf(first) - dueOf(second) || earliestFirst(first, second);

/** @type {(first: Ticket, second: Ticket) => number} */
const latestFirst = (first, second) => verdictOf(second.mark).stamp - verdictOf(first.mark).stamp;

/**
 * Makes `views` the children of a list. It moves only what is out of place, so that focus and a
 * half-typed reason stay.
 * @type {(list: HTMLElement, views: HTMLElement[]) => void}
 */
export function arrange(list, views) {
  /** @type {Set<Element>} */
  const wanted = new Set(views);
  for (const child of [...list.children]) if (!wanted.has(child)) child.remove();
  let place = list.firstElementChild;
  for (const view of views) {
    if (place === view) place = view.nextElementSibling;
    else list.insertBefore(view, place);
  }
}

/**
 * Shows each ticket in the lane of its state.
 * @param {Kitchen} kitchen
 */
export function startLanes(kitchen) {
  const { app, desk, menu, store, say, alarm } = kitchen;
  /** @type {Map<string, {view: HTMLElement, ticket: Ticket, about: string, shown: string, minute: number}>} */
  const views = new Map();
  /**
   * What each ticket is asking the staff. A question lasts until the ticket's verdict changes.
   * @type {Map<string, {asking: Asking, about: string}>}
   */
  const questions = new Map();

  /** @type {Map<string, string[]>} */
  let shortages = new Map();
  /** @type {string | undefined} */
  let station;
  let finishedDrawn = FINISHED_AT_ONCE;
  let finishedWanted = FINISHED_PAGE;
  let isDrawingOn = false;
  // Every theme has this template, which is a plain button.
  const more = Object.assign(fromTemplate("closing"), { textContent: say("Show earlier orders") });
  more.onclick = () => {
    finishedWanted += FINISHED_PAGE;
    draw();
  };
  find('[data-lane="finished"]').append(more);

  /** @type {(ticket: Ticket) => Asking} */
  function askingOf(ticket) {
    const { mark } = ticket;
    const question = questions.get(mark.id);
    if (question && question.about === JSON.stringify(verdictOf(mark))) return question.asking;
    // The reminder to call lasts over a reload and a close, for as long as it matters.
    const isUntold = mark.toldOf !== verdictOf(mark).stamp && isDeclinedForLater(ticket, trueNow());
    return isUntold ? "telling" : "";
  }

  /** @type {(ticket: Ticket) => string} */
  function laneOf(ticket) {
    // A declined order stays in sight until its customer is told.
    if (askingOf(ticket) === "telling") return "new";
    return isFinished(ticket.mark) ? "finished" : verdictOf(ticket.mark).state;
  }

  /**
   * The station whose lines a ticket shows. A new order is shown whole on every board, since
   * someone has to answer it.
   * @type {(ticket: Ticket) => string | undefined}
   */
  const stationFor = (ticket) => (laneOf(ticket) === "new" ? undefined : station);

  /** @type {(ticket: Ticket) => boolean} */
  const isForThisBoard = (ticket) =>
    !stationFor(ticket) || linesFor(shownVersion(ticket), station, menu.stationOf).length > 0;

  /** @type {(ticket: Ticket, now: number) => HTMLElement} */
  function viewOf(ticket, now) {
    const { mark, versions, owner, pricings } = ticket;
    const known = views.get(mark.id);
    const view = known?.view ?? fromTemplate("ticket");
    const circumstances = {
      asking: askingOf(ticket),
      shortages: shortages.get(mark.id) ?? [],
      station: stationFor(ticket),
    };
    // Other tickets decide which times are full, so these are drawn even if this one is unchanged.
    if (circumstances.asking === "later") showLaterTimes(view, ticket, now, kitchen);
    const about = JSON.stringify([circumstances, features.paymentNews?.(ticket)]);
    const minute = isFinished(mark) ? 0 : Math.floor(now / MINUTE);
    if (known?.ticket === ticket && known.about === about && known.minute === minute) return view;

    const contents = versions.map(({ digest, details }) => [digest, !details]);
    const shown = JSON.stringify([mark, contents, pricings?.length, !owner, about]);
    if (known?.shown !== shown) showTicket(view, ticket, circumstances, kitchen);
    showTicketTime(view, ticket, now, kitchen);
    views.set(mark.id, { view, ticket, about, shown, minute });
    return view;
  }

  /**
   * The finished tickets to draw so far. A week's worth would take seconds, and is seldom looked
   * at.
   * @type {(finished: Ticket[]) => Ticket[]}
   */
  function finishedToDraw(finished) {
    // A ticket that has just been finished is drawn already, and pushes no other out.
    const drawn = finished
      .sort(latestFirst)
      .filter(
        ({ mark }, index) =>
          index < finishedDrawn || (index < finishedWanted && views.has(mark.id)),
      );
    more.hidden = finished.length <= finishedWanted;
    if (!isDrawingOn && finishedDrawn < Math.min(finished.length, finishedWanted)) {
      isDrawingOn = true;
      setTimeout(() => {
        isDrawingOn = false;
        finishedDrawn += FINISHED_AT_ONCE;
        draw();
      }, BETWEEN_DRAWS);
    }
    return drawn;
  }

  /** @type {(lane: HTMLElement, own: Ticket[], now: number, wall: number) => void} */
  function showLane(lane, own, now, wall) {
    const name = lane.dataset.lane;
    const drawn = name === "finished" ? finishedToDraw(own) : own.sort(soonestFirst);
    const later = drawn.filter((ticket) => name !== "finished" && isForLater(ticket, wall));
    const today = drawn.filter((ticket) => !later.includes(ticket));
    /** @param {Ticket} ticket */
    const view = (ticket) => viewOf(ticket, now);
    arrange(find("[data-today]", lane), today.map(view));
    arrange(find("[data-later]", lane), later.map(view));
    show("[data-later-days]", later.length, lane);
    const count = own.filter(({ mark }) => !isFinished(mark)).length;
    for (const link of all(`[data-lane-link="${name}"]`)) fill(link, { count: String(count) });
  }

  function draw() {
    const board = desk.read();
    const now = trueNow();
    const wall = wallAt(now, menu.catalog().shop.timeZone);
    shortages = shortagesOn(board, menu.catalog(), say);
    station = shownStation(kitchen);
    const tickets = shownTickets(board).filter(isForThisBoard);
    const laneNames = tickets.map(laneOf);
    for (const lane of all("[data-lane]")) {
      const own = tickets.filter((_, index) => laneNames[index] === lane.dataset.lane);
      showLane(lane, own, now, wall);
    }
    for (const id of views.keys()) if (!board.tickets[id]?.versions.length) views.delete(id);

    const waiting = ticketsIn(board, "new").length;
    fill(document.body, { clock: clockText(wall, app.catalog.shop.language) });
    show("[data-decline-all]", waiting >= FLOOD);
    const full = say("The board is full, and takes no more orders. Answer or decline some.");
    alarm("full", waiting >= MOST_NEW && full);
    const unsaved = say("This browser can't save the board. Close the day before you leave it.");
    alarm("storage", store.board.isFleeting() && unsaved);
  }

  desk.watch(draw);
  store.view.watch(draw);
  draw();
  return {
    askingOf,
    /** @type {(id: string, asking: Asking) => void} */
    ask(id, asking) {
      const about = JSON.stringify(verdictOf(desk.read().tickets[id].mark));
      questions.set(id, { asking, about });
      draw();
    },
  };
}

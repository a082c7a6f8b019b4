import { checksum } from "../../core/rules/checksum.js";
import { MINUTE } from "../../core/rules/hours.js";
import { differencesBetween, dishTexts } from "../board/differences.js";
import { verdictOf } from "../board/marks.js";
import { dueOf } from "../board/moves.js";
import { linesFor } from "../board/stations.js";
import {
  hasRightFigures,
  isIncomplete,
  shownTickets,
  shownVersion,
  totalWithTip,
} from "../board/tickets.js";

// Decides which slips the board that prints has yet to send. It sends nothing itself.

/** @import { StationFinder } from "../board/stations.js" */

/**
 * @typedef {object} Job
 * @property {Ticket} ticket
 * @property {Outlet} outlet
 * @property {Printout} printout
 * @property {boolean} [isSkipped] Set where the job is noted but not printed, since nobody needs it.
 */

/** An order that was ready longer ago than this was cooked while the printing board was off. */
const STILL_WANTED = 10 * MINUTE;
const CANCELLED = "cancelled";

/** @type {(outlet: Outlet) => string} */
export const outletName = ({ device, station = "" }) =>
  checksum(`${device} ${station}`).toString(36);

/**
 * A checksum that changes exactly when this outlet's slip would. It is empty where the outlet has
 * no line of the order.
 * @type {(ticket: Ticket, outlet: Outlet, stationOf: StationFinder) => string}
 */
export function signatureOf(ticket, { station }, stationOf) {
  const version = shownVersion(ticket);
  const lines = linesFor(version, station, stationOf).map(({ name, details, note }) => [
    name,
    details,
    note,
  ]);
  const whole = station
    ? []
    : [version.details?.address, version.details?.directions, totalWithTip(version)];
  const text = JSON.stringify([version.place, dueOf(ticket), version.details?.note, lines, whole]);
  return lines.length ? checksum(text).toString(36) : "";
}

/** @type {(ticket: Ticket, outlet: Outlet, earlier: Printout | undefined, stationOf: StationFinder, now: number) => Job | undefined} */
function jobFor(ticket, outlet, earlier, stationOf, now) {
  const { state, stamp } = verdictOf(ticket.mark);
  if (state === "new" || (state === "done" && earlier)) return undefined;
  // A slip waits for another board's figures only if they may differ. A board of the last release
  // has other digests for the same figures, and its tickets can take minutes to arrive.
  if (isIncomplete(ticket) && !hasRightFigures(ticket)) return undefined;
  const isOnPaper = earlier !== undefined && !["", CANCELLED].includes(earlier.signature);
  const signature = state === "declined" ? "" : signatureOf(ticket, outlet, stationOf);
  const dishes = dishTexts(linesFor(shownVersion(ticket), outlet.station, stationOf));
  const differences = isOnPaper ? differencesBetween(earlier.dishes ?? dishes, dishes) : [];
  if (!signature && isOnPaper) {
    // Where only this station's dishes have gone, the rest of the order stands.
    const heading = state === "declined" ? "cancelled" : "changed";
    return { ticket, outlet, printout: { signature: CANCELLED, heading, differences } };
  }
  if (signature === earlier?.signature || (!signature && earlier)) return undefined;
  const isOld = state !== "accepted" && now - stamp > STILL_WANTED;
  return {
    ticket,
    outlet,
    printout: { signature, heading: isOnPaper ? "changed" : undefined, dishes, differences },
    isSkipped: !signature || (isOld && !earlier),
  };
}

/**
 * The slips that are due. An order prints once when it is accepted, and again when its slip is out
 * of date.
 * @type {(board: Board, outlets: Outlet[], printouts: Printouts, stationOf: StationFinder, now: number) => Job[]}
 */
export const dueJobs = (board, outlets, printouts, stationOf, now) =>
  shownTickets(board).flatMap((ticket) =>
    outlets.flatMap((outlet) => {
      const earlier = printouts[ticket.mark.id]?.[outletName(outlet)];
      return jobFor(ticket, outlet, earlier, stationOf, now) ?? [];
    }),
  );

/**
 * Notes some jobs, and forgets the tickets that have left the board.
 * @type {(printouts: Printouts, jobs: Job[], board: Board) => Printouts}
 */
export function withJobs(printouts, jobs, board) {
  const next = Object.fromEntries(
    Object.entries(printouts).filter(([id]) => board.tickets[id]?.versions.length),
  );
  for (const { ticket, outlet, printout } of jobs)
    next[ticket.mark.id] = { ...next[ticket.mark.id], [outletName(outlet)]: printout };
  return next;
}

/**
 * The jobs that are not known to be on paper.
 * @type {(board: Board, outlets: Outlet[], printouts: Printouts) => Job[]}
 */
export const unprintedJobs = (board, outlets, printouts) =>
  Object.entries(printouts).flatMap(([id, own]) =>
    outlets.flatMap((outlet) => {
      const [ticket, printout] = [board.tickets[id], own[outletName(outlet)]];
      return ticket?.versions.length && printout?.trouble ? [{ ticket, outlet, printout }] : [];
    }),
  );

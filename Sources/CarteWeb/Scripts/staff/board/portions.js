import { nextStamp } from "../../core/relay/clock.js";
import { checksum } from "../../core/rules/checksum.js";
import { HOUR } from "../../core/rules/hours.js";
import { sum } from "../../core/rules/rounding.js";
import { portionsIn, takenVersion } from "./counts.js";
import { verdictOf } from "./marks.js";
import { laterStamped } from "./merging.js";
import { shownTickets } from "./tickets.js";

// Staff count the portions of a dish. What is left is that count, less what tickets have used
// since.

/** A removed count is remembered this long, which is longer than a board stays switched off. */
const RETENTION = 30 * 24 * HOUR;

/**
 * A ticket's key in a count. It is short, since a count lists every ticket that has been closed.
 * @type {(ticket: Ticket) => string}
 */
const keyOf = ({ mark }) => checksum(mark.id).toString(36);

/** @type {(first: PortionCount, second: PortionCount) => PortionCount} */
function mergedCounts(first, second) {
  const later = laterStamped({ ...first, closed: {} }, { ...second, closed: {} });
  if (first.stamp !== second.stamp) return later.stamp === first.stamp ? first : second;
  const closed = Object.keys({ ...first.closed, ...second.closed })
    .sort()
    .map((key) => [key, Math.max(first.closed[key] ?? 0, second.closed[key] ?? 0)]);
  return { ...later, closed: Object.fromEntries(closed) };
}

/** @type {BoardRecordKind} */
export const PORTION_KIND = {
  isValid: (record) => record?.held instanceof Object && record.closed instanceof Object,
  merge: mergedCounts,
  tidied: (record, now) =>
    record.count === undefined && now - record.stamp > RETENTION ? undefined : record,
};

/**
 * The dishes that have a limit, with their counts.
 * @type {(board: Board) => [item: string, record: PortionCount][]}
 */
export const limitedDishes = ({ portions }) =>
  Object.entries(portions).filter(([, { count }]) => count !== undefined);

/**
 * How many of a ticket's portions come out of the count.
 * @type {(ticket: Ticket, portions: number, record: PortionCount) => number}
 */
export function takenFromCount(ticket, portions, { stamp, held, closed }) {
  if (!portions || keyOf(ticket) in closed) return 0;
  const before = held[keyOf(ticket)];
  if (before !== undefined) return Math.max(portions - before, 0);
  const verdict = verdictOf(ticket.mark);
  return verdict.state === "done" && verdict.stamp <= stamp ? 0 : portions;
}

/** @type {(ticket: Ticket, item: string, record: PortionCount) => number} */
const usedBy = (ticket, item, record) =>
  takenFromCount(ticket, portionsIn(takenVersion(ticket), item), record);

/**
 * What is left for the tickets that are on the board.
 * @type {(record: PortionCount) => number}
 */
export const leftAfterCloses = ({ count = 0, closed }) => count - sum(Object.values(closed));

/**
 * How many portions of a dish are left, or undefined if it has no limit. The number is negative
 * where more were accepted than there are.
 * @type {(board: Board, item: string) => number | undefined}
 */
export function portionsLeft(board, item) {
  const record = board.portions[item];
  if (record?.count === undefined) return undefined;
  const used = shownTickets(board).map((ticket) => usedBy(ticket, item, record));
  return leftAfterCloses(record) - sum(used);
}

/**
 * Records how many portions staff have counted, not including those of orders that are accepted
 * already.
 * @type {(board: Board, item: string, count: number | undefined, now: number) => Board}
 */
export function withPortions(board, item, count, now) {
  const stamp = nextStamp(board.portions[item]?.stamp, now);
  // An order that was done long ago needs no mention, which keeps the record small.
  const isRecent = (/** @type {Verdict} */ verdict) =>
    verdict.state !== "done" || now - verdict.stamp < HOUR;
  const held = shownTickets(board)
    .filter(({ mark }) => count !== undefined && isRecent(verdictOf(mark)))
    .map((ticket) => [keyOf(ticket), portionsIn(takenVersion(ticket), item)])
    .filter(([, portions]) => portions);
  const record = { stamp, count, held: Object.fromEntries(held), closed: {} };
  return { ...board, portions: { ...board.portions, [item]: record } };
}

/**
 * A closed ticket forgets its dishes, so each count notes what that ticket had used.
 * Every board does this for itself, since a board of the last release may have closed the day.
 * @type {(before: Board, after: Board) => Board}
 */
export function keepingPortions(before, after) {
  const counted = limitedDishes(after);
  if (!counted.length) return after;
  const gone = shownTickets(before).filter(
    ({ mark }) => after.tickets[mark.id]?.mark.closedAt && verdictOf(mark).state !== "declined",
  );
  if (!gone.length) return after;
  const records = counted.map(([item, record]) => {
    const used = gone.map((ticket) => [keyOf(ticket), usedBy(ticket, item, record)]);
    const closed = Object.fromEntries(used.filter(([, portions]) => portions));
    return [item, mergedCounts(record, { ...record, closed })];
  });
  return { ...after, portions: { ...after.portions, ...Object.fromEntries(records) } };
}

import { nextStamp } from "../../core/relay/clock.js";
import { share, sum } from "../../core/rules/rounding.js";
import { dueFor } from "../../core/rules/totals.js";
import { verdictOf } from "./marks.js";
import { moved, paid, paymentOf } from "./moves.js";
import {
  earliestFirst,
  hasRightFigures,
  shownTickets,
  shownVersion,
  totalWithTip,
  withMarkFields,
} from "./tickets.js";

// A table's bill is not stored. It is the table's unpaid rounds, and settling marks each of them.
// So a round that arrives in the meantime stays unpaid, and no round can count twice.

/** @type {(ticket: Ticket) => Settlement[]} */
export const settlementsOf = ({ mark }) =>
  (mark.settlements ?? []).filter(({ undoneAt }) => !undoneAt);

/**
 * What staff have noted as taken for an order, before any refund or rounding of cash.
 * @type {(ticket: Ticket) => number | undefined}
 */
export function amountTaken(ticket) {
  const { way = "", due } = ticket.mark.payment ?? {};
  return settlementsOf(ticket)[0]?.due ?? (["cash", "card"].includes(way) ? due : undefined);
}

/**
 * What is still owed where an order grew on one board while another took its payment.
 * @type {(ticket: Ticket) => number}
 */
export function amountShort(ticket) {
  const version = shownVersion(ticket);
  const taken = amountTaken(ticket);
  return version?.amendment && taken !== undefined ? Math.max(totalWithTip(version) - taken, 0) : 0;
}

/**
 * Whether a round is settled, or has its own way of paying. A round that the guest pays ahead is
 * checked on its own ticket.
 * @type {(ticket: Ticket) => boolean}
 */
const isOffTheBill = (ticket) => settlementsOf(ticket).length > 0 || paymentOf(ticket) !== "";

/**
 * The table that a version is for. A ticket of the last release has it only within its place, such
 * as "Table 7".
 * @type {(version: Version, say: Catalog["say"]) => string}
 */
function tableOf({ table, place }, say) {
  const [before, after] = say("Table {number}").split("{number}");
  return table ?? place.slice(before.length, place.length - (after?.length ?? 0));
}

/** @type {(board: Board, say: Catalog["say"]) => TableBill[]} */
export function tableBills(board, say) {
  const unpaid = shownTickets(board).filter(
    (ticket) =>
      shownVersion(ticket).mode === "table" &&
      verdictOf(ticket.mark).state !== "declined" &&
      !isOffTheBill(ticket),
  );
  /** @type {Map<string, TableBill>} */
  const bills = new Map();
  for (const ticket of unpaid.sort(earliestFirst)) {
    const version = shownVersion(ticket);
    const table = tableOf(version, say);
    const bill = bills.get(table) ?? { table, place: version.place, rounds: [], waiting: [] };
    const isFixed = verdictOf(ticket.mark).state !== "new" && hasRightFigures(ticket);
    (isFixed ? bill.rounds : bill.waiting).push(ticket);
    bills.set(table, bill);
  }
  return [...bills.values()]
    .filter(({ rounds }) => rounds.length)
    .sort((a, b) => a.table.localeCompare(b.table, undefined, { numeric: true }));
}

/** @type {(rounds: Ticket[]) => number} */
export const totalOfRounds = (rounds) => sum(rounds.map(shownVersion).map(totalWithTip));

/**
 * What some rounds cost in cash. Each is a sale of its own and is rounded by itself, as in the
 * close and the report.
 * @type {(rounds: Ticket[]) => number}
 */
export const cashForRounds = (rounds) =>
  sum(rounds.map(shownVersion).map((round) => dueFor(totalWithTip(round), round.figures.cashStep)));

/**
 * Divides a total evenly to the cent: how many guests pay which amount, the higher first.
 * @type {(total: number, guests: number) => {count: number, amount: number}[]}
 */
export function evenShares(total, guests) {
  const shares = share(total, Array(guests).fill(1));
  return [...new Set(shares)].map((amount) => ({
    count: shares.filter((other) => other === amount).length,
    amount,
  }));
}

/**
 * Notes that these rounds are paid. One that is ready is then done. One that is still being cooked
 * stays in front of the cook.
 * @param {Board} board
 * @param {string[]} ids
 * @param {string} way Empty in a shop that records no payments.
 * @param {number} now
 * @returns {Board}
 */
export function settled(board, ids, way, now) {
  let next = board;
  for (const id of ids) {
    const ticket = board.tickets[id];
    if (!ticket?.versions.length || isOffTheBill(ticket)) continue;
    const stamp = nextStamp(paymentNewsOf(ticket)?.stamp, now);
    const due = totalWithTip(shownVersion(ticket));
    next = withMarkFields(next, id, { settlements: [{ stamp, due }] });
    if (way) next = paid(next, id, way, now);
    if (verdictOf(ticket.mark).state === "ready") next = moved(next, id, { state: "done" }, now);
  }
  return next;
}

/**
 * Puts rounds back on their table's bill.
 * @type {(board: Board, ids: string[], now: number) => Board}
 */
export function unsettled(board, ids, now) {
  let next = board;
  for (const ticket of ids.flatMap((id) => board.tickets[id] ?? [])) {
    const { id, payment } = ticket.mark;
    const undone = settlementsOf(ticket).map((settlement) => ({
      ...settlement,
      undoneAt: nextStamp(settlement.stamp, now),
    }));
    if (undone.length) next = withMarkFields(next, id, { settlements: undone });
    if (payment?.way) next = paid(next, id, "", now);
  }
  return next;
}

/**
 * What a guest is told of a round's payment. It is undefined until staff have noted one.
 * @type {(ticket: Ticket) => Answer["settled"]}
 */
export function paymentNewsOf(ticket) {
  const { settlements = [], payment } = ticket.mark;
  const stamps = settlements.map(({ stamp, undoneAt = stamp }) => undoneAt);
  if (payment && shownVersion(ticket)?.mode === "table") stamps.push(payment.stamp);
  const isPaid = settlementsOf(ticket).length > 0 || ["cash", "card"].includes(payment?.way ?? "");
  if (!stamps.length) return undefined;
  const stamp = Math.max(...stamps);
  return amountShort(ticket) ? { isPaid: false, stamp: stamp + 1 } : { isPaid, stamp };
}

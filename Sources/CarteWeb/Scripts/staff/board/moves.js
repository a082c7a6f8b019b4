import { nextStamp } from "../../core/relay/clock.js";
import { MINUTE, wallAt, wallFromISO, wallToISO } from "../../core/rules/hours.js";
import { agreedIn, earlierVerdict, standingChange, verdictOf } from "./marks.js";
import { instantOf } from "./pricing.js";
import {
  hasRightFigures,
  pricedAt,
  shownVersion,
  standingVersion,
  totalWithTip,
  withMarkFields,
  withTickets,
} from "./tickets.js";

// What staff do. Each move gives the changes to a ticket's verdict.

/**
 * The changes to a verdict. A move with `pricing` accepts the order at those figures.
 * @typedef {Partial<Verdict> & {state: TicketState, pricing?: OrderPricing}} Move
 */

/** @type {Partial<Record<TicketState, TicketState>>} */
const NEXT = { new: "accepted", accepted: "ready", ready: "done" };

/**
 * The time that the kitchen has given an order, if it has. A customer's change doesn't undo a
 * delay.
 * @type {(ticket: Ticket) => string | undefined}
 */
function promisedTime(ticket) {
  const earlier = earlierVerdict(ticket.mark)?.time ?? "";
  const isStillLater = earlier > (shownVersion(ticket)?.due ?? "");
  return verdictOf(ticket.mark).time ?? (isStillLater ? earlier : undefined);
}

/**
 * When an order is wanted, by the shop's clock.
 * @type {(ticket: Ticket) => number}
 */
export const dueOf = (ticket) => wallFromISO(promisedTime(ticket) ?? shownVersion(ticket).due);

/**
 * When an order is wanted, as an instant. Real minutes can be counted from it when the clocks
 * change.
 * @type {(ticket: Ticket, timeZone: string | undefined) => number}
 */
export function dueInstant(ticket, timeZone) {
  const version = shownVersion(ticket);
  const { dueAt } = version;
  const isAsOrdered = promisedTime(ticket) === undefined && dueAt !== undefined;
  return isAsOrdered ? dueAt : instantOf(dueOf(ticket), timeZone, dueAt ?? pricedAt(version));
}

/**
 * The move that accepts an order with a later time, or delays an accepted one.
 * @type {(ticket: Ticket, minutes: number, now: number, timeZone: string | undefined) => Move}
 */
export const delaying = (ticket, minutes, now, timeZone) => ({
  state: "accepted",
  time: wallToISO(wallAt(Math.max(dueInstant(ticket, timeZone), now) + minutes * MINUTE, timeZone)),
});

/**
 * The move that accepts a new order at the lower total that its customer was shown, if there is
 * one.
 * @type {(ticket: Ticket) => Move | undefined}
 */
export function honouring(ticket) {
  const version = standingVersion(ticket);
  const isNew = verdictOf(ticket.mark).state === "new";
  if (!version?.asQuoted || !isNew || totalWithTip(version) <= totalWithTip(version.asQuoted))
    return undefined;
  return { state: "accepted", pricing: version.asQuoted };
}

/**
 * The move that sends a delivery off. Its state stays "ready", since the last release knows no
 * other.
 * @type {Move}
 */
export const SENDING_OFF = { state: "ready", isOnItsWay: true };

/**
 * Refuses a change, and goes on with the order as it was.
 * @type {(ticket: Ticket) => Move | undefined}
 */
export function keepingEarlier({ mark }) {
  const earlier = earlierVerdict(mark);
  return earlier && { state: earlier.state, time: earlier.time, keeps: standingChange(earlier) };
}

/**
 * The move that declines an order. If it was handed over already, only the change is refused.
 * @type {(ticket: Ticket, reason: string | undefined, cause: string | undefined) => Move | undefined}
 */
export const declining = (ticket, reason, cause) =>
  earlierVerdict(ticket.mark)?.state === "done"
    ? keepingEarlier(ticket)
    : { state: "declined", reason, cause };

/**
 * The move that undoes the last step. An order with a refund has none, since a refund is final.
 * @type {(ticket: Ticket) => Move | undefined}
 */
export function undoing(ticket) {
  const { mark } = ticket;
  if (shownVersion(ticket)?.amendment?.refunded) return undefined;
  const { state, keeps, isOnItsWay } = verdictOf(mark);
  const isRefusal = keeps !== undefined && state === earlierVerdict(mark)?.state;
  if (state === "done" && !isRefusal) return { state: "ready" };
  if (state === "ready" && isOnItsWay) return { state: "ready", isOnItsWay: undefined };
  if (state === "ready" && !isRefusal) return { state: "accepted" };
  return { state: "new", time: undefined, keeps: undefined, agreed: undefined };
}

/** @type {(pricing: OrderPricing) => Verdict["agreed"]} */
const agreeing = (pricing) => ({
  change: pricing.change,
  digest: pricing.digest,
  due: totalWithTip(pricing),
  unpriced: pricing.unpriced,
});

/**
 * The figures that a verdict agrees to. Accepting an order fixes the figures that the board shows,
 * and no later menu changes them.
 * @type {(ticket: Ticket, verdict: Verdict) => Verdict["agreed"]}
 */
function agreedWith(ticket, verdict) {
  const verdicts = [...ticket.mark.verdicts.slice(0, -1), verdict];
  const known = agreedIn(verdicts);
  if (["new", "declined"].includes(verdict.state)) return known;
  const version = standingVersion({ ...ticket, mark: { ...ticket.mark, verdicts } });
  if (version?.amendment) return agreeing(version);
  if (known) return known;
  const isFirstWord = verdictOf(ticket.mark).state === "new" && verdict.keeps === undefined;
  return version && (isFirstWord || hasRightFigures(ticket)) ? agreeing(version) : undefined;
}

/** @type {(board: Board, id: string, move: Move, now: number) => Board} */
export function moved(board, id, { pricing, ...move }, now) {
  const ticket = board.tickets[id];
  const { reason, cause, isQuiet, ...before } = verdictOf(ticket.mark);
  // Between two boards' steps forward, the further one counts. Any other step has to outrank them.
  const isForward = NEXT[before.state] === move.state || move.isOnItsWay === true;
  /** @type {Verdict} */
  const verdict = {
    ...before,
    time: promisedTime(ticket),
    ...move,
    round: before.round + (isForward ? 0 : 1),
    stamp: nextStamp(before.stamp, now),
  };
  if (!["ready", "done"].includes(verdict.state)) verdict.isOnItsWay = undefined;
  verdict.agreed = pricing ? agreeing(pricing) : agreedWith(ticket, verdict);
  return withTickets(board, [
    { mark: { id, verdicts: [verdict] }, versions: [], pricings: pricing && [pricing] },
  ]);
}

/**
 * Notes that staff have told the customer of a refusal.
 * @type {(board: Board, id: string) => Board}
 */
export const told = (board, id) =>
  withMarkFields(board, id, { toldOf: verdictOf(board.tickets[id].mark).stamp });

/**
 * How an order is paid, as far as anyone has said.
 * @type {(ticket: Ticket) => string}
 */
export const paymentOf = (ticket) => ticket.mark.payment?.way ?? shownVersion(ticket).paysBy ?? "";

/** @type {(board: Board, id: string, way: string, now: number) => Board} */
export function paid(board, id, way, now) {
  const stamp = nextStamp(board.tickets[id].mark.payment?.stamp, now);
  const version = shownVersion(board.tickets[id]);
  const due = version && totalWithTip(version) + (version.amendment?.refunded ?? 0);
  return withMarkFields(board, id, { payment: { way, stamp, due } });
}

/** @type {(board: Board, name: string, value: number, now: number) => Board} */
export function withSetting(board, name, value, now) {
  const stamp = nextStamp(board.settings[name]?.[1], now);
  return { ...board, settings: { ...board.settings, [name]: [value, stamp] } };
}

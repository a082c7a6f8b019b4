// Which of Stripe's Checkout Sessions pay for which ticket, and when it is worth asking for them.
import { HOUR, MINUTE } from "../../core/rules/hours.js";
import { inDecimals } from "../../core/rules/payment.js";
import { isFinished, verdictOf } from "./marks.js";
import { paid, paymentOf } from "./moves.js";
import { pricedAt, shownTickets, shownVersion, withMarkFields } from "./tickets.js";

/** The board's clock may be this far ahead of Stripe's. */
const CLOCK_TOLERANCE = 10 * MINUTE;
/**
 * An order's link may be opened this long after it was paid. That is less than the week for which a
 * cleared ticket still shows which payments it has used.
 */
const OLDEST_LINK = 6 * 24 * HOUR;

/**
 * How long to wait between two requests to Stripe, by how long the latest order has waited. Stripe
 * limits reads, and most customers pay within minutes.
 * @type {[upTo: number, pause: number][]}
 */
const PACE = [
  [10 * MINUTE, 5000],
  [2 * HOUR, MINUTE],
];
const SLOWEST_PACE = 15 * MINUTE;

/**
 * The earliest instant at which a payment can be for this order. The customer writes the order's
 * own time, so that time is trusted only as far as it agrees with the order's arrival.
 * @type {(ticket: Ticket) => number}
 */
export function payableFrom({ versions, mark }) {
  const starts = versions.map((version) => {
    const at = pricedAt(version);
    const { placedAt = at, isByLink } = version;
    const arrival = isByLink ? at : at - (mark.delay ?? 0) * 1000;
    return Math.max(
      Math.min(placedAt, arrival),
      arrival - (isByLink ? OLDEST_LINK : CLOCK_TOLERANCE),
    );
  });
  return Math.min(...starts);
}

/**
 * What Stripe has taken for a ticket, and what is due, both in the units of `way`.
 * Where two boards gave one payment to different tickets, it counts for the one with the lower id.
 * @type {(board: Board, ticket: Ticket, way: WayToPay) => {taken: number, due: number}}
 */
export function balanceOf(board, ticket, way) {
  const { total, tip, money } = shownVersion(ticket).figures;
  const own = (ticket.mark.receipts ?? []).filter(
    ({ id, currency }) =>
      currency === money.code &&
      !Object.values(board.tickets).some(({ mark }) => mark.id < ticket.mark.id && holds(mark, id)),
  );
  return {
    taken: own.reduce((sum, { amount }) => sum + amount, 0),
    due: inDecimals(total + tip, money.decimals, way.decimals),
  };
}

/** @type {(mark: Mark, session: string) => boolean} */
const holds = ({ receipts = [] }, session) => receipts.some(({ id }) => id === session);

/** @type {(board: Board, ticket: Ticket, way: WayToPay) => boolean} */
function isOwing(board, ticket, way) {
  const { taken, due } = balanceOf(board, ticket, way);
  return taken < due;
}

/** @type {(way: string | undefined, ways: WayToPay[]) => boolean} */
export const isStripe = (way, ways) => ways.some(({ name }) => name === way);

/**
 * Whether an order is to be paid through Stripe, and isn't yet. One that is done is asked about a
 * last time, unless staff have since said how it was paid.
 * @type {(board: Board, ticket: Ticket, ways: WayToPay[]) => boolean}
 */
export function isWaiting(board, ticket, ways) {
  const { state, stamp } = verdictOf(ticket.mark);
  const isUnsettled = state === "done" && (ticket.mark.payment?.stamp ?? 0) <= stamp;
  return (
    (!isFinished(ticket.mark) || isUnsettled) &&
    isStripe(paymentOf(ticket), ways) &&
    isOwing(board, ticket, ways[0])
  );
}

/** @type {(board: Board, ways: WayToPay[]) => Ticket[]} */
export const waitingTickets = (board, ways) =>
  shownTickets(board).filter((ticket) => isWaiting(board, ticket, ways));

/**
 * How long to wait before asking again. Whatever staff do with a ticket brings the quick pace back.
 * @type {(waiting: Ticket[], now: number) => number}
 */
export function pauseFor(waiting, now) {
  const moments = waiting.flatMap((ticket) => [
    pricedAt(shownVersion(ticket)),
    verdictOf(ticket.mark).stamp,
    ticket.mark.payment?.stamp ?? 0,
  ]);
  const waited = now - Math.max(...moments);
  return PACE.find(([upTo]) => waited <= upTo)?.[1] ?? SLOWEST_PACE;
}

/** @type {(session: StripeSession, ticket: Ticket) => boolean} */
export const isAbout = (session, ticket) =>
  session.client_reference_id === shownVersion(ticket).reference &&
  session.created * 1000 >= Math.floor(payableFrom(ticket) / 1000) * 1000;

/**
 * Whether real money has come, in the order's currency.
 * @type {(session: StripeSession, ticket: Ticket) => boolean}
 */
export const counts = (session, ticket) =>
  session.payment_status === "paid" &&
  session.livemode === true &&
  Number.isSafeInteger(session.amount_total) &&
  session.currency?.toUpperCase() === shownVersion(ticket).figures.money.code;

/**
 * Gives each new payment to one ticket. A customer can reuse a reference, so of several tickets it
 * goes to an open one that still owes, and among those to the one that came first.
 * @param {Board} board
 * @param {StripeSession[]} sessions
 * @param {WayToPay[]} ways The ways to pay that Stripe confirms.
 * @param {number} now
 * @returns {Board}
 */
export function withSessions(board, sessions, ways, now) {
  let next = board;
  for (const session of [...sessions].sort((a, b) => a.created - b.created)) {
    if (Object.values(next.tickets).some(({ mark }) => holds(mark, session.id))) continue;
    /** @type {(ticket: Ticket) => number} */
    const rank = (ticket) =>
      Number(isFinished(ticket.mark)) + Number(!isOwing(next, ticket, ways[0]));
    const [ticket] = shownTickets(next)
      .filter((candidate) => isAbout(session, candidate) && counts(session, candidate))
      .sort((a, b) => rank(a) - rank(b) || pricedAt(a.versions[0]) - pricedAt(b.versions[0]));
    if (!ticket) continue;
    const { id } = ticket.mark;
    const currency = shownVersion(ticket).figures.money.code;
    const receipts = [{ id: session.id, amount: session.amount_total ?? 0, currency }];
    next = withMarkFields(next, id, { receipts });
    // What staff have noted stays, since they may have taken cash as well.
    const isNoted = isStripe(paymentOf(ticket), ways) || ticket.mark.payment?.way;
    if (!isNoted && !isOwing(next, next.tickets[id], ways[0]))
      next = paid(next, id, ways[0].name, now);
  }
  return next;
}

/**
 * Clears the way of paying of each order that was done before Stripe was asked and is not paid in
 * full. The close then doesn't count it as paid through Stripe.
 * @type {(board: Board, ways: WayToPay[], askedAt: number, now: number) => Board}
 */
export const withoutUnpaid = (board, ways, askedAt, now) =>
  waitingTickets(board, ways)
    .filter(({ mark }) => isFinished(mark) && verdictOf(mark).stamp <= askedAt)
    .reduce((next, { mark }) => paid(next, mark.id, "", now), board);

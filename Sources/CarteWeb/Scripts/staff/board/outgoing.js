import { effectOf, settingIn, settingsInForce } from "../../core/relay/notices.js";
import { HOUR } from "../../core/rules/hours.js";
import { sum } from "../../core/rules/rounding.js";
import { amendedBillOf } from "./answers.js";
import { agreedIn, firstPriced, isFinished, verdictOf } from "./marks.js";
import { RECORD_KINDS, sharedRecords } from "./record-kinds.js";
import { isDeclinedForLater, isIncomplete, pricingOf, standingVersion } from "./tickets.js";

// What a board has to say follows from what it knows and what the relay has been told.

/**
 * About this many bytes of news fit in one message. An answer to a customer takes `ANSWER_SIZE` of
 * them.
 */
const MESSAGE_SIZE = 2750;
const ANSWER_SIZE = 210;
/** "Done" waits this long to share another message, which saves a quarter of a night's messages. */
const DONE_DELAY = 3 * 60_000;
/** The relay forgets after twelve hours, so what must last is repeated after this long. */
const REPEAT_INTERVAL = 6 * HOUR;
/** A notice expires before the relay forgets it, and so before any later one that undoes it. */
const NOTICE_LIFETIME = 11 * HOUR;

/**
 * @typedef {object} Plan
 * @property {Ticket[]} tickets
 * @property {BoardNews} news
 */

/** @type {(first: unknown, second: unknown) => boolean} */
const differ = (first, second) => JSON.stringify(first) !== JSON.stringify(second);

/**
 * Whether staff have decided something that the relay hasn't been told.
 * @type {(ticket: Ticket) => boolean}
 */
function hasUntoldVerdict({ mark, relayed }) {
  // A verdict on an earlier change counts too: other boards must know that the order was taken on.
  const isUntold = (/** @type {Verdict} */ verdict) =>
    (relayed?.verdicts ?? []).every((told) => differ(verdict, told));
  const decided = mark.verdicts.filter(({ stamp, isQuiet }) => stamp > 0 && !isQuiet);
  return !relayed?.closedAt && decided.some(isUntold);
}

/** @type {(ticket: Ticket) => boolean} */
const isAskedAfterClose = ({ mark, askedAt = 0, relayedAt = 0 }) =>
  askedAt > relayedAt && mark.verdicts.length > 0;

/**
 * The tickets of a bulletin whose customers it answers.
 * @type {(tickets: Ticket[]) => Ticket[]}
 */
export const answeredTickets = (tickets) =>
  tickets.filter(
    (ticket) =>
      ticket.owner &&
      (!ticket.mark.closedAt || hasUntoldVerdict(ticket) || isAskedAfterClose(ticket)),
  );

/**
 * Whether the ticket has a version that other boards can't have had from the relay: one that came
 * by a link, or that staff have entered or changed.
 * @type {(ticket: Ticket) => boolean}
 */
const hasUntoldVersion = ({ versions, relayed }) =>
  versions.some(({ isByLink, amendment, change, at, digest }) => {
    if (!amendment) return isByLink && change > verdictOf(relayed).change;
    const told = relayed?.amended?.[change];
    return !told || firstPriced(told, { change, at, digest }) !== told;
  });

/**
 * Whether a table has a payment that the relay hasn't been told. This can't wait, since another
 * board would ask for money that has been paid.
 * @type {(ticket: Ticket) => boolean}
 */
const hasUntoldTablePayment = ({ mark, relayed, versions }) =>
  versions[0]?.mode === "table" &&
  (differ(mark.settlements, relayed?.settlements) || differ(mark.payment, relayed?.payment));

/**
 * Whether a tap of the staff's has yet to go out.
 * @type {(ticket: Ticket) => boolean}
 */
function hasUntoldTap(ticket) {
  const { mark, relayed } = ticket;
  if (mark.closedAt) return !relayed?.closedAt;
  // Until the order is done, a payment is sent with the next verdict.
  const hasNewPayment = verdictOf(mark).state === "done" && differ(mark.payment, relayed?.payment);
  return (
    hasUntoldVerdict(ticket) ||
    hasNewPayment ||
    hasUntoldVersion(ticket) ||
    hasUntoldTablePayment(ticket)
  );
}

/**
 * From when a ticket's untold taps can wait no longer. Only the last step may wait, and only after
 * the customer has heard that the order is ready.
 * @type {(ticket: Ticket) => number}
 */
function urgentFrom(ticket) {
  const { mark, relayed } = ticket;
  if (hasUntoldVersion(ticket) || hasUntoldTablePayment(ticket)) return 0;
  const [latest, told] = [verdictOf(mark), verdictOf(relayed)];
  const isLastStep =
    latest.state === "done" &&
    ["ready", "done"].includes(told.state) &&
    latest.change === told.change &&
    latest.round === told.round;
  if (mark.closedAt || !isLastStep || mark.asked !== relayed?.asked) return 0;
  return (told.state === "done" ? (mark.payment?.stamp ?? 0) : latest.stamp) + DONE_DELAY;
}

/**
 * Whether a tap of the staff's must go out now. One that lies in the future was made by a wrong
 * clock.
 * @type {(ticket: Ticket, now: number) => boolean}
 */
export const isUrgent = (ticket, now) =>
  hasUntoldTap(ticket) && (urgentFrom(ticket) <= now || urgentFrom(ticket) > now + 2 * DONE_DELAY);

/**
 * When the first of the taps that wait to share a message must be sent alone. It is Infinity if
 * none waits.
 * @type {(board: Board) => number}
 */
export const endOfWaiting = ({ tickets }) =>
  Math.min(...Object.values(tickets).filter(hasUntoldTap).map(urgentFrom));

/** @type {(ticket: Ticket, now: number) => boolean} */
function isWorthSaying(ticket, now) {
  const { mark, versions, relayed, relayedAt = 0 } = ticket;
  if (!versions.length) return isAskedAfterClose(ticket);
  const isNews =
    differ(verdictOf(mark), verdictOf(relayed)) ||
    mark.asked !== relayed?.asked ||
    differ(mark.receipts, relayed?.receipts) ||
    mark.priced?.digest !== relayed?.priced?.digest;
  const mustLast = !isFinished(mark) || isDeclinedForLater(ticket, now);
  return isNews || (mustLast && now - relayedAt > REPEAT_INTERVAL);
}

/**
 * The accepted figures, while the relay has yet to hear of them. A board that prices the order
 * later then needs no other board to be awake.
 * @type {(ticket: Ticket) => OrderPricing | undefined}
 */
function untoldPricing(ticket) {
  const digest = agreedIn(ticket.mark.verdicts)?.digest;
  if (digest === undefined || digest === agreedIn(ticket.relayed?.verdicts ?? [])?.digest)
    return undefined;
  const version = standingVersion(ticket);
  // An amendment travels whole.
  return version?.digest === digest && !version.amendment ? pricingOf(version) : undefined;
}

/** @type {(ticket: Ticket) => number} */
const sizeOf = (ticket) =>
  JSON.stringify([markToSend(ticket), untoldPricing(ticket), amendedBillOf(ticket)]).length +
  (ticket.mark.closedAt ? 0 : ANSWER_SIZE);

/**
 * As many of the candidates as fit into the messages that `others` need anyway.
 * @type {(candidates: Ticket[], others: Ticket[]) => Ticket[]}
 */
function fittingBeside(candidates, others) {
  const taken = sum(others.map(sizeOf));
  let room = Math.max(Math.ceil(taken / MESSAGE_SIZE), 1) * MESSAGE_SIZE - taken;
  return candidates.filter((ticket, index) => {
    const size = sizeOf(ticket);
    const isTaken = size <= room || (index === 0 && !others.length);
    // A ticket that is too large takes no room, so that it doesn't hold up the smaller ones after it.
    if (isTaken) room -= size;
    return isTaken;
  });
}

/**
 * The mark to send for a ticket. A cleared order's says only that it is cleared, which is all that
 * other boards need.
 * @type {(ticket: Ticket) => Mark}
 */
const markToSend = ({ mark }) =>
  mark.closedAt ? { id: mark.id, verdicts: [], closedAt: mark.closedAt } : mark;

/**
 * The shared records that the relay hasn't been told. A kind that this version doesn't know is
 * passed on only to a board that asks.
 * @type {(board: Board, requests: Requests) => BoardRecords | undefined}
 */
export const untoldRecords = (board, { toldRecords }) =>
  sharedRecords(
    board,
    (name, id) =>
      name in RECORD_KINDS && toldRecords.get(`${name}/${id}`) !== JSON.stringify(board[name][id]),
  );

/**
 * Plans the next bulletin. What staff did is sent at once. All else is added where there is room,
 * or is sent alone only if `mayVolunteer` is set. So a flood of orders can't spend the messages
 * that staff need.
 * @param {Board} board
 * @param {Requests} requests
 * @param {number} now
 * @param {boolean} mayVolunteer
 * @param {boolean} [isLeaving] Whether the page may be about to close, so that nothing can wait.
 * @returns {Plan | undefined}
 */
export function nextBulletin(board, requests, now, mayVolunteer, isLeaving = false) {
  const all = Object.values(board.tickets);
  const tapped = all.filter(hasUntoldTap);
  const urgent = tapped.filter((ticket) => isLeaving || isUrgent(ticket, now));
  const untold = untoldRecords(board, requests);
  const isAutomatic = !urgent.length && !untold;
  if (isAutomatic && !mayVolunteer) return undefined;

  // The latest orders come first, since their customers are still waiting.
  const worthSaying = all
    .filter((ticket) => !tapped.includes(ticket))
    .filter((ticket) => isWorthSaying(ticket, now) || requests.repeats.has(ticket.mark.id))
    .sort((a, b) => (b.mark.asked ?? 0) - (a.mark.asked ?? 0));
  const hasOtherCause = !isAutomatic || worthSaying.length > 0;
  const waitingForRide = hasOtherCause ? tapped.filter((ticket) => !urgent.includes(ticket)) : [];
  const riders = fittingBeside(
    [...worthSaying.slice(0, 1), ...waitingForRide, ...worthSaying.slice(1)],
    urgent,
  );
  const tickets = [...urgent, ...riders];
  const fullTickets = urgent.filter(hasUntoldVersion);
  /** @type {BoardNews} */
  const news = { marks: tickets.map(markToSend), wholes: [], wants: [], isAutomatic };
  const pricings = tickets
    .filter((ticket) => !fullTickets.includes(ticket))
    .map((ticket) => [ticket.mark.id, untoldPricing(ticket)])
    .filter(([, pricing]) => pricing);
  if (pricings.length) news.pricings = Object.fromEntries(pricings);
  news.records = isAutomatic && requests.records ? sharedRecords(board, () => true) : untold;
  if (isAutomatic) {
    const lacking = all.filter(
      (ticket) => isIncomplete(ticket) && !requests.wanted.has(ticket.mark.id),
    );
    const asked = all.find(
      ({ mark, versions }) => versions.length && requests.fullTickets.has(mark.id),
    );
    const uncleared = all.filter(({ mark }) => !mark.closedAt);
    news.wants = lacking.map(({ mark }) => mark.id);
    if (requests.hello) news.hello = uncleared.map(({ mark }) => mark.id);
    if (asked && !riders.length) fullTickets.push(asked);
  }
  news.wholes = fullTickets.map(({ mark, versions, owner, pricings }) => ({
    mark,
    versions,
    owner,
    pricings,
  }));
  const isEmpty =
    !tickets.length && !fullTickets.length && !news.wants.length && !news.hello && !news.records;
  return isEmpty ? undefined : { tickets, news };
}

/**
 * Whether the relay's notices differ from the board's settings, or will soon expire.
 * @type {(settings: NoticeSettings, heard: KitchenNotice[], now: number) => boolean}
 */
export const needsNotice = (settings, heard, now) =>
  [now, now + NOTICE_LIFETIME - REPEAT_INTERVAL].some(
    (moment) => effectOf(settingsInForce(heard, moment)) !== effectOf(settings),
  );

/**
 * Makes the notice for the board's settings. It includes a setting that was turned off for as long
 * as an earlier notice could still say that it is on.
 * @type {(settings: NoticeSettings, heard: KitchenNotice[], now: number) => KitchenNotice}
 */
export function noticeOf(settings, heard, now) {
  const inForce = settingsInForce(heard, now);
  const relevant = Object.entries(settings).filter(
    ([name, [value, stamp]]) => value || settingIn(inForce, name) || now - stamp < NOTICE_LIFETIME,
  );
  return { until: now + NOTICE_LIFETIME, settings: Object.fromEntries(relevant) };
}

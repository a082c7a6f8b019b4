import { HOUR, MINUTE, wallFromISO } from "../../core/rules/hours.js";
import * as marks from "./marks.js";
import { either, withUnknownFields } from "./merging.js";

/** How long a customer's details are kept after their order is finished. */
export const ERASURE_HOURS = 12;
/** A cleared order is remembered this long, so that its link or a replay can't bring it back. */
const RETENTION = 7 * 24 * HOUR;
/**
 * The customer of an order that is due within this time hears the answer by the relay or by a call.
 */
const SOON = 4 * HOUR;
const MOST_PRICINGS = 4;

/** @type {(ticket: any) => ticket is Ticket} */
export const isTicket = (ticket) =>
  typeof ticket?.mark?.id === "string" &&
  Array.isArray(ticket.mark.verdicts) &&
  Array.isArray(ticket.versions) &&
  ticket.versions.every((/** @type {any} */ version) => version?.figures?.money);

/** @type {(ticket: Ticket, change: number | undefined) => Version | undefined} */
export const versionAt = (ticket, change) =>
  ticket.versions.find((version) => version.change === change);

/**
 * The version to be cooked and charged, with the figures that were accepted on any board. It is
 * undefined while only another board has that version.
 * @type {(ticket: Ticket) => Version | undefined}
 */
export function standingVersion(ticket) {
  const version = versionAt(ticket, marks.standingChange(marks.verdictOf(ticket.mark)));
  if (version?.amendment) return version;
  const digest = ticket.pricings && marks.agreedIn(ticket.mark.verdicts)?.digest;
  const agreed = ticket.pricings?.find((pricing) => pricing.digest === digest);
  return version && agreed ? { ...version, ...pricingOf(agreed) } : version;
}

/** @type {(pricing: OrderPricing) => OrderPricing} */
export const pricingOf = ({ change, digest, purchase, figures, unpriced, amendment }) => ({
  change,
  digest,
  purchase,
  figures,
  unpriced,
  amendment,
});

/** @type {(version: Version) => PriceClaim} */
export const claimOf = ({ change, at, digest }) => ({ change, at, digest });

/**
 * When a board first priced this change of the order.
 * @type {(version: Version) => number}
 */
export const pricedAt = ({ amendment, at }) => amendment?.pricedAt ?? at;

/** @type {(ticket: Ticket) => number} */
export const arrivalOf = ({ mark, versions }) => mark.arrivedAt ?? pricedAt(versions[0]);

/**
 * Compares tickets by arrival. Ties go by id, so that every board sorts them the same.
 * @type {(first: Ticket, second: Ticket) => number}
 */
export const earliestFirst = (first, second) =>
  arrivalOf(first) - arrivalOf(second) || (first.mark.id < second.mark.id ? -1 : 1);

/** @type {(pricing: OrderPricing) => number} */
export const totalWithTip = ({ figures }) => figures.total + figures.tip;

/** @type {(ticket: Ticket) => Version} */
export const shownVersion = (ticket) =>
  standingVersion(ticket) ?? ticket.versions[ticket.versions.length - 1];

/**
 * The tickets that have something to show.
 * @type {(board: Board) => Ticket[]}
 */
export const shownTickets = ({ tickets }) =>
  Object.values(tickets).filter(({ versions }) => versions.length);

/** @type {(board: Board, state: TicketState) => Ticket[]} */
export const ticketsIn = (board, state) =>
  shownTickets(board).filter(({ mark }) => marks.verdictOf(mark).state === state);

/**
 * Whether this board has the figures that count: those that staff have changed the order to, or
 * else the accepted ones, or else the first board's.
 * @type {(ticket: Ticket) => boolean}
 */
export function hasRightFigures(ticket) {
  const { verdicts, priced } = ticket.mark;
  const version = standingVersion(ticket);
  const amended = marks.amendmentIn(ticket.mark);
  if (amended) return versionAt(ticket, amended.change)?.digest === amended.digest;
  const agreed = marks.agreedIn(verdicts);
  if (!version || agreed) return version?.digest === (agreed?.digest ?? Number.NaN);
  // A board of the last release doesn't say which figures it accepted. If this board's total
  // matches the customer's quote, that board's did too.
  const isAsQuoted = version.quoted === totalWithTip(version);
  return isAsQuoted || priced?.change !== version.change || priced.digest === version.digest;
}

/**
 * Whether another board has what this one needs: the order itself, or other figures for it.
 * @type {(ticket: Ticket) => boolean}
 */
export function isIncomplete(ticket) {
  const { priced, closedAt, verdicts } = ticket.mark;
  if (closedAt || marks.verdictOf(ticket.mark).state === "declined") return false;
  const isNamed = marks.agreedIn(verdicts) || marks.amendmentIn(ticket.mark);
  if (isNamed || !standingVersion(ticket)) return !hasRightFigures(ticket);
  return versionAt(ticket, priced?.change)?.digest !== priced?.digest;
}

/**
 * Whether a declined order is for later, and so keeps its ticket until its time. Its customer's
 * page may be shut for days, so the answer has to be repeated, and staff need the number to call.
 * @type {(ticket: Ticket, now: number) => boolean}
 */
export function isDeclinedForLater(ticket, now) {
  const { state, stamp, isQuiet } = marks.verdictOf(ticket.mark);
  if (state !== "declined" || !stamp || isQuiet) return false;
  if (ticket.mark.isWithdrawn || !ticket.versions.length) return false;
  const { due, dueAt = wallFromISO(due) * MINUTE } = shownVersion(ticket);
  return dueAt - stamp > SOON && now < dueAt;
}

/**
 * Of two versions of one change, the one with the first board's figures. A board that came to the
 * same figures later has them under its own, later time.
 * @type {(first: Version, second: Version, mark: Mark) => Version}
 */
function preferredVersion(first, second, { priced }) {
  const claimed = [first, second].filter(({ digest }) => digest === priced?.digest);
  const isPlain = !first.amendment && !second.amendment;
  return isPlain && claimed.length === 1 ? claimed[0] : marks.firstPriced(first, second);
}

/**
 * The versions worth keeping: the latest two, and those that a verdict depends on.
 * @type {(all: Version[], mark: Mark) => Version[]}
 */
function versionsToKeep(all, mark) {
  /** @type {Map<number, Version>} */
  const byChange = new Map();
  for (const version of all) {
    const known = byChange.get(version.change);
    byChange.set(version.change, known ? preferredVersion(known, version, mark) : version);
  }
  const needed = [marks.verdictOf(mark), marks.earlierVerdict(mark) ?? marks.verdictOf(mark)].map(
    marks.standingChange,
  );
  const sorted = [...byChange.values()].sort((a, b) => a.change - b.change);
  return sorted.filter(
    ({ change }, index) => index >= sorted.length - 2 || needed.includes(change),
  );
}

/**
 * The figures that the versions don't hold. They are kept since a verdict that names them may come
 * later.
 * @type {(all: OrderPricing[], versions: Version[], mark: Mark) => OrderPricing[] | undefined}
 */
function otherPricings(all, versions, mark) {
  const named = mark.verdicts.map(({ agreed }) => agreed?.digest);
  const others = all.filter(({ digest }) => !versions.some((version) => version.digest === digest));
  const distinct = [
    ...new Map(others.map((pricing) => [pricing.digest, pricingOf(pricing)])).values(),
  ];
  distinct.sort(
    (a, b) =>
      named.indexOf(b.digest) - named.indexOf(a.digest) ||
      b.change - a.change ||
      (b.amendment?.count ?? 0) - (a.amendment?.count ?? 0) ||
      a.digest - b.digest,
  );
  return distinct.length && !mark.closedAt ? distinct.slice(0, MOST_PRICINGS) : undefined;
}

/**
 * Names an amended version in its mark. A board of the last release passes the version on, but
 * drops the mark's `amended`.
 * @type {(mark: Mark, version: Version) => Mark}
 */
const namingAmendment = (mark, version) =>
  version.amendment
    ? marks.mergedMarks(mark, { ...mark, amended: { [version.change]: claimOf(version) } })
    : mark;

/** @type {(first: Ticket, second: Ticket) => Ticket} */
export function mergedTickets(first, second) {
  const all = [...first.versions, ...second.versions];
  const mark = all.reduce(namingAmendment, marks.mergedMarks(first.mark, second.mark));
  const versions = mark.closedAt ? [] : versionsToKeep(all, mark);
  const merged = {
    mark,
    versions,
    pricings: otherPricings(
      [...all, ...(first.pricings ?? []), ...(second.pricings ?? [])],
      versions,
      mark,
    ),
    askedAt: either(first.askedAt, second.askedAt, Math.max),
    relayed: either(first.relayed, second.relayed, marks.mergedMarks),
    relayedAt: either(first.relayedAt, second.relayedAt, Math.max),
    owner: either(first.owner, second.owner, (a, b) => (b.asked > a.asked ? b : a)),
  };
  return withUnknownFields(merged, first, second);
}

/** @type {(board: Board, news: Ticket[]) => Board} */
export function withTickets(board, news) {
  if (!news.length) return board;
  const tickets = { ...board.tickets };
  for (const ticket of news) {
    tickets[ticket.mark.id] = mergedTickets(tickets[ticket.mark.id] ?? ticket, ticket);
  }
  return { ...board, tickets };
}

/**
 * Merges some fields into a ticket's mark.
 * @type {(board: Board, id: string, fields: Partial<Mark>) => Board}
 */
export const withMarkFields = (board, id, fields) =>
  withTickets(board, [{ mark: { id, verdicts: [], ...fields }, versions: [] }]);

/**
 * Wraps a mark that the relay has as a ticket, ready to be merged.
 * @type {(mark: Mark, at: number) => Ticket}
 */
export const relayedMark = (mark, at) => ({ mark, versions: [], relayed: mark, relayedAt: at });

/** @type {(ticket: Ticket, now: number) => Ticket} */
function withoutOldDetails(ticket, now) {
  const { mark, versions } = ticket;
  const finishedAt = marks.verdictOf(mark).stamp || (versions.length ? pricedAt(versions[0]) : now);
  const isDue = marks.isFinished(mark) && now - finishedAt >= ERASURE_HOURS * HOUR;
  if (!isDue || !versions.some(({ details }) => details) || isDeclinedForLater(ticket, now))
    return ticket;
  return { ...ticket, versions: versions.map(({ details, ...rest }) => rest) };
}

/**
 * Erases a ticket's old details, or returns undefined once the whole ticket has expired. A sale is
 * never dropped before it is downloaded.
 * @type {(ticket: Ticket, now: number) => Ticket | undefined}
 */
export function tidiedTicket(ticket, now) {
  const { mark, versions, relayedAt = 0 } = ticket;
  const isForgotten = !versions.length && now - (mark.closedAt ?? relayedAt) > RETENTION;
  return isForgotten ? undefined : withoutOldDetails(ticket, now);
}

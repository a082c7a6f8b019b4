import { checksum } from "../../core/rules/checksum.js";
import { sum } from "../../core/rules/rounding.js";
import { differencesBetween, dishTexts } from "./differences.js";
import { isFinished, verdictOf } from "./marks.js";
import { moved } from "./moves.js";
import { versionOfDraft } from "./staff-orders.js";
import { linesOf } from "./stations.js";
import {
  claimOf,
  hasRightFigures,
  pricedAt,
  shownVersion,
  totalWithTip,
  withTickets,
} from "./tickets.js";

// An amendment is a change that staff make to an order. It is a new version under the customer's
// own change number, so their page goes on following the order.

/**
 * An amendment keeps this many differences. More would not fit into a message with a long order.
 */
const MOST_DIFFERENCES = 6;

/** @type {(ticket: Ticket) => boolean} */
export const canAmend = (ticket) =>
  !isFinished(ticket.mark) &&
  hasRightFigures(ticket) &&
  shownVersion(ticket).details?.link !== undefined;

/**
 * The digests of the other amendments of the standing change that this board has heard of.
 * @type {(ticket: Ticket) => number[]}
 */
const otherAmendments = (ticket) =>
  (ticket.pricings ?? [])
    .filter(({ amendment, change }) => amendment && change === shownVersion(ticket).change)
    .map(({ digest }) => digest);

/**
 * Whether two boards changed the order at once, so that one's change was not kept.
 * @type {(ticket: Ticket) => boolean}
 */
export function hasLostAmendment(ticket) {
  const { amendment } = shownVersion(ticket);
  return (
    amendment !== undefined &&
    otherAmendments(ticket).some((digest) => !amendment.replaces.includes(digest))
  );
}

/**
 * @param {Board} board
 * @param {string} id
 * @param {OrderPricing & Partial<Version>} changes
 * @param {number} [refunded] The total amount that has been refunded.
 * @returns {Board}
 */
export function withAmendment(board, id, changes, refunded) {
  const ticket = board.tickets[id];
  const before = shownVersion(ticket);
  const count = (before.amendment?.count ?? 0) + 1;
  const known = [...(before.amendment?.replaces ?? []), before.digest, ...otherAmendments(ticket)];
  const { purchase } = changes;
  const [old, present] = [before, { ...before, ...changes }].map(linesOf).map(dishTexts);
  const differences = differencesBetween(old, present).slice(-MOST_DIFFERENCES);
  /** @type {Version} */
  const version = {
    ...before,
    ...changes,
    // Of two versions, every release keeps the one that was priced first. So an amendment is dated
    // before any real time, and each further one before the last.
    at: -count,
    digest: checksum(`${count} ${JSON.stringify([changes.digest, purchase])}`),
    // The higher number counts where the order was also recorded from its link.
    purchase: purchase && { ...purchase, change: before.change + count },
    quoted: totalWithTip(changes),
    asQuoted: undefined,
    amendment: {
      count,
      pricedAt: pricedAt(before),
      replaces: [...new Set(known)],
      refunded,
      differences,
    },
  };
  return withTickets(board, [
    { mark: { id, verdicts: [], priced: claimOf(version) }, versions: [version] },
  ]);
}

/** @type {(before: Version, after: Version) => boolean} */
function hasMoreToCook(before, after) {
  /** @type {(version: Version, wanted: {name: string, details?: string[]}) => number} */
  const countIn = ({ purchase }, wanted) =>
    sum(
      (purchase?.lines ?? [])
        .filter(({ name, details }) => name === wanted.name && `${details}` === `${wanted.details}`)
        .map(({ quantity }) => quantity),
    );
  return (after.purchase?.lines ?? []).some((line) => countIn(after, line) > countIn(before, line));
}

/**
 * Saves a draft as an amendment. An order that was ready goes back to the cook if it gains a dish.
 * @type {(board: Board, id: string, draft: StaffDraft, catalog: Catalog, now: number) => Board}
 */
export function amended(board, id, draft, catalog, now) {
  const before = shownVersion(board.tickets[id]);
  const { isByStaff, paysBy, dueAt } = before;
  const version = { ...versionOfDraft(draft, isByStaff, catalog, now), paysBy, dueAt };
  const next = withAmendment(board, id, version);
  const isReady = verdictOf(board.tickets[id].mark).state === "ready";
  return isReady && hasMoreToCook(before, version)
    ? moved(next, id, { state: "accepted" }, now)
    : next;
}

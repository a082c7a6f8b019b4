import { billOfDraft } from "./drafts.js";
import { ticketID, undecided } from "./marks.js";
import { moved } from "./moves.js";
import { versionFor } from "./pricing.js";
import { claimOf, withTickets } from "./tickets.js";

/**
 * Prices a draft, and makes the version that a ticket holds.
 * @param {StaffDraft} draft
 * @param {boolean | undefined} isByStaff Staff may take an order that checkout would refuse.
 * @param {Catalog} catalog
 * @param {number} now
 * @returns {Version}
 */
export function versionOfDraft(draft, isByStaff, catalog, now) {
  const bill = billOfDraft(draft, catalog);
  const version = versionFor({ ...draft.request, quoted: bill.totals.due }, bill, catalog, now);
  const problems = isByStaff ? [] : version.details.problems;
  return { ...version, staffDiscount: draft.discount, details: { ...version.details, problems } };
}

/**
 * Puts an order that staff have taken on the board. Entering it is accepting it.
 * @type {(board: Board, draft: StaffDraft, catalog: Catalog, now: number) => Board}
 */
export function withStaffOrder(board, draft, catalog, now) {
  const id = ticketID(draft.request);
  const version = {
    ...versionOfDraft(draft, true, catalog, now),
    isByStaff: true,
    isByLink: true,
    isForNow: draft.request.time === "",
    paysBy: undefined,
  };
  const mark = { id, verdicts: [undecided(0)], priced: claimOf(version), arrivedAt: now };
  return moved(withTickets(board, [{ mark, versions: [version] }]), id, { state: "accepted" }, now);
}

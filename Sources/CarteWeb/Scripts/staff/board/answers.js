import { amendmentIn, verdictOf } from "./marks.js";
import { summaryOf } from "./recorded-sale.js";
import { paymentNewsOf } from "./tables.js";
import { standingVersion } from "./tickets.js";

/** @type {(ticket: Ticket) => AmendedBill | undefined} */
export function amendedBillOf(ticket) {
  const version = amendmentIn(ticket.mark) && standingVersion(ticket);
  if (!version?.amendment) return undefined;
  const { change, digest, amendment } = version;
  const { count, refunded } = amendment;
  return { ...summaryOf(version), change, digest, count, refunded };
}

/**
 * What the customer of a ticket is told.
 * @type {(ticket: Ticket) => Answer}
 */
export const answerFor = (ticket) => ({
  ...verdictOf(ticket.mark),
  bill: amendedBillOf(ticket),
  settled: paymentNewsOf(ticket),
});

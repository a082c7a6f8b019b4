import { receiptFrom } from "../../core/documents/bill-summary.js";
import { DAY_AND_TIME } from "../../core/documents/ticket.js";
import { formatWall } from "../../core/rules/hours.js";
import { dueOf } from "../board/moves.js";
import { collectionWords } from "../board/payment-words.js";
import { joinedSummaries, summaryOf } from "../board/recorded-sale.js";
import { linesFor } from "../board/stations.js";
import { shownVersion } from "../board/tickets.js";

// What tickets and bills say on paper, in the shop's own language.

/** @import { StationFinder } from "../board/stations.js" */

/** @type {SlipRow} */
const RULE = { style: "rule", text: "" };

/** @type {(style: SlipRow["style"], ...texts: (string | false | undefined)[]) => SlipRow[]} */
const rows = (style, ...texts) => texts.flatMap((text) => (text ? [{ style, text }] : []));

/**
 * The rows of a ticket's slip. A station's slip has only its own lines, and nothing of the customer
 * or the money.
 * @param {Ticket} ticket
 * @param {Partial<Printout> & {station?: string, stationOf: StationFinder}} about
 * @param {Catalog} catalog
 * @returns {SlipRow[]}
 */
export function ticketSlip(
  ticket,
  { station, heading, differences = [], stationOf },
  { shop, say },
) {
  const version = shownVersion(ticket);
  const { reference, place, details } = version;
  const lines = linesFor(version, station, stationOf).flatMap((line) => [
    ...rows("bold", line.name),
    ...rows("detail", line.details, line.allergens, line.note, line.problem),
  ]);
  const forTheCounter = [
    RULE,
    ...rows("plain", details?.contact, details?.phone, details?.address, details?.directions),
    ...rows("bold", collectionWords(ticket, say)),
  ];
  return [
    ...rows(
      "title",
      heading === "changed" && say("CHANGED"),
      heading === "cancelled" && say("CANCELLED"),
    ),
    { style: "title", text: place, amount: reference },
    ...rows("bold", formatWall(dueOf(ticket), shop.language, DAY_AND_TIME)),
    ...rows("plain", station),
    ...(differences.length ? [RULE, ...rows("bold", ...differences)] : []),
    RULE,
    ...lines,
    ...rows("bold", details?.note),
    ...(station || heading === "cancelled" ? [] : forTheCounter),
  ];
}

/**
 * @param {TableBill} bill
 * @param {string} shares How the total divides among the guests, or nothing.
 * @param {number} wall The time by the shop's clock.
 * @param {Catalog} catalog
 * @returns {SlipRow[]}
 */
export function billSlip({ place, rounds }, shares, wall, catalog) {
  const { shop, say } = catalog;
  const summary = rounds.map(shownVersion).map(summaryOf).reduce(joinedSummaries);
  const { lines, sums } = receiptFrom(summary, catalog);
  /** @type {(style: SlipRow["style"], row: {name: string, amount: string}) => SlipRow} */
  const figure = (style, { name, amount }) => ({ style, text: name, amount });
  return [
    ...rows("title", shop.name),
    ...rows(
      "plain",
      ...(shop.address ?? "").split("\n"),
      formatWall(wall, shop.language, DAY_AND_TIME),
    ),
    ...rows("bold", place),
    RULE,
    ...lines.flatMap((line) => [figure("plain", line), ...rows("detail", line.details)]),
    RULE,
    figure("plain", { name: say("Subtotal"), amount: sums.subtotal }),
    ...sums.adjustments.map((row) => figure("plain", row)),
    figure("bold", { name: say("Total"), amount: sums.total }),
    ...sums.settlement.map((row) => figure(row.hook === "due" ? "bold" : "plain", row)),
    ...(shares ? [RULE, ...rows("plain", shares)] : []),
  ];
}

/** @type {(catalog: Catalog) => SlipRow[]} */
export const testSlip = ({ shop, say }) => [
  ...rows("title", shop.name),
  RULE,
  ...rows("plain", say("The printer works.")),
];

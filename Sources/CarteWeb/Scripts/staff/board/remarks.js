import { PATIENCE } from "../../core/relay/answers.js";
import { formatWall, wallFromISO } from "../../core/rules/hours.js";
import { formatMoney } from "../../core/rules/money.js";
import { differencesBetween } from "./differences.js";
import { earlierVerdict, standingChange, verdictOf } from "./marks.js";
import {
  hasRightFigures,
  shownVersion,
  standingVersion,
  totalWithTip,
  versionAt,
} from "./tickets.js";

/** @typedef {Pick<Catalog, "say"> & {language: string}} Voice */

/**
 * How many seconds an order may wait at the relay before it counts as late. This is less than the
 * customer's patience, because the customer also waits while the order and the answer travel, and
 * because the relay's times are whole seconds.
 */
const LONGEST_TIMELY_WAIT = PATIENCE - 5;

/** @type {(state: TicketState, say: Catalog["say"]) => string} */
export const stateName = (state, say) =>
  ({
    new: say("New"),
    accepted: say("Accepted"),
    ready: say("Ready"),
    done: say("Done"),
    declined: say("Declined"),
  })[state];

/**
 * What staff should know before they cook.
 * @type {(ticket: Ticket, say: Catalog["say"]) => string[]}
 */
export function remarksOn(ticket, say) {
  const { mark, owner } = ticket;
  const { delay = 0 } = mark;
  const version = shownVersion(ticket);
  const count = Math.ceil(delay / 60);
  const { quoted = totalWithTip(version), figures } = version;
  const amounts = {
    quoted: formatMoney(quoted, figures.money),
    due: formatMoney(totalWithTip(version), figures.money),
  };
  const remarks = [
    quoted !== totalWithTip(version) &&
      say(
        "The total differs: the customer was quoted {quoted}, but today's menu gives {due}.",
        amounts,
      ),
    verdictOf(mark).state !== "new" &&
      standingVersion(ticket) &&
      !hasRightFigures(ticket) &&
      say(
        "Another board has other figures for this order. Open that board, or undo the order and accept it again.",
      ),
    mark.isWithdrawn && say("The customer has withdrawn this order."),
    delay > LONGEST_TIMELY_WAIT &&
      say("Arrived {count} min late. Check that the customer still wants it.", { count }),
    mark.isElsewhere && say("Also sent by message or phone. Cook it only once."),
    !standingVersion(ticket) && say("The customer has changed it. The change is on its way."),
    owner &&
      version.isByLink &&
      version.change > 0 &&
      say("This change came by a link, which anyone can write."),
    verdictOf(mark).keeps !== undefined && say("A later change was refused."),
    ...(version.details?.problems ?? []),
    version.details?.note,
    version.details?.directions,
  ];
  return remarks.filter((remark) => typeof remark === "string");
}

/**
 * The parts of an order that can be compared with another version, each as a text.
 * @type {(version: Version, language: string) => string[]}
 */
function factsOf(version, language) {
  const { place, due, mode, details, figures, paysBy } = version;
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { weekday: "short", hour: "numeric", minute: "2-digit" };
  const time = mode === "table" ? "" : formatWall(wallFromISO(due), language, style);
  const lines = (details?.lines ?? []).map((line) =>
    [line.name, line.details, line.note].filter(Boolean).join(" · "),
  );
  const amount = formatMoney(totalWithTip(version), figures.money);
  const { contact = "", phone = "", address = "", note = "", directions = "" } = details ?? {};
  return [
    ...lines,
    `${place} ${time}`.trim(),
    contact,
    phone,
    address,
    note,
    directions,
    paysBy ?? "",
    amount,
  ];
}

/**
 * The lines that tell staff that an order was changed, and how it differs from the one that they
 * knew.
 * @type {(ticket: Ticket, voice: Voice) => string[]}
 */
export function differencesIn(ticket, { say, language }) {
  const version = shownVersion(ticket);
  const { amendment } = version;
  if (amendment)
    return amendment.refunded ? [] : [say("Changed by staff"), ...(amendment.differences ?? [])];
  if (!version.change || verdictOf(ticket.mark).keeps !== undefined) return [];
  const earlier = earlierVerdict(ticket.mark);
  const heading = earlier
    ? say("Changed by the customer. It was: {state}", { state: stateName(earlier.state, say) })
    : say("Changed by the customer");
  const before =
    versionAt(ticket, earlier && standingChange(earlier)) ??
    ticket.versions.filter(({ change }) => change < version.change).pop();
  if (!before?.details) return [heading];

  return [heading, ...differencesBetween(factsOf(before, language), factsOf(version, language))];
}

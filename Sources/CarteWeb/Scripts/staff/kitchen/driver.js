import { chatLink } from "../../core/documents/channels.js";
import { features } from "../../core/features.js";
import { formatWall } from "../../core/rules/hours.js";
import { isFinished } from "../board/marks.js";
import { dueOf } from "../board/moves.js";
import { collectionWords } from "../board/payment-words.js";
import { shownVersion } from "../board/tickets.js";

/**
 * The link that opens a delivery's address in a map. It is empty for other orders, and finished
 * ones.
 * @type {(ticket: Ticket) => string}
 */
export function mapLink(ticket) {
  const { mode, details } = shownVersion(ticket);
  if (mode !== "delivery" || !details?.address || isFinished(ticket.mark)) return "";
  return `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(details.address)}`;
}

/**
 * The link that opens a message to a driver, whom staff pick. The message holds no link to the
 * board or to the order.
 * @type {(ticket: Ticket, catalog: Catalog) => string}
 */
export function driverLink(ticket, { shop, say }) {
  const { reference, details } = shownVersion(ticket);
  if (!details || !mapLink(ticket)) return "";
  const time = formatWall(dueOf(ticket), shop.language, { timeStyle: "short" });
  const title = `${shop.name}: ${say("Order {reference}", { reference })}, ${time}`;
  const money = features.paymentNews?.(ticket)?.text ?? collectionWords(ticket, say);
  const facts = [
    title,
    details.address,
    details.directions,
    [details.contact, details.phone].filter(Boolean).join(" · "),
    money,
  ];
  const summary = facts.filter(Boolean).join("\n");
  const message = { title, whole: `${summary}\n${mapLink(ticket)}`, summary };
  return chatLink(shop.ordering.send.whatsapp ? "whatsapp" : "sms", "", message).href;
}

import { chatLink } from "../../core/documents/channels.js";
import { formatWall, wallFromISO } from "../../core/rules/hours.js";
import { formatMoney } from "../../core/rules/money.js";
import { narrowed } from "../../core/rules/text.js";
import { verdictOf } from "../board/marks.js";
import { shownVersion, totalWithTip } from "../board/tickets.js";

/**
 * The customer's phone number as digits, with its leading plus if it has one.
 * @type {(ticket: Ticket) => string}
 */
export function phoneNumberOf(ticket) {
  const typed = narrowed(shownVersion(ticket).details?.phone ?? "").replace("(0)", "");
  const digits = typed.replace(/\D/g, "");
  return digits && (typed.trim().startsWith("+") ? "+" : "") + digits;
}

/** @type {(ticket: Ticket, catalog: Catalog) => string} */
function newsFor(ticket, { shop, say }) {
  const { state, time, reason = "", keeps, isOnItsWay } = verdictOf(ticket.mark);
  const { reference, amendment, figures } = shownVersion(ticket);
  if (state === "ready" && isOnItsWay)
    return say("Your order {reference} is on its way.", { reference });
  if (state === "ready") return say("Your order {reference} is ready.", { reference });
  if (state === "declined")
    return `${say("Sorry, we can't take your order {reference}.", { reference })} ${reason}`;
  if (state !== "accepted") return "";
  if (keeps !== undefined)
    return say("The shop can't make your change. Your earlier order stands.");
  const due = formatMoney(totalWithTip(shownVersion(ticket)), figures.money);
  const clock = time && formatWall(wallFromISO(time), shop.language, { timeStyle: "short" });
  const news = [
    amendment && say("The shop has changed your order. The total is {due}.", { due }),
    clock && say("The new time is {time}.", { time: clock }),
  ];
  return news.filter(Boolean).join(" ");
}

/**
 * The link that opens a message with an order's latest news. It is empty without news or a phone
 * number.
 * @type {(ticket: Ticket, catalog: Catalog) => string}
 */
export function messageLink(ticket, catalog) {
  const number = phoneNumberOf(ticket);
  const news = newsFor(ticket, catalog).trim();
  if (!number || !news) return "";
  const text = `${catalog.shop.name}: ${news}`;
  const message = { title: text, whole: text, summary: text };
  // WhatsApp finds only a number that has its country code.
  const [, international] = /^(?:\+|00)(\d+)$/.exec(number) ?? [];
  const isByWhatsApp = catalog.shop.ordering.send.whatsapp && international;
  return isByWhatsApp
    ? chatLink("whatsapp", international, message).href
    : chatLink("sms", number, message).href;
}

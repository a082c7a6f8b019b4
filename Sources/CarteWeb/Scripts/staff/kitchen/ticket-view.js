import { features } from "../../core/features.js";
import { all, fill, fromTemplate, maybe, show, slot } from "../../core/page/dom.js";
import { dayOf, MINUTE, wallAt } from "../../core/rules/hours.js";
import { formatMoney } from "../../core/rules/money.js";
import { canAmend } from "../board/amendments.js";
import { earlierVerdict, isFinished, verdictOf } from "../board/marks.js";
import { dueInstant, dueOf, honouring, paymentOf, undoing } from "../board/moves.js";
import { collectionWords, moneyRemark } from "../board/payment-words.js";
import { canRefund } from "../board/refunds.js";
import { differencesIn, remarksOn, stateName } from "../board/remarks.js";
import { linesFor, linesOf } from "../board/stations.js";
import { recordsPayments } from "../board/takings.js";
import { shownVersion, totalWithTip } from "../board/tickets.js";
import { driverLink, mapLink } from "./driver.js";
import { messageLink, phoneNumberOf } from "./telling.js";
import { clockText, dayText } from "./times.js";

/** @typedef {"" | "later" | "reason" | "telling" | "refund"} Asking What a ticket is asking the staff. */

/**
 * @typedef {object} Circumstances What a ticket's view shows beside the ticket itself.
 * @property {Asking} asking
 * @property {string[]} shortages
 * @property {string} [station] If set, only this station's lines are shown.
 */

/** An order for after midnight is still tonight's if it is at most this many minutes ahead. */
const TONIGHT = 240;
/** A ticket shows its time in minutes when it is due within this many of them. */
const SOON = 120;

/** @type {(ticket: Ticket, wall: number) => boolean} */
export const isForLater = (ticket, wall) =>
  dayOf(dueOf(ticket)) > dayOf(wall) && dueOf(ticket) - wall > TONIGHT;

/**
 * The real minutes until an order is due. The shop's clock would be wrong on the night that it
 * changes.
 * @type {(ticket: Ticket, now: number, shop: Shop) => number}
 */
const minutesLeft = (ticket, now, { timeZone }) =>
  Math.floor(dueInstant(ticket, timeZone) / MINUTE) - Math.floor(now / MINUTE);

/** @type {(ticket: Ticket, now: number, kitchen: Kitchen) => string} */
function waitText(ticket, now, { app, menu, say }) {
  if (isFinished(ticket.mark)) {
    const { state, stamp } = verdictOf(ticket.mark);
    return stamp ? stateName(state, say) : say("Withdrawn");
  }
  const { shop } = menu.catalog();
  const left = minutesLeft(ticket, now, shop);
  const count = Math.abs(left);
  if (!count) return say("Now");
  if (count <= SOON)
    return left > 0 ? say("in {count} min", { count }) : say("{count} min ago", { count });
  const isToday = dayOf(dueOf(ticket)) === dayOf(wallAt(now, shop.timeZone));
  return isToday ? "" : dayText(dueOf(ticket), app.catalog.shop.language);
}

/**
 * Shows the parts of a ticket that depend on the clock.
 * @type {(view: HTMLElement, ticket: Ticket, now: number, kitchen: Kitchen) => void}
 */
export function showTicketTime(view, ticket, now, kitchen) {
  // An order at a table or at the counter is due as soon as it is placed, and so always past its
  // time.
  const { mode, isForNow } = shownVersion(ticket);
  const isTimed = (mode !== "table" && !isForNow) || verdictOf(ticket.mark).time;
  const isOverdue =
    Boolean(isTimed) &&
    !isFinished(ticket.mark) &&
    minutesLeft(ticket, now, kitchen.menu.catalog().shop) < 0;
  view.toggleAttribute("data-overdue", isOverdue);
  fill(view, { wait: waitText(ticket, now, kitchen) });
}

/** @type {(view: HTMLElement, ticket: Ticket, kitchen: Kitchen) => void} */
function showPayment(view, ticket, { say, menu }) {
  const way = paymentOf(ticket);
  const news = features.paymentNews?.(ticket);
  fill(view, {
    collect: news?.text ?? collectionWords(ticket, say),
    "money-remark": moneyRemark(ticket, say),
  });
  if (news) view.dataset.paid = news.state;
  else delete view.dataset.paid;
  show("[data-show-pay-code]", !isFinished(ticket.mark) && news?.missing !== 0, view);
  const isHandedOver = ["ready", "done"].includes(verdictOf(ticket.mark).state);
  show("[data-payment]", isHandedOver && recordsPayments(menu.catalog().shop), view);
  for (const button of all("[data-payment]", view)) {
    button.setAttribute("aria-pressed", String(way === wayOf(button, menu.catalog().shop)));
  }
}

/** @type {(button: HTMLElement, shop: Shop) => string} */
export const wayOf = ({ dataset: { payment = "" } }, shop) =>
  payment.startsWith("ahead")
    ? (shop.waysToPay?.find(({ value }) => value === payment)?.name ?? "")
    : payment;

/** @type {(view: HTMLElement, ticket: Ticket, asking: Asking, kitchen: Kitchen) => void} */
function showControls(view, ticket, asking, { say, menu }) {
  const { state, isOnItsWay } = verdictOf(ticket.mark);
  const hasDetails = shownVersion(ticket).details !== undefined;
  const isUncooked = state === "new" || state === "accepted";
  const quote = honouring(ticket)?.pricing;
  const allowed = {
    honour: quote,
    accept: state === "new",
    ready: state === "accepted",
    "send-off": state === "ready" && shownVersion(ticket).mode === "delivery" && !isOnItsWay,
    done: state === "ready",
    amend: canAmend(ticket),
    refund: canRefund(ticket),
    undo: state !== "new" && hasDetails && undoing(ticket),
    later: isUncooked,
    print: hasDetails,
    decline: !isFinished(ticket.mark),
    keep: state === "new" && earlierVerdict(ticket.mark),
  };
  for (const [action, isAllowed] of Object.entries(allowed))
    show(`[data-action="${action}"]`, isAllowed, view);
  for (const part of all("[data-asks]", view)) part.hidden = part.dataset.asks !== asking;
  fill(view, { decline: asking === "reason" ? say("Decline with no reason") : say("Decline") });
  if (quote) {
    const amount = formatMoney(totalWithTip(quote), quote.figures.money);
    fill(view, { honour: say("Accept for {amount}, as quoted", { amount }) });
  }

  // A customer who ordered by the relay gets news that way. Staff still tell them of a declined
  // order.
  const needsTelling = !ticket.owner || state === "declined";
  showLink("[data-tell]", needsTelling ? messageLink(ticket, menu.catalog()) : "", view);
  showLink("[data-map]", mapLink(ticket), view);
  showLink("[data-driver]", driverLink(ticket, menu.catalog()), view);
}

/**
 * Points a link at an address. With no address, the link is hidden, and keeps nothing of a customer
 * whose details are erased.
 * @type {(selector: string, address: string, view: HTMLElement) => void}
 */
function showLink(selector, address, view) {
  const link = maybe(selector, view);
  link?.setAttribute("href", address || "#");
  if (address.startsWith("https:")) link?.setAttribute("target", "_blank");
  show(selector, address, view);
}

/** @type {(view: HTMLElement, ticket: Ticket, circumstances: Circumstances, kitchen: Kitchen) => void} */
function showContents(view, ticket, { shortages, station }, { app, menu, say }) {
  const { language } = app.catalog.shop;
  const version = shownVersion(ticket);
  const { reference, place, details } = version;
  const lines = linesFor(version, station, menu.stationOf);
  const count = linesOf(version).length - lines.length;
  /** @type {(name: string, texts: string[]) => void} */
  const list = (name, texts) =>
    slot(name, view)?.replaceChildren(...texts.map((text) => remark(text)));
  const { contact = "", phone = "", address = "" } = details ?? {};
  const time = clockText(dueOf(ticket), language);

  const { state, isOnItsWay } = verdictOf(ticket.mark);
  const mode = isOnItsWay && state === "ready" ? say("On its way") : place;

  fill(view, { reference, mode, time, contact, phone, address });
  fill(view, { "other-stations": count ? say("Lines at other stations: {count}", { count }) : "" });
  list("remarks", [...shortages, ...remarksOn(ticket, say)]);
  list("changes", differencesIn(ticket, { say, language }));
  slot("ticket-lines", view).replaceChildren(
    ...lines.map(({ items, ...texts }) => fromTemplate("ticket-line", texts)),
  );
  maybe("[data-call]", view)?.setAttribute("href", `tel:${phoneNumberOf(ticket)}`);
}

/** @type {(text: string) => HTMLElement} */
const remark = (text) => Object.assign(fromTemplate("remark"), { textContent: text });

/** @type {(view: HTMLElement, ticket: Ticket, circumstances: Circumstances, kitchen: Kitchen) => void} */
export function showTicket(view, ticket, circumstances, kitchen) {
  view.dataset.id = ticket.mark.id;
  view.dataset.ticket = shownVersion(ticket).reference;
  view.dataset.state = verdictOf(ticket.mark).state;
  showContents(view, ticket, circumstances, kitchen);
  showPayment(view, ticket, kitchen);
  showControls(view, ticket, circumstances.asking, kitchen);
}

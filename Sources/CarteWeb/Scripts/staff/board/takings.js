import { Exact, exactJSON } from "../../core/documents/exact-json.js";
import { dayOf, wallAt, wallFromISO, wallToISO } from "../../core/rules/hours.js";
import { decimalString } from "../../core/rules/money.js";
import { dueFor } from "../../core/rules/totals.js";
import { verdictOf } from "./marks.js";
import { paymentOf } from "./moves.js";
import { keepingPortions } from "./portions.js";
import {
  hasRightFigures,
  isDeclinedForLater,
  shownVersion,
  standingVersion,
  ticketsIn,
  withTickets,
} from "./tickets.js";

/**
 * A sale after midnight belongs to the evening of its order, if it follows within this many
 * minutes.
 */
const SAME_SERVICE = 240;

/**
 * The port of `Takings` in Swift.
 * @typedef {Record<"orders" | "subtotal" | "discount" | "charges" | "total" | "tip" | "due", number> & {taxes: Figures["taxes"]}} Takings
 */

/**
 * @typedef {object} DayReport
 * @property {MoneyStyle} money
 * @property {Takings} takings
 * @property {[string, Takings][]} byPayment Empty for a shop that records no payments.
 * @property {[string, Takings][]} byMode
 */

/** @type {Takings} */
const NOTHING = {
  orders: 0,
  subtotal: 0,
  discount: 0,
  charges: 0,
  total: 0,
  tip: 0,
  due: 0,
  taxes: [],
};

/** @type {(shop: Shop) => boolean} */
export const recordsPayments = ({ kitchen }) => kitchen?.recordPayments !== false;

/** @type {(ticket: Ticket) => number | undefined} */
export const cashStepOf = (ticket) =>
  paymentOf(ticket) === "cash" ? shownVersion(ticket).figures.cashStep : undefined;

/**
 * What the customer pays.
 * @type {(ticket: Ticket) => number}
 */
export function amountDue(ticket) {
  const { total, tip } = shownVersion(ticket).figures;
  return dueFor(total + tip, cashStepOf(ticket));
}

/**
 * The done tickets that this board may close. It leaves out an order whose figures are on another
 * board, since closing would erase the right ones.
 * @type {(board: Board) => Ticket[]}
 */
const doneTickets = (board) => ticketsIn(board, "done").filter(hasRightFigures);

/** @type {(board: Board) => Ticket[]} */
export const soldTickets = (board) =>
  doneTickets(board).filter((ticket) => standingVersion(ticket)?.purchase);

/** @type {(board: Board, now: number) => Ticket[]} */
export const clearableTickets = (board, now) => [
  ...doneTickets(board),
  ...ticketsIn(board, "declined").filter((ticket) => !isDeclinedForLater(ticket, now)),
];

/** @type {(first: Figures["taxes"][number], second: Figures["taxes"][number]) => boolean} */
export const isSameTax = (first, second) => first.id === second.id && first.rate === second.rate;

/** @type {(sums: Figures["taxes"], more: Figures["taxes"]) => Figures["taxes"]} */
const addingTaxes = (sums, more) => [
  ...sums.map((tax) => {
    const { base = 0, amount = 0 } = more.find((other) => isSameTax(tax, other)) ?? {};
    return { ...tax, base: tax.base + base, amount: tax.amount + amount };
  }),
  ...more.filter((tax) => !sums.some((other) => isSameTax(tax, other))),
];

/** @type {(sums: Takings | undefined, ticket: Ticket) => Takings} */
function adding(sums = NOTHING, ticket) {
  const { subtotal, discount, charges, total, tip, taxes } = shownVersion(ticket).figures;
  return {
    orders: sums.orders + 1,
    subtotal: sums.subtotal + subtotal,
    discount: sums.discount + discount,
    charges: sums.charges + charges,
    total: sums.total + total,
    tip: sums.tip + tip,
    due: sums.due + amountDue(ticket),
    taxes: addingTaxes(sums.taxes, taxes),
  };
}

/** @type {(tickets: Ticket[], keyOf: (ticket: Ticket) => string) => [string, Takings][]} */
function takingsBy(tickets, keyOf) {
  /** @type {Map<string, Takings>} */
  const groups = new Map();
  for (const ticket of tickets)
    groups.set(keyOf(ticket), adding(groups.get(keyOf(ticket)), ticket));
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}

/**
 * Makes one report for each currency, as `carte report` does.
 * @type {(sold: Ticket[], shop: Shop) => DayReport[]}
 */
export function dayReports(sold, shop) {
  /** @param {Ticket} ticket */
  const moneyOf = (ticket) => shownVersion(ticket).figures.money;
  /** @param {Ticket} ticket */
  const currencyOf = (ticket) => `${moneyOf(ticket).code} ${moneyOf(ticket).decimals}`;
  return takingsBy(sold, currencyOf).map(([currency, takings]) => {
    const own = sold.filter((ticket) => currencyOf(ticket) === currency);
    return {
      money: moneyOf(own[0]),
      takings,
      byPayment: recordsPayments(shop) ? takingsBy(own, paymentOf) : [],
      byMode: takingsBy(own, (ticket) => shownVersion(ticket).mode),
    };
  });
}

/**
 * The date to record for a sale, which counts for the day on which it was handed over.
 * @type {(ticket: Ticket, placed: string, shop: Shop) => string}
 */
function saleDate({ mark }, placed, { timeZone }) {
  const [ordered, handedOver] = [wallFromISO(placed), wallAt(verdictOf(mark).stamp, timeZone)];
  const isSameDay =
    dayOf(ordered) === dayOf(handedOver) || Math.abs(handedOver - ordered) <= SAME_SERVICE;
  return isSameDay ? placed : wallToISO(handedOver);
}

/** @type {(ticket: Ticket, shop: Shop) => {date: string}} */
function recordedSale(ticket, shop) {
  const { purchase, figures } = shownVersion(ticket);
  // Storage keeps an exact number's digits, but not its class.
  const sale = JSON.parse(JSON.stringify(purchase), (_, value) =>
    typeof value?.digits === "string" ? new Exact(value.digits) : value,
  );
  const step = cashStepOf(ticket);
  if (step) sale.pricing.cashStep = new Exact(decimalString(step, figures.money.decimals));
  const payment = (recordsPayments(shop) && paymentOf(ticket)) || undefined;
  return { ...sale, date: saleDate(ticket, sale.date, shop), payment };
}

/**
 * The text of one file for `content/purchases/`.
 * @type {(sold: Ticket[], shop: Shop) => string}
 */
export function purchaseFile(sold, shop) {
  const sales = sold.map((ticket) => recordedSale(ticket, shop));
  return `${exactJSON(sales.sort((a, b) => a.date.localeCompare(b.date)))}\n`;
}

/** @type {(board: Board, tickets: Ticket[], now: number) => Board} */
export function cleared(board, tickets, now) {
  const marks = tickets.map(({ mark }) => ({ mark: { ...mark, closedAt: now }, versions: [] }));
  return keepingPortions(board, withTickets(board, marks));
}

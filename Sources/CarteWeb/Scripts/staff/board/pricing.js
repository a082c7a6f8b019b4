import { purchaseOf } from "../../core/documents/purchase.js";
import {
  answersOf,
  joinedAnswers,
  noteIn,
  placeOf,
  ticketOf,
} from "../../core/documents/ticket.js";
import { billFor } from "../../core/rules/bill.js";
import { checksum } from "../../core/rules/checksum.js";
import { dayOf, MINUTE, wallFromISO } from "../../core/rules/hours.js";
import { encodeLink } from "../../core/rules/link.js";
import { wayName } from "../../core/rules/payment.js";
import { problemsOf } from "../../core/rules/problems.js";
import { sum } from "../../core/rules/rounding.js";
import { chosenIn, timesTaken } from "../../core/rules/selection.js";
import { instantsOn } from "../../core/rules/slots.js";
import { oneLine } from "../../core/rules/text.js";
import { discountedTo } from "./discounts.js";

/** @type {(totals: Totals, money: MoneyStyle, cashStep: number | undefined) => Figures} */
export const figuresOf = (totals, money, cashStep) => ({
  money,
  subtotal: totals.subtotal,
  discount: sum(totals.discounts),
  charges: sum(totals.charges),
  taxes: totals.taxes.map(({ tax: { id, label, rate }, base, amount }) => ({
    id,
    label,
    rate,
    base,
    amount,
  })),
  total: totals.total,
  tip: totals.tip,
  cashStep,
});

/**
 * The dishes that are chosen within a line's own, as in a set meal. Halves, which make the line's
 * price together, count as no portion.
 * @type {(line: PricedLine) => {item: string, quantity: number}[]}
 */
const dishesChosenIn = ({ product, selection, request }) =>
  (product?.groups ?? [])
    .filter(({ listsDishes }) => listsDishes)
    .flatMap((group) =>
      chosenIn(group, selection).map((choice) => ({
        item: choice.id,
        quantity: group.charge ? 0 : timesTaken(selection.get(group.id), choice) * request.quantity,
      })),
    );

/** @type {(line: PricedLine) => string[]} */
const itemsOf = (line) => [
  line.product?.id ?? line.request.item,
  ...dishesChosenIn(line).map(({ item }) => item),
];

/** @type {(request: OrderRequest, bill: Bill, catalog: Catalog, now: number) => TicketDetails} */
function detailsOf(request, bill, catalog, now) {
  const { lines } = ticketOf(request, bill, catalog);
  const contact = answersOf(request.customer, catalog.shop).filter(
    ({ part, isNote }) => part === "contact" && !isNote,
  );
  const phone = contact.find(({ answer }) => answer === "phone");
  const others = contact.filter((answer) => answer !== phone).map(({ text }) => text);
  // The message for a missing detail is written for the customer, so staff get other words. A total
  // that differs is a remark of its own, since staff may still honour the quote.
  const atTodaysTotal = { ...request, quoted: bill.totals.due };
  const problems = problemsOf(atTodaysTotal, bill, catalog, now).map(({ field, text }) => {
    const missing = catalog.shop.fields.find(
      (asked) => asked.id === field && asked.missing === text,
    );
    return missing ? catalog.say("Missing: {detail}", { detail: missing.label }) : text;
  });
  return {
    contact: others.join(" · "),
    phone: phone?.text ?? "",
    address: joinedAnswers(request.customer, "address", catalog.shop),
    note: noteIn(request.customer, "contact", catalog.shop) || undefined,
    directions: noteIn(request.customer, "address", catalog.shop) || undefined,
    lines: lines.map((line, place) => ({ ...line, items: itemsOf(bill.lines[place]) })),
    problems,
    link: encodeLink(request, catalog.shop.fields),
  };
}

/** @type {(request: OrderRequest, bill: Bill, catalog: Catalog) => OrderPricing} */
function pricingFor(request, bill, catalog) {
  const sold = bill.lines.filter(({ price }) => price);
  const purchase = sold.length ? purchaseOf(request, { ...bill, lines: sold }, catalog) : undefined;
  const unpriced = bill.lines.flatMap(({ price }, place) => (price ? [] : [place]));
  return {
    unpriced: unpriced.length ? unpriced : undefined,
    change: request.change,
    digest: checksum(encodeLink(request, catalog.shop.fields) + JSON.stringify(purchase)),
    purchase,
    figures: figuresOf(bill.totals, catalog.shop.money, bill.pricing.cashStep),
  };
}

/**
 * The instant of a time on the shop's clock. Where the clock shows it twice, it is the first that
 * is not before `notBefore`.
 * @type {(wall: number, timeZone: string | undefined, notBefore: number) => number}
 */
export function instantOf(wall, timeZone, notBefore) {
  const instantsAt = instantsOn(dayOf(wall), timeZone);
  const instants = instantsAt(wall).sort((a, b) => a - b);
  // A time that summer time skips counts as that much after the change.
  return (
    instants.find((instant) => instant >= notBefore) ?? instants.pop() ?? instantsAt(wall + 60)[0]
  );
}

/**
 * An order with its bill, as a ticket holds it. Nothing of the result depends on the menu
 * afterwards.
 * @param {OrderRequest} request
 * @param {Bill} bill
 * @param {Catalog} catalog In the shop's own language.
 * @param {number} now An instant.
 * @returns {Version & {details: TicketDetails}}
 */
export function versionFor(request, bill, catalog, now) {
  const { shop } = catalog;
  const paysAhead = request.paysAhead || shop.kitchen?.payOnCollection === false;
  const placed = wallFromISO(request.placed);
  const due = request.time || request.placed;
  const chosenDishes = bill.lines.flatMap(dishesChosenIn);
  return {
    ...pricingFor(request, bill, catalog),
    at: now,
    quoted: request.quoted,
    reference: request.reference,
    mode: request.mode,
    place: placeOf(request, catalog),
    table: request.mode === "table" ? oneLine(request.table) : undefined,
    due,
    dueAt: instantOf(wallFromISO(due), shop.timeZone, now - (request.time ? 0 : 30 * MINUTE)),
    paysBy: paysAhead ? wayName(request, catalog) : undefined,
    placedAt: instantsOn(dayOf(placed), shop.timeZone)(placed)[0],
    chosenDishes: chosenDishes.length ? chosenDishes : undefined,
    details: detailsOf(request, bill, catalog, now),
  };
}

/**
 * Prices a customer's order as it arrives.
 * @type {(request: OrderRequest, catalog: Catalog, now: number) => Version}
 */
export function pricedVersion(request, catalog, now) {
  const bill = billFor(request, catalog);
  // A quote that included a dish which has left the menu can't be honoured for the other dishes.
  const isDearer = bill.totals.due > request.quoted && bill.lines.every(({ price }) => price);
  const honoured = isDearer && discountedTo(bill, request.quoted, catalog.say("Price as quoted"));
  return {
    ...versionFor(request, bill, catalog, now),
    asQuoted: honoured ? pricingFor(request, honoured, catalog) : undefined,
  };
}

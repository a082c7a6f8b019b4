import { covers, reaches, zoneOf } from "./delivery.js";
import { DAY, dayOf, isOpen, MINUTE, wallAt, wallFromISO } from "./hours.js";
import { nameOf, timedDishes } from "./lines.js";
import * as slots from "./slots.js";
import { isTable } from "./tables.js";
import { oneLine } from "./text.js";

/**
 * A link is good for this many minutes after its time, since a shop may look at the day's orders
 * after closing.
 */
const LONGEST_PAST = DAY;
/** How many minutes ahead a customer's clock may be. */
const LONGEST_FUTURE = 180;

/** @type {Record<CustomerField["answer"], (text: string) => boolean>} */
const IS_ANSWER = {
  text: (text) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(oneLine(text)),
  phone: (text) => (text.match(/\p{Nd}/gu)?.length ?? 0) >= 3,
  code: (text) => /[\p{L}\p{N}]/u.test(text),
};

/** @type {(field: CustomerField, text: string) => boolean} */
const isAnswered = ({ isOptional, choices, answer }, text) =>
  isOptional || (choices?.includes(text) ?? IS_ANSWER[answer](text));

/** @type {(request: DraftRequest, catalog: Catalog) => Problem[]} */
function detailProblems({ mode, table, customer }, { shop, say }) {
  const problems = shop.fields
    .filter((field) => field.modes.includes(mode) && !isAnswered(field, customer[field.id] ?? ""))
    .map(({ id, missing }) => ({ field: id, text: missing, isUnanswered: true }));
  if (mode === "table" && shop.ordering.table && !isTable(oneLine(table), shop.ordering.table)) {
    const request = shop.ordering.table.names
      ? say("Choose your table.")
      : say("Enter the number on your table.");
    const text = oneLine(table)
      ? say("There is no table {number}.", { number: oneLine(table) })
      : request;
    problems.push({ field: "table", text, isUnanswered: true });
  }
  return problems;
}

/** @type {(request: DraftRequest, bill: Bill, catalog: Catalog) => Problem[]} */
export function deliveryProblems({ mode, customer }, { shortfall }, { shop, say, format }) {
  const { delivery } = shop.ordering;
  if (mode !== "delivery" || !delivery) return [];
  const problems = [];
  if (shortfall) {
    const amounts = { minimum: format(shortfall.minimum), missing: format(shortfall.missing) };
    problems.push({
      field: "mode",
      text: say("Delivery starts at {minimum}. Add {missing} more.", amounts),
    });
  }
  const postcode = customer.postcode ?? "";
  if (!IS_ANSWER.code(postcode)) return problems;
  const zone = zoneOf(delivery, customer);
  let text = "";
  if (!reaches(delivery, postcode)) text = say("We don't deliver to this postcode.");
  else if (zone && !covers(zone, postcode))
    text = say("This postcode is in another delivery area.");
  if (text) problems.push({ field: "postcode", text, isUnanswered: true });
  return problems;
}

/**
 * The reason why the shop can't hand the order over at its time, or an empty string.
 * @type {(request: DraftRequest, dishes: Timed[], catalog: Catalog, now: number) => string}
 */
function handoverProblem({ mode, placed, time }, dishes, { shop, say }, now) {
  const placedAt = wallFromISO(placed);
  const due = mode === "table" ? placedAt : wallFromISO(time);
  const today = wallAt(now, shop.timeZone);
  // Without the shop's time zone, each device uses its own, so a day's difference is allowed.
  const zoneMargin = shop.timeZone ? 0 : DAY;
  if (due < today - LONGEST_PAST - zoneMargin) return say("This order's time has passed.");
  if (placedAt > today + LONGEST_FUTURE + zoneMargin)
    return say("This order is dated in the future.");
  const schedule = slots.scheduleFor(mode, dishes, shop);
  if (!isOpen(shop.hours, due) || !isOpen(schedule.modeHours, due)) {
    return mode === "table" ? say("We are closed.") : say("We are closed at that time.");
  }
  if (mode === "table")
    return schedule.lead > slots.LONGEST_WORK
      ? say("That is sooner than we can have it ready.")
      : "";

  const [instant] = slots.instantsOn(dayOf(placedAt), shop.timeZone)(placedAt);
  const earliest =
    instant === undefined ? placedAt : wallAt(instant + schedule.lead * MINUTE, shop.timeZone);
  if (due < earliest || !slots.isWithin(slots.handoverSpans(schedule, dayOf(due)), due)) {
    return say("That is sooner than we can have it ready.");
  }
  const last = dayOf(due) > dayOf(today) ? slots.slotsFor(schedule, now).slice(-1)[0] : undefined;
  return last && due > last.wall ? say("We don't take orders that far ahead.") : "";
}

/** @type {(request: DraftRequest, bill: Bill, catalog: Catalog, now: number) => Problem[]} */
function timeProblems(request, bill, catalog, now) {
  const isAtTable = request.mode === "table";
  const field = isAtTable ? "mode" : "time";
  if (!isAtTable && !request.time)
    return [{ field, text: catalog.say("No time is chosen."), isUnanswered: true }];
  const dishes = timedDishes(bill.lines);
  const due = wallFromISO(isAtTable ? request.placed : request.time);
  const unserved = dishes.filter(({ serving }) => !isOpen(serving?.hours, due));
  const texts = [
    handoverProblem(request, dishes, catalog, now),
    unserved.length ? notServed(unserved, catalog) : "",
  ];
  return texts.filter(Boolean).map((text) => ({ field, text }));
}

/** @type {(dishes: Timed[]) => string} */
export const servingTimes = (dishes) =>
  [...new Set(dishes.map(({ name, serving }) => `${name}: ${serving?.label}.`))].join(" ");

/** @type {(dishes: Timed[], catalog: Catalog) => string} */
export const notServed = (dishes, { say }) =>
  `${say("Not everything in the cart is served at that time.")} ${servingTimes(dishes)}`;

/**
 * All that is wrong with an order, at checkout or in a link. The port of `Bill.problems` in Swift.
 * @param {DraftRequest} request
 * @param {Bill} bill
 * @param {Catalog} catalog
 * @param {number} now An instant.
 * @returns {Problem[]}
 */
export function problemsOf(request, bill, catalog, now) {
  const { shop, say, format } = catalog;
  const texts = [];
  if (request.quoted !== bill.totals.due) {
    const amounts = { quoted: format(request.quoted), due: format(bill.totals.due) };
    texts.push(
      say(
        "The total differs: the customer was quoted {quoted}, but today's menu gives {due}.",
        amounts,
      ),
    );
  }
  for (const line of bill.lines) {
    if (line.problem) texts.push(`${nameOf(line)}: ${line.problem}`);
  }
  if (shop.ordering.paused) texts.push(shop.ordering.paused);
  if (!shop.ordering.modes.includes(request.mode))
    texts.push(say("The shop doesn't offer this way of ordering."));
  return [
    ...texts.map((text) => ({ field: "order", text })),
    ...timeProblems(request, bill, catalog, now),
    ...deliveryProblems(request, bill, catalog),
    ...detailProblems(request, catalog),
  ];
}

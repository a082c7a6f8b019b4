import { isOpen, wallFromISO } from "../../core/rules/hours.js";
import { timedDishes } from "../../core/rules/lines.js";
import { deliveryProblems, notServed } from "../../core/rules/problems.js";
import { LONGEST_WORK, scheduleFor } from "../../core/rules/slots.js";

/**
 * What checkout would refuse of an order. Staff are told, and may take it all the same.
 * @type {(request: StaffDraft["request"], bill: Bill, catalog: Catalog) => string[]}
 */
export function warningsAbout(request, bill, catalog) {
  const { shop, say } = catalog;
  const { mode, placed, time, customer } = request;
  const dishes = timedDishes(bill.lines);
  const due = wallFromISO(time || placed);
  const unserved = dishes.filter(({ serving }) => !isOpen(serving?.hours, due));
  const { lead } = scheduleFor(mode, dishes, shop);
  const lacksNotice = lead > LONGEST_WORK && due < wallFromISO(placed) + lead;
  const address = shop.fields.find(({ id, modes }) => id === "street" && modes.includes(mode));
  return [
    ...deliveryProblems(request, bill, catalog).map(({ text }) => text),
    address && !customer.street ? address.missing : "",
    unserved.length ? notServed(unserved, catalog) : "",
    lacksNotice ? say("That is sooner than we can have it ready.") : "",
  ].filter(Boolean);
}

import { dayOf, isOpen, wallAt } from "../rules/hours.js";
import { notServed, servingTimes } from "../rules/problems.js";
import { LONGEST_WORK, scheduleFor, slotsFor } from "../rules/slots.js";

/** Dishes may put the first time off by this many minutes before the customer has to agree. */
const TOLERATED_DELAY = 60;

/**
 * @typedef {object} Times
 * @property {Slot[]} slots
 * @property {string} problem Why there are no slots, or an empty string.
 * @property {string} question Why the first slot is too late to be preselected, or an empty string.
 * @property {boolean} [isForDishes] Whether the serving hours of the cart's dishes cause the
 *   question.
 */

/**
 * When an order for pickup or delivery can be had.
 * @param {Mode} mode
 * @param {Timed[]} dishes
 * @param {Catalog} catalog
 * @param {number} now An instant.
 * @param {(slots: Slot[]) => Slot[]} [withRoom] Leaves out the times that are full.
 * @returns {Times}
 */
export function timesFor(mode, dishes, catalog, now, withRoom = (slots) => slots) {
  const { shop, say } = catalog;
  const timed = dishes.filter(({ serving }) => serving);
  const schedule = scheduleFor(mode, dishes, shop);
  const offered = slotsFor(schedule, now);
  const slots = withRoom(offered);
  if (offered.length && !slots.length)
    return { slots, problem: say("We have no free time left for this order."), question: "" };
  const [soonest] = timed.length ? withRoom(slotsFor({ ...schedule, dishHours: [] }, now)) : slots;
  if (!soonest) return { slots, problem: say("We are closed."), question: "" };
  if (!slots.length) return { slots, problem: notServed(timed, catalog), question: "" };

  const first = slots[0].wall;
  if (first - soonest.wall > TOLERATED_DELAY) {
    const causes = timed.filter(({ serving }) => !isOpen(serving?.hours, soonest.wall));
    const question = `${servingTimes(causes)} ${say("Choose a later time, or take that out of the cart.")}`;
    return { slots, problem: "", question, isForDishes: true };
  }
  // Under "Open until…", nobody expects an order to be for the evening or for tomorrow.
  const today = wallAt(now, shop.timeZone);
  const isExpectedSoon = schedule.lead <= LONGEST_WORK && isOpen(shop.hours, today);
  const isAnotherDay = dayOf(first) > dayOf(today) && first - today > schedule.lead + LONGEST_WORK;
  const isAfterBreak = offered[0].wall - today > schedule.lead + TOLERATED_DELAY;
  let question = "";
  if (isExpectedSoon && isAfterBreak)
    question = say("We can't have it ready soon. Choose a later time.");
  if (isExpectedSoon && isAnotherDay)
    question = say("It is too late for today. Choose another day.");
  return { slots, problem: "", question };
}

import { dayOf, wallFromISO, wallToISO } from "../rules/hours.js";

// Which time the checkout shows, as times pass or fill up and as the order changes.

/** @import { Times } from "./times.js" */

/**
 * How many minutes the offered time may slip, while the form is filled in, before the customer is
 * warned.
 */
const TOLERATED_DRIFT = 20;

/** @type {(time: string, slots: Slot[]) => Slot | undefined} */
export function slotAt(time, slots) {
  const wanted = wallFromISO(time);
  const slot = slots.find(({ wall }) => wall === wanted);
  return slot && wallToISO(slot.wall) === time ? slot : undefined;
}

/**
 * The slot that can stand in for a time: the next one on that day, or else that day's last, or else
 * the next one on a later day. So an order for tomorrow never moves to today.
 * @type {(time: string, slots: Slot[]) => Slot | undefined}
 */
function slotNear(time, slots) {
  const wanted = wallFromISO(time);
  const next = slots.find(({ wall }) => wall > wanted);
  const ofThatDay = slots.filter(({ wall }) => dayOf(wall) === dayOf(wanted));
  return next && ofThatDay.includes(next) ? next : (ofThatDay.pop() ?? next);
}

/**
 * Shows the chosen time, or one near it with a warning. If there is none, or if a dish's own hours
 * are in the way, the customer has to choose again.
 * @type {(state: Checkout, times: Times) => Checkout}
 */
function withTimeNearChoice(state, { slots, isForDishes }) {
  const { chosenTime } = state;
  const slot = slotAt(chosenTime, slots) ?? (isForDishes ? undefined : slotNear(chosenTime, slots));
  const time = slot ? wallToISO(slot.wall) : "";
  const isAsExpected = !time || (time === chosenTime && !state.time);
  return { ...state, time, timeWarning: isAsExpected ? "" : "shown" };
}

/**
 * Offers the first time, to a customer who has chosen none or whose choice has passed.
 * @type {(state: Checkout, times: Times) => Checkout}
 */
function withFirstTime(state, { slots, question, isForDishes }) {
  const first = slots.length ? wallToISO(slots[0].wall) : "";
  if (!state.time || isForDishes) {
    // Once the form has been shown without a time, only the customer may fill one in.
    const isAsked = state.isAsked || question !== "" || !first;
    return { ...state, time: isAsked ? "" : first, chosenTime: "", isAsked };
  }

  const drift = wallFromISO(first) - wallFromISO(state.time);
  const isTolerated = !state.chosenTime && drift > 0 && drift <= TOLERATED_DRIFT;
  return {
    ...state,
    time: first,
    chosenTime: "",
    timeWarning: isTolerated ? state.timeWarning : "shown",
  };
}

/**
 * Keeps the time that is shown while it is still available, and otherwise replaces it.
 * @param {Checkout} state
 * @param {Times} times
 * @param {string} present The present time by the shop's clock.
 * @returns {Checkout}
 */
export function withTimeAmong(state, times, present) {
  if (slotAt(state.time, times.slots)) return state;
  const isChoiceAhead = wallFromISO(state.chosenTime) > wallFromISO(present);
  return isChoiceAhead ? withTimeNearChoice(state, times) : withFirstTime(state, times);
}

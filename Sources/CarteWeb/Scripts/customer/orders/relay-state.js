import { PATIENCE, RELAY_MEMORY, supersedes } from "../../core/relay/answers.js";
import { nextStamp } from "../../core/relay/clock.js";
import { dayOf, HOUR, isOpen, MINUTE, nextChange, wallAt } from "../../core/rules/hours.js";
import { instantsOn } from "../../core/rules/slots.js";
import { isCurrent } from "../../core/state/history.js";

// What a customer's page knows of an order that goes by the relay, and what it has to do about it.
// Nothing here reads a clock or sends, so the simulation in the tests runs it too.

/** ntfy holds a message back for at least ten seconds, and at most three days. */
const SHORTEST_HOLD = 15_000;
const LONGEST_HOLD = 72 * HOUR - 10 * MINUTE;
/**
 * An order that is due at least this far ahead gets a delayed copy, since the board may be off now
 * and on again by then.
 */
const FAR_AHEAD = 6 * HOUR;
const BETWEEN_RESENDS = 10 * MINUTE;
/** Staff may take this long after opening to look at the board. */
const OPENING_GRACE = 15 * MINUTE;

/** @type {(shop: Shop, now: number) => boolean} */
export const isShopOpen = ({ hours, timeZone }, now) => isOpen(hours, wallAt(now, timeZone));

/**
 * The start of the next opening, after any that is under way. It is undefined if none is in sight.
 * @type {(shop: Shop, now: number) => number | undefined}
 */
export function nextOpening({ hours, timeZone }, now) {
  if (!hours) return undefined;
  const wall = wallAt(now, timeZone);
  const closed = isOpen(hours, wall) ? nextChange(hours, wall) : wall;
  const opening = closed === undefined ? undefined : nextChange(hours, closed);
  if (opening === undefined) return undefined;
  // An opening in the hour that summer time skips is at the end of that hour.
  const instantsOf = instantsOn(dayOf(opening), timeZone);
  return instantsOf(opening)[0] ?? instantsOf(opening + 60)[0];
}

/**
 * When the relay should hand out a copy of an order, so that a board that is off now still gets it.
 * It is undefined if no copy is needed, or if the relay can't hold one for that long.
 * @type {(due: number, shop: Shop, now: number) => number | undefined}
 */
export function copyTime(due, shop, now) {
  if (isShopOpen(shop, now) && due - now < FAR_AHEAD) return undefined;
  const opening = nextOpening(shop, now);
  const wanted = opening !== undefined && opening <= due ? opening : due - FAR_AHEAD;
  const time = Math.min(Math.max(wanted, now + SHORTEST_HOLD), now + LONGEST_HOLD);
  // A copy that comes early still lies at the relay for some hours.
  return wanted - time < FAR_AHEAD ? time : undefined;
}

/**
 * Stamps an order for another try. Each stamp is later than the last, so that the board can tell a
 * new try from a replay.
 * @type {(entry: PlacedOrder, now: number, news?: Partial<Relaying>) => PlacedOrder}
 */
export function nextTry(entry, now, news) {
  const earlier = entry.relay ?? { secret: "" };
  return { ...entry, relay: { ...earlier, ...news, sent: nextStamp(earlier.sent, now) } };
}

/**
 * Whether the order lies at the relay for a shop that was closed, and is not yet overdue an answer.
 * @type {(entry: PlacedOrder, now: number) => boolean}
 */
export const awaitsOpening = ({ relay, answer }, now) =>
  !answer && relay?.opensAt !== undefined && now < relay.opensAt + OPENING_GRACE;

/**
 * Whether the cart is free for a new order, although no board has answered this one.
 * At a table the food may have come all the same, and the next round must not replace this one.
 * @type {(entry: PlacedOrder) => boolean}
 */
export const standsUnanswered = ({ relay, order }) =>
  relay?.isTaken === true && (order.mode === "table" || relay.opensAt !== undefined);

/** @type {(entry: PlacedOrder) => boolean} */
const mayStillChange = ({ answer }) =>
  answer !== undefined && !["done", "declined"].includes(answer.state);

/**
 * Whether the page should send an order again, to deliver it or to ask how it stands.
 * @type {(entry: PlacedOrder, shop: Shop, now: number) => boolean}
 */
export function isResendDue(entry, shop, now) {
  const { relay, answer, status, instant = 0 } = entry;
  if (!relay?.sent || relay.isWithdrawn || instant < now) return false;
  const age = now - relay.sent;
  if (answer) return relay.doubt === "gap" && mayStillChange(entry) && age > HOUR;
  if (!["late", "relayed"].includes(status) || !relay.isTaken || relay.isElsewhere) return false;
  if (!isShopOpen(shop, now)) return age > RELAY_MEMORY;
  const wasClosed = relay.opensAt !== undefined && relay.sent < relay.opensAt;
  return age > (wasClosed ? PATIENCE * 1000 : BETWEEN_RESENDS);
}

/**
 * Whether the page last listened longer ago than the relay keeps messages.
 * @type {(relay: Relaying, now: number) => boolean}
 */
const isLongUnheard = (relay, now) => now - (relay.heardAt ?? relay.sent ?? now) > RELAY_MEMORY;

/**
 * Updates an order when the page connects to the relay. If the page was away for longer than the
 * relay remembers, it may have missed an answer.
 * @type {(entry: PlacedOrder, now: number) => PlacedOrder}
 */
export function afterConnecting(entry, now) {
  const { relay } = entry;
  if (!relay) return entry;
  const hasGap = relay.doubt === "gap" || isLongUnheard(relay, now);
  return { ...entry, relay: { ...relay, doubt: hasGap ? "gap" : undefined } };
}

/** @type {(entry: PlacedOrder) => PlacedOrder} */
export const afterLosingTouch = (entry) => ({
  ...entry,
  relay: entry.relay && { ...entry.relay, doubt: entry.relay.doubt ?? "offline" },
});

/**
 * Records that the page has heard all that the relay holds.
 * @type {(entry: PlacedOrder, now: number) => PlacedOrder}
 */
export const afterListening = (entry, now) => ({
  ...entry,
  relay: entry.relay && { ...entry.relay, heardAt: now },
});

/**
 * @param {PlacedOrder} entry
 * @param {Answer} whole The board's answer. Only its verdict is used here.
 * @param {string} key The shop's key that signed the answer.
 * @param {number} age The age of the answer's bulletin, in milliseconds. Anyone can post an old
 *   bulletin again.
 * @returns {PlacedOrder}
 */
export function withAnswer(entry, whole, key, age) {
  const { bill, settled, ...answer } = whole;
  const { order, relay } = entry;
  if (order.change !== answer.change) return entry;
  // An answer signed with a replaced key is forgotten, since it may be from someone who has left
  // the shop.
  const known = entry.answeredUnder === key ? entry.answer : undefined;
  if (known && supersedes(known, answer)) return entry;
  // The relay keeps all that came after this answer for at least as long as the answer itself.
  const doubt = age < RELAY_MEMORY + HOUR ? undefined : relay?.doubt;
  return {
    ...entry,
    status: "sent",
    answer,
    answeredUnder: key,
    relay: relay && { ...relay, doubt },
  };
}

/**
 * Whether the board may have said something since the answer that the page shows.
 * @type {(entry: PlacedOrder, now: number) => boolean}
 */
export function isInDoubt(entry, now) {
  const { relay } = entry;
  if (!relay || !mayStillChange(entry)) return false;
  return relay.doubt !== undefined || isLongUnheard(relay, now) || !isCurrent(entry, now);
}

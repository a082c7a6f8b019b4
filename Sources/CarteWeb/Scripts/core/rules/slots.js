import { DAY, dayOf, HORIZON_DAYS, MINUTE, openings, wallAt } from "./hours.js";

const STEP = 15;
/**
 * How many open days are offered, unless the shop says. This many days fit in one list of times.
 */
const USUAL_DAYS = 3;
/**
 * The longest lead time, in minutes, that counts as cooking time and so starts when the shop opens.
 * A longer lead time also runs while the shop is closed.
 */
export const LONGEST_WORK = 240;

/**
 * @typedef {object} Schedule
 * @property {number} lead
 * @property {string} [timeZone]
 * @property {Hours} [shopHours]
 * @property {Hours} [modeHours]
 * @property {Hours[]} dishHours
 * @property {number} [days]
 */

/**
 * Collects the hours and the lead time that limit when an order can be handed over.
 * @type {(mode: Mode, dishes: Timed[], shop: Shop) => Schedule}
 */
export function scheduleFor(mode, dishes, shop) {
  const handover = mode === "table" ? undefined : shop.ordering[mode];
  return {
    lead: Math.max(handover?.leadMinutes ?? 0, ...dishes.map(({ lead = 0 }) => lead)),
    timeZone: shop.timeZone,
    shopHours: shop.hours,
    modeHours: handover?.hours,
    dishHours: [...new Set(dishes.flatMap(({ serving }) => serving?.hours ?? []))],
    days: handover?.daysAhead ?? shop.ordering.daysAhead,
  };
}

/**
 * When the shop can hand orders over, around a day: its openings, less the lead time at the start
 * of each.
 * @type {(schedule: Schedule, day: number) => [start: number, end: number][]}
 */
export function handoverSpans({ shopHours, lead }, day) {
  if (!shopHours) return [[(day - 1) * DAY, (day + 2) * DAY]];
  return openings(shopHours, day - 2, day + 1).map(([start, end]) => {
    const isWork = lead <= LONGEST_WORK && lead < end - start;
    return [isWork ? start + lead : start, end];
  });
}

/** @type {(spans: [number, number][], wall: number) => boolean} */
export const isWithin = (spans, wall) => spans.some(([start, end]) => start <= wall && wall < end);

/**
 * Makes a function from a wall time of this day to its instants. When the clocks change, a skipped
 * time has no instant, and a repeated time has two.
 * @type {(day: number, timeZone: string | undefined) => (wall: number) => number[]}
 */
export function instantsOn(day, timeZone) {
  // The zone's offsets on either side of the day differ when the clocks change in it.
  const edges = [(day - 1) * DAY, (day + 2) * DAY];
  const offsets = [...new Set(edges.map((edge) => wallAt(edge * MINUTE, timeZone) - edge))];
  return (wall) =>
    offsets
      .map((offset) => (wall - offset) * MINUTE)
      .filter((instant) => offsets.length === 1 || wallAt(instant, timeZone) === wall);
}

/**
 * A cache of the latest results of `slotsFor`. The checkout asks at each keystroke, and a year has
 * 35,000 times.
 * @type {Map<string, Slot[]>}
 */
const slotCache = new Map();
const MOST_CACHED = 4;

/**
 * The times that an order can be had at: the earliest, then each quarter hour of the next few open
 * days.
 * The port of `Schedule.slots` in Swift.
 * @param {Schedule} schedule
 * @param {number} now An instant.
 * @returns {Slot[]} The list is shared, and must not be changed.
 */
export function slotsFor(schedule, now) {
  const key = JSON.stringify([schedule, Math.ceil(now / MINUTE)]);
  const slots = slotCache.get(key) ?? findSlots(schedule, now);
  if (slotCache.size >= MOST_CACHED && !slotCache.has(key)) slotCache.clear();
  slotCache.set(key, slots);
  return slots;
}

/** @type {(schedule: Schedule, now: number) => Slot[]} */
function findSlots(schedule, now) {
  const earliest = now + schedule.lead * MINUTE;
  const first = wallAt(Math.ceil(earliest / (5 * MINUTE)) * 5 * MINUTE, schedule.timeZone);
  const { days = USUAL_DAYS, modeHours, dishHours } = schedule;
  const narrowerHours = modeHours ? [modeHours, ...dishHours] : dishHours;
  const slots = [];
  let openDays = 0;
  for (
    let day = dayOf(first);
    day <= dayOf(first) + HORIZON_DAYS + days && openDays < days;
    day++
  ) {
    const spans = handoverSpans(schedule, day);
    const served = narrowerHours.map((hours) => openings(hours, day - 1, day));
    const quarters = Array.from({ length: DAY / STEP }, (_, quarter) => day * DAY + quarter * STEP);
    const walls = [...new Set([first, ...spans.map(([start]) => start), ...quarters])]
      .filter((wall) => wall >= first && dayOf(wall) === day)
      .filter((wall) => [spans, ...served].every((open) => isWithin(open, wall)))
      .sort((a, b) => a - b);
    if (!walls.length) continue;

    const instantsOf = instantsOn(day, schedule.timeZone);
    const countBefore = slots.length;
    for (const wall of walls) {
      const instant = instantsOf(wall).find((moment) => moment >= earliest);
      if (instant !== undefined) slots.push({ wall, instant });
    }
    if (slots.length > countBefore) openDays += 1;
  }
  return slots;
}

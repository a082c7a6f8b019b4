import { DAY, HORIZON_DAYS, isOpen, MINUTE, wallAt } from "./hours.js";

const SLOT = 15;
const DAYS_OFFERED = 3;

/**
 * The times that an order can be had at: the earliest, then each quarter hour of the next few open days.
 * @param {number} earliest An instant: now, plus the lead time.
 * @param {string | undefined} timeZone
 * @param {(Hours | undefined)[]} everyHours The shop's, and those of what is ordered. A slot must lie in all.
 * @returns {{wall: number, instant: number}[]}
 */
export function slotsFrom(earliest, timeZone, everyHours) {
  const first = Math.ceil(earliest / (5 * MINUTE)) * 5;
  const firstWall = wallAt(first * MINUTE, timeZone);
  const slots = [];
  for (
    let day = Math.floor(firstWall / DAY), openDays = 0;
    day < firstWall / DAY + HORIZON_DAYS && openDays < DAYS_OFFERED;
    day++
  ) {
    // The zone's offsets on either side of the day differ when the clocks change in it.
    const offsets = [
      ...new Set([-1, 2].map((days) => wallAt((day + days) * DAY * MINUTE, timeZone) - (day + days) * DAY)),
    ];
    const countBefore = slots.length;
    for (let wall = Math.max(day * DAY, firstWall); wall < (day + 1) * DAY; wall += SLOT - (wall % SLOT)) {
      if (!everyHours.every((hours) => isOpen(hours, wall))) continue;
      // A time that the clocks skip has no instant, and one that they repeat has two.
      const instant = offsets
        .map((offset) => (wall - offset) * MINUTE)
        .find((moment) => moment >= earliest && (offsets.length === 1 || wallAt(moment, timeZone) === wall));
      if (instant !== undefined) slots.push({ wall, instant });
    }
    if (slots.length > countBefore) openDays += 1;
  }
  return slots;
}

// A "wall" time is what the shop's clock shows, counted in minutes from 1970 as if that clock were
// UTC.
// An "instant" is a real moment, in milliseconds.

export const DAY = 1440;
export const MINUTE = 60_000;
export const HOUR = 3_600_000;
/** How many days ahead to look for an open day. This is enough to get past a long holiday. */
export const HORIZON_DAYS = 60;

/** @type {Map<string | undefined, Intl.DateTimeFormat>} */
const zoneClocks = new Map();

/** @type {(instant: number, timeZone: string | undefined) => number} */
export function wallAt(instant, timeZone) {
  const numeric = "numeric";
  const clock =
    zoneClocks.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", {
      timeZone,
      hourCycle: "h23",
      year: numeric,
      month: numeric,
      day: numeric,
      hour: numeric,
      minute: numeric,
    });
  zoneClocks.set(timeZone, clock);
  const part = Object.fromEntries(
    clock.formatToParts(instant).map(({ type, value }) => [type, +value]),
  );
  return Date.UTC(part.year, part.month - 1, part.day, part.hour, part.minute) / MINUTE;
}

/**
 * The day of a wall time, counted from 1 January 1970, which was a Thursday.
 * @type {(wall: number) => number}
 */
export const dayOf = (wall) => Math.floor(wall / DAY);

/** @type {(wall: number) => string} */
export const wallToISO = (wall) => new Date(wall * MINUTE).toISOString().slice(0, 16);

/** @type {(iso: string) => number} */
export const wallFromISO = (iso) => Date.parse(`${iso}Z`) / MINUTE;

/** @type {(wall: number, language: string, style: Intl.DateTimeFormatOptions) => string} */
export const formatWall = (wall, language, style) =>
  new Date(wall * MINUTE).toLocaleString(language, {
    ...style,
    timeZone: "UTC",
    calendar: "gregory",
  });

/**
 * The unbroken periods of opening that start in a range of days. The port of `Hours.openings` in
 * Swift.
 * @param {Hours} hours
 * @param {number} firstDay
 * @param {number} lastDay
 * @returns {[start: number, end: number][]} The periods in wall time, the earliest first.
 */
export function openings(hours, firstDay, lastDay) {
  /** @type {[number, number][]} */
  const found = [];
  for (let day = firstDay; day <= lastDay; day++) {
    for (const [start, end] of hours.dates[wallToISO(day * DAY).slice(0, 10)] ??
      hours.week[(day + 3) % 7]) {
      const last = found[found.length - 1];
      if (last && day * DAY + start <= last[1]) last[1] = Math.max(last[1], day * DAY + end);
      else found.push([day * DAY + start, day * DAY + end]);
    }
  }
  return found;
}

/**
 * Whether a wall time is within the hours. Yesterday's hours count too, since they may run past
 * midnight. No hours mean always open.
 * @type {(hours: Hours | undefined, wall: number) => boolean}
 */
export const isOpen = (hours, wall) =>
  !hours ||
  openings(hours, dayOf(wall) - 1, dayOf(wall)).some(([start, end]) => start <= wall && wall < end);

/**
 * When the shop next closes, or next opens.
 * @param {Hours} hours
 * @param {number} wall
 * @returns {number | undefined} A wall time, or undefined if there is none within `HORIZON_DAYS`.
 */
export function nextChange(hours, wall) {
  const horizon = dayOf(wall) + HORIZON_DAYS;
  const edges = openings(hours, dayOf(wall) - 1, horizon).flat();
  return edges.find((edge) => edge > wall && edge < horizon * DAY);
}

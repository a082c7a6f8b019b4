// A "wall" time is what the shop's clock shows, counted in minutes from 1970 as if that clock were UTC.
// An "instant" is a real moment, in milliseconds.

export const DAY = 1440;
export const MINUTE = 60_000;
/** How far ahead to look for an open day: past a long holiday. */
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
  const part = Object.fromEntries(clock.formatToParts(instant).map(({ type, value }) => [type, +value]));
  return Date.UTC(part.year, part.month - 1, part.day, part.hour, part.minute) / MINUTE;
}

/** @type {(wall: number) => string} */
export const wallToISO = (wall) => new Date(wall * MINUTE).toISOString().slice(0, 16);

/** @type {(iso: string) => number} */
export const wallFromISO = (iso) => Date.parse(`${iso}Z`) / MINUTE;

/** @type {(wall: number, language: string, style: Intl.DateTimeFormatOptions) => string} */
export const formatWall = (wall, language, style) =>
  new Date(wall * MINUTE).toLocaleString(language, { ...style, timeZone: "UTC", calendar: "gregory" });

/**
 * @param {Hours | undefined} hours None means always open.
 * @param {number} day Days since 1970, which began on a Thursday.
 * @returns {[number, number][]} In wall time.
 */
function spansOn(hours, day) {
  const spans = hours ? (hours.dates[wallToISO(day * DAY).slice(0, 10)] ?? hours.week[(day + 3) % 7]) : [[0, DAY]];
  return spans.map(([start, end]) => [day * DAY + start, day * DAY + end]);
}

/**
 * Yesterday's hours count too, since they may run past midnight.
 * @type {(hours: Hours | undefined, wall: number) => boolean}
 */
export const isOpen = (hours, wall) =>
  [-1, 0].some((back) =>
    spansOn(hours, Math.floor(wall / DAY) + back).some(([start, end]) => start <= wall && wall < end),
  );

/**
 * When the shop next closes, or next opens.
 * @param {Hours} hours
 * @param {number} wall
 * @returns {number | undefined} Nothing when that isn't in sight.
 */
export function nextChange(hours, wall) {
  const today = Math.floor(wall / DAY);
  const edges = Array.from({ length: HORIZON_DAYS }, (_, ahead) => spansOn(hours, today - 1 + ahead).flat());
  const wasOpen = isOpen(hours, wall);
  return edges
    .flat()
    .sort((a, b) => a - b)
    .find((edge) => edge > wall && isOpen(hours, edge) !== wasOpen);
}

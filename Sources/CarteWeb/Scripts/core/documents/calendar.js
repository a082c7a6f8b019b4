/** @type {(text: string) => string} */
const calendarText = (text) =>
  text
    .replace(/[\\;,]/g, "\\$&")
    .replace(/\r\n?|\n/g, "\\n")
    .replace(/\p{Cc}/gu, " ");

/** @type {(instant: number) => string} */
const calendarTime = (instant) => new Date(instant).toISOString().replace(/[-:]|\.\d+/g, "");

/**
 * Folds a long line. An iCalendar line holds at most 75 bytes, and continues on the next line after
 * a space.
 * @type {(line: string) => string}
 */
function foldLine(line) {
  let text = "";
  let used = 0;
  for (const character of line) {
    const size = new TextEncoder().encode(character).length;
    if (used + size > 75) {
      text += "\r\n ";
      used = 1;
    }
    text += character;
    used += size;
  }
  return text;
}

/**
 * An iCalendar file (RFC 5545) with one event and an alarm before it.
 * @param {{id: string, change: number, instant: number, now: number, title: string, place: string,
 *   notes: string}} event
 * @returns {string}
 */
export const reminder = ({ id, change, instant, now, title, place, notes }) =>
  [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Carte//Pickup reminder//EN",
    "BEGIN:VEVENT",
    `UID:${calendarText(id)}`,
    `SEQUENCE:${change}`,
    `DTSTAMP:${calendarTime(now)}`,
    `DTSTART:${calendarTime(instant)}`,
    "DURATION:PT15M",
    `SUMMARY:${calendarText(title)}`,
    `LOCATION:${calendarText(place)}`,
    `DESCRIPTION:${calendarText(notes)}`,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${calendarText(title)}`,
    "TRIGGER:-PT15M",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
    "",
  ]
    .map(foldLine)
    .join("\r\n");

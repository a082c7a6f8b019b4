import { MINUTE } from "../../core/rules/hours.js";

/**
 * Makes a function that writes a time of the shop's clock. A formatter is slow to make, so all
 * tickets share one.
 * @type {(style: Intl.DateTimeFormatOptions) => (wall: number, language: string) => string}
 */
function timeFormatter(style) {
  /** @type {Intl.DateTimeFormat | undefined} */
  let format;
  return (wall, language) => {
    format ??= new Intl.DateTimeFormat(language, {
      ...style,
      timeZone: "UTC",
      calendar: "gregory",
    });
    return format.format(wall * MINUTE);
  };
}

export const clockText = timeFormatter({ timeStyle: "short" });
export const dayText = timeFormatter({ weekday: "short", month: "short", day: "numeric" });
export const dateAndClockText = timeFormatter({ dateStyle: "medium", timeStyle: "short" });

import { MINUTE } from "../../core/rules/hours.js";

/**
 * Makes a function that writes a time of the shop's clock. A formatter is slow to make, so all
 * tickets share one.
 * @type {(style: Intl.DateTimeFormatOptions) => (wall: number, language: string) => string}
 */
function writer(style) {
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

export const clockText = writer({ timeStyle: "short" });
export const dayText = writer({ weekday: "short", month: "short", day: "numeric" });
export const dateAndClockText = writer({ dateStyle: "medium", timeStyle: "short" });

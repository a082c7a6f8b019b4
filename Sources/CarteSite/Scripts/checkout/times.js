import { say, shop } from "../core/table.js";
import { DAY, formatWall, isOpen, wallAt, wallToISO } from "../rules/hours.js";
import { slotsFrom } from "../rules/slots.js";

/** @type {(mode: Mode, everyHours: (Hours | undefined)[]) => {wall: number, instant: number}[]} */
function slotsFor(mode, everyHours) {
  const now = { wall: wallAt(Date.now(), shop.timeZone), instant: Date.now() };
  if (mode === "table") return everyHours.every((hours) => isOpen(hours, now.wall)) ? [now] : [];
  return slotsFrom(now.instant + (shop.ordering[mode]?.leadMinutes ?? 0) * 60_000, shop.timeZone, everyHours);
}

/**
 * When these products can be had, or else why they can't.
 * @param {Mode} mode
 * @param {Product[]} products
 * @returns {{slots: {wall: number, instant: number}[], problem: string}}
 */
export function availability(mode, products) {
  const timed = [...new Set(products.filter(({ hours }) => hours))];
  const slots = slotsFor(mode, [shop.hours, ...timed.map(({ hours }) => hours)]);
  if (slots.length) return { slots, problem: "" };
  if (!slotsFor(mode, [shop.hours]).length) return { slots, problem: say("We are closed.") };
  const hours = timed.map(({ name, served }) => `${name}: ${served}.`).join(" ");
  return { slots, problem: `${say("Not everything in the cart is served at that time.")} ${hours}` };
}

/**
 * Lists the slots, keeping the chosen one while it is still to be had.
 * @param {HTMLSelectElement} select
 * @param {{wall: number}[]} slots
 * @param {string} chosen
 */
export function showSlots(select, slots, chosen) {
  const values = slots.map(({ wall }) => wallToISO(wall));
  if (values.join() !== Array.from(select.options, ({ value }) => value).join()) {
    const today = Math.floor(wallAt(Date.now(), shop.timeZone) / DAY);
    const clock = new Intl.DateTimeFormat(shop.language, { timeStyle: "short", timeZone: "UTC" });
    const dayNames = new Map([
      [today, say("Today")],
      [today + 1, say("Tomorrow")],
    ]);
    const options = slots.map(({ wall }, index) => {
      const day = Math.floor(wall / DAY);
      if (!dayNames.has(day))
        dayNames.set(day, formatWall(wall, shop.language, { weekday: "short", month: "short", day: "numeric" }));
      return new Option(`${dayNames.get(day)} ${clock.format(wall * 60_000)}`, values[index]);
    });
    select.replaceChildren(...options);
  }
  select.selectedIndex = Math.max(values.indexOf(chosen), 0);
}

import { all, fill } from "../core/dom.js";
import { seatedAt } from "../core/seating.js";
import { say, shop } from "../core/table.js";
import { DAY, formatWall, isOpen, nextChange, wallAt } from "../rules/hours.js";

/** @type {(hours: Hours, now: number) => string} */
function openingText(hours, now) {
  const change = nextChange(hours, now);
  if (change === undefined) return isOpen(hours, now) ? say("Open") : say("Closed");
  const time = formatWall(change, shop.language, { timeStyle: "short" });
  const isSoon = change - now < 6 * DAY;
  const day = formatWall(change, shop.language, isSoon ? { weekday: "short" } : { month: "short", day: "numeric" });
  if (isOpen(hours, now)) return say("Open until {time}", { time: change - now < DAY ? time : `${day} ${time}` });
  const isToday = Math.floor(change / DAY) === Math.floor(now / DAY);
  return `${say("Closed")} · ${isToday ? say("Opens at {time}", { time }) : say("Opens at {time} on {day}", { time, day })}`;
}

/** Says whether the shop is open, by its own clock wherever the visitor is, and which table they sit at. */
export function showOpening() {
  const update = () => {
    const now = wallAt(Date.now(), shop.timeZone);
    for (const element of all("[data-opening]")) {
      element.dataset.opening = isOpen(shop.hours, now) ? "open" : "closed";
      const table = seatedAt() && say("Table {number}", { number: seatedAt() });
      fill(element, { opening: shop.hours ? openingText(shop.hours, now) : "", table });
    }
  };
  update();
  setInterval(update, 30_000);
}

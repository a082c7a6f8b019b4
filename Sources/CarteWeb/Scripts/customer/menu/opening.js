import { all, fill } from "../../core/page/dom.js";
import { DAY, dayOf, formatWall, isOpen, nextChange, wallAt } from "../../core/rules/hours.js";

/**
 * Says whether the shop is open and when that changes, such as "Open until 21:00".
 * @type {(hours: Hours, now: number, catalog: Catalog) => string}
 */
function openingText(hours, now, { shop, say }) {
  const change = nextChange(hours, now);
  if (change === undefined) return isOpen(hours, now) ? say("Open") : say("Closed");
  const time = formatWall(change, shop.language, { timeStyle: "short" });
  const isSoon = change - now < 6 * DAY;
  const day = formatWall(
    change,
    shop.language,
    isSoon ? { weekday: "short" } : { month: "short", day: "numeric" },
  );
  if (isOpen(hours, now))
    return say("Open until {time}", { time: change - now < DAY ? time : `${day} ${time}` });
  const isToday = dayOf(change) === dayOf(now);
  const opens = isToday
    ? say("Opens at {time}", { time })
    : say("Opens at {time} on {day}", { time, day });
  return `${say("Closed")} · ${opens}`;
}

/**
 * Says whether the shop is open, by its own clock wherever the visitor is.
 * @param {App} app
 */
export function showOpening({ catalog }) {
  const { hours, timeZone } = catalog.shop;
  const draw = () => {
    const now = wallAt(Date.now(), timeZone);
    for (const element of all("[data-opening]")) {
      element.dataset.opening = isOpen(hours, now) ? "open" : "closed";
      fill(element, { opening: hours ? openingText(hours, now, catalog) : "" });
    }
  };
  draw();
  setInterval(draw, 30_000);
}

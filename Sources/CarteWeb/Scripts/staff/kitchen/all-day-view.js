import { fromTemplate, maybe, show } from "../../core/page/dom.js";
import { trueNow } from "../../core/relay/clock.js";
import { wallAt } from "../../core/rules/hours.js";
import { dishTotals } from "../board/counts.js";
import { takenVerdict } from "../board/marks.js";
import { shownStation } from "../board/stations.js";
import { shownTickets } from "../board/tickets.js";
import { isForLater } from "./ticket-view.js";

/**
 * Shows how many of each dish today's accepted orders want, at this board's station if it has one.
 * @param {Kitchen} kitchen
 */
export function startAllDay(kitchen) {
  const { desk, menu, store } = kitchen;
  const list = maybe("[data-all-day-list]");
  if (!list) return;
  const draw = () => {
    const catalog = menu.catalog();
    const wall = wallAt(trueNow(), catalog.shop.timeZone);
    const station = shownStation(kitchen);
    const cooking = shownTickets(desk.read()).filter(
      (ticket) =>
        takenVerdict(ticket.mark.verdicts)?.state === "accepted" && !isForLater(ticket, wall),
    );
    const rows = dishTotals(cooking)
      .filter(([item]) => !station || menu.stationOf(item) === station)
      .map(([item, count]) => {
        const row = fromTemplate("remark");
        row.dataset.allDay = item;
        row.textContent = `${count} × ${catalog.product(item)?.name ?? item}`;
        return row;
      });
    list.replaceChildren(...rows);
    show("[data-nothing-to-cook]", !rows.length);
  };
  desk.watch(draw);
  store.view.watch(draw);
  draw();
}

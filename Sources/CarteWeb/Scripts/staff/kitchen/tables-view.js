import { fill, find, findInput, fromTemplate, maybe, onClick, show } from "../../core/page/dom.js";
import { sumView } from "../../core/page/receipt-view.js";
import { toast } from "../../core/page/toast.js";
import { trueNow } from "../../core/relay/clock.js";
import { wallAt } from "../../core/rules/hours.js";
import { withCallsAnswered } from "../board/calls.js";
import * as tables from "../board/tables.js";
import { shownVersion, totalWithTip } from "../board/tickets.js";
import { billSlip } from "../printing/slips.js";
import { shieldFromSecondTap } from "./double-taps.js";
import { arrange } from "./lanes.js";

/** @import { Printers } from "./printing-view.js" */

const MOST_GUESTS = 99;

/**
 * How a bill divides among the guests, such as "2 × $11.51 + 1 × $11.50". It is empty if undivided.
 * @type {(view: HTMLElement, bill: TableBill, catalog: Catalog) => string}
 */
function sharesText(view, { rounds }, { format }) {
  const guests = Math.min(Math.trunc(+findInput("[data-split]", view).value), MOST_GUESTS);
  const shares = guests > 1 ? tables.evenShares(tables.totalOfRounds(rounds), guests) : [];
  return shares.map(({ count, amount }) => `${count} × ${format(amount)}`).join(" + ");
}

/** @type {(view: HTMLElement, bill: TableBill, kitchen: Kitchen) => void} */
function showBill(view, bill, { menu, say }) {
  const { table, place, rounds, waiting } = bill;
  const { format } = menu.catalog();
  const [total, cash] = [tables.totalOfRounds(rounds), tables.cashForRounds(rounds)];
  const rows = rounds.map(shownVersion).map((round) => {
    const dishes = (round.purchase?.lines ?? []).map(
      ({ quantity, name }) => `${quantity} × ${name}`,
    );
    return sumView({ hook: "round", name: dishes.join(", "), amount: format(totalWithTip(round)) });
  });
  const references = waiting.map((ticket) => shownVersion(ticket).reference).join(", ");
  view.dataset.tableBill = table;
  find("[data-rounds]", view).replaceChildren(...rows);
  find('[data-amount="total"]', view).textContent = format(total);
  fill(view, {
    place,
    shares: sharesText(view, bill, menu.catalog()),
    cash: cash === total ? say("Cash") : `${say("Cash")} ${format(cash)}`,
    "left-out":
      references && say("Not in the bill until it is accepted: {references}", { references }),
  });
}

/**
 * Shows each table's bill, and lets staff print, divide and settle it.
 * @type {(kitchen: Kitchen, printers: Printers) => void}
 */
export function startTables(kitchen, printers) {
  const { desk, menu, say } = kitchen;
  const list = maybe("[data-table-bills]");
  if (!list) return;
  /** @type {Map<string, {view: HTMLElement, bill: TableBill}>} */
  let shown = new Map();

  const draw = () => {
    const bills = tables.tableBills(desk.read(), menu.catalog().say);
    shown = new Map(
      bills.map((bill) => [
        bill.table,
        { view: shown.get(bill.table)?.view ?? fromTemplate("table-bill"), bill },
      ]),
    );
    for (const { view, bill } of shown.values()) showBill(view, bill, kitchen);
    arrange(
      list,
      [...shown.values()].map(({ view }) => view),
    );
    show("[data-no-bills]", !bills.length);
    fill(document.body, { "table-count": bills.length ? String(bills.length) : "" });
  };
  /** @param {Element} control */
  const shownBillOf = (control) =>
    shown.get(control.closest("[data-table-bill]")?.getAttribute("data-table-bill") ?? "");

  /** @type {(bill: TableBill, way: string) => void} */
  function settle({ table, place, rounds }, way) {
    const ids = rounds.map(({ mark }) => mark.id);
    const amount = way === "cash" ? tables.cashForRounds(rounds) : tables.totalOfRounds(rounds);
    desk.change("staff", (board, now) =>
      withCallsAnswered(tables.settled(board, ids, way, now), (call) => call.table === table),
    );
    toast(`${place}: ${say("Paid {paid}", { paid: menu.catalog().format(amount) })}`, () =>
      desk.change("staff", (board, now) => tables.unsettled(board, ids, now)),
    );
  }

  onClick(list, "[data-settle]", (button, event) => {
    shieldFromSecondTap(event);
    const bill = shownBillOf(button)?.bill;
    if (bill) settle(bill, button.dataset.settle ?? "");
  });
  onClick(list, "[data-print-bill]", (button) => {
    const { view, bill } = shownBillOf(button) ?? {};
    if (!view || !bill) return;
    const catalog = menu.catalog();
    const wall = wallAt(trueNow(), catalog.shop.timeZone);
    printers.printBill(billSlip(bill, sharesText(view, bill, catalog), wall, catalog));
  });
  list.addEventListener("input", draw);
  desk.watch(draw);
  draw();
}

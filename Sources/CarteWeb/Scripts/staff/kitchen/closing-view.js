import { fill, find, fromTemplate, maybe, onClick, show } from "../../core/page/dom.js";
import { download } from "../../core/page/download.js";
import { trueNow } from "../../core/relay/clock.js";
import { checksum } from "../../core/rules/checksum.js";
import { wallAt, wallFromISO, wallToISO } from "../../core/rules/hours.js";
import { closingTable } from "../board/closing-table.js";
import { isFinished } from "../board/marks.js";
import { tableBills } from "../board/tables.js";
import * as day from "../board/takings.js";
import { ERASURE_HOURS, shownTickets } from "../board/tickets.js";
import { reportViews } from "./figures-view.js";
import { dateAndClockText } from "./times.js";

const MOST_FILES_KEPT = 3;
/** A close's figures are small, so about three months of them are kept. */
const MOST_CLOSES_KEPT = 100;

/** @param {Closing} file */
const save = ({ name, text }) => download(name, "application/json", text);

/**
 * What a close would give now.
 * @type {(kitchen: Kitchen) => PastClose}
 */
function closeSoFar({ desk, menu }) {
  const { shop } = menu.catalog();
  return {
    closed: wallToISO(wallAt(trueNow(), shop.timeZone)),
    reports: day.dayReports(day.soldTickets(desk.read()), shop),
  };
}

/**
 * The warning about unsettled tables. A close takes finished rounds off their bills, so staff are
 * told first.
 * @type {(kitchen: Kitchen) => string}
 */
function unpaidTablesWords({ desk, menu, say }) {
  const places = tableBills(desk.read(), menu.catalog().say)
    .filter(({ rounds }) => rounds.some(({ mark }) => isFinished(mark)))
    .map(({ place }) => place)
    .join(", ");
  return (
    places &&
    say("Not settled yet: {places}. Closing takes the finished rounds off their bills.", { places })
  );
}

/** @param {Kitchen} kitchen */
function closeDay(kitchen) {
  const { desk, store, menu } = kitchen;
  const sold = day.soldTickets(desk.read());
  if (sold.length) {
    const close = closeSoFar(kitchen);
    const text = day.purchaseFile(sold, menu.catalog().shop);
    // The file is named by its contents, so that no close overwrites another.
    const file = { name: `${close.closed.slice(0, 10)}-${checksum(text).toString(36)}.json`, text };
    store.closings.update(({ files }) => ({ files: [file, ...files].slice(0, MOST_FILES_KEPT) }));
    store.closes.update(({ closes }) => ({
      closes: [close, ...closes].slice(0, MOST_CLOSES_KEPT),
    }));
    save(file);
  }
  desk.change("staff", (board, now) => day.cleared(board, day.clearableTickets(board, now), now));
}

/** @param {Kitchen} kitchen */
export function startClosing(kitchen) {
  const { app, desk, store, say } = kitchen;
  const panel = find("[data-closing]");
  const picker = /** @type {HTMLSelectElement | null} */ (maybe("select[data-shown-close]", panel));
  const erasure = say(
    "Customers' details are erased then, or {count} hours after an order is finished.",
    { count: ERASURE_HOURS },
  );
  /** @param {PastClose} close */
  const nameOf = ({ closed }) => dateAndClockText(wallFromISO(closed), app.catalog.shop.language);
  const pastClose = () => store.closes.read().closes[(picker?.selectedIndex ?? 0) - 1];
  const shownClose = () => pastClose() ?? closeSoFar(kitchen);

  const draw = () => {
    if (!panel.hasAttribute("open")) return;
    const board = desk.read();
    const clearable = day.clearableTickets(board, trueNow()).length;
    const count = shownTickets(board).length - clearable;
    const close = shownClose();
    find("[data-figures]", panel).replaceChildren(
      ...close.reports.flatMap((report) => reportViews(report, say)),
    );
    find("[data-close-day]", panel).toggleAttribute(
      "disabled",
      !clearable || pastClose() !== undefined,
    );
    show("[data-close-table], [data-print]", close.reports.length, panel);
    fill(panel, {
      "closed-at": nameOf(close),
      "still-open": count ? say("Orders that stay open: {count}", { count }) : "",
      "unpaid-tables": pastClose() ? "" : unpaidTablesWords(kitchen),
      erasure,
    });
  };
  /** @param {number} place 0 for the orders that are not closed yet, and 1 for the latest close. */
  const pick = (place) => {
    if (picker) picker.selectedIndex = place;
    draw();
  };
  const drawPast = () => {
    const names = [say("Not closed yet"), ...store.closes.read().closes.map(nameOf)];
    picker?.replaceChildren(...names.map((name) => new Option(name)));
    show("[data-past-closes]", names.length > 1, panel);
    const buttons = store.closings.read().files.map((file) =>
      Object.assign(fromTemplate("closing"), {
        textContent: say("Download {name} again", { name: file.name }),
        onclick: () => save(file),
      }),
    );
    find("[data-closings]", panel).replaceChildren(...buttons);
    draw();
  };

  onClick(panel, "[data-close-day]", () => {
    const hasSales = day.soldTickets(desk.read()).length > 0;
    closeDay(kitchen);
    // Showing the new close puts its table and its summary one tap away.
    pick(hasSales ? 1 : 0);
  });
  onClick(panel, "[data-close-table]", () => {
    const { closed, reports } = shownClose();
    download(`${closed.replace(/[T:]/g, "-")}.csv`, "text/csv", closingTable(reports, closed));
  });
  picker?.addEventListener("change", draw);
  panel.addEventListener("toggle", () => pick(0));
  // Once staff go on with the orders, the next close is what matters.
  desk.watch((cause) => (cause === "staff" ? pick(0) : draw()));
  store.closings.watch(drawPast);
  store.closes.watch(drawPast);
  drawPast();
}

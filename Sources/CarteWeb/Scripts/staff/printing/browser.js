import { maybe } from "../../core/page/dom.js";
import { sumView } from "../../core/page/receipt-view.js";

// The browser's own printing, for a board that has no printer of its own.

/**
 * Printing waits this many milliseconds so that the tap's news is sent first, since the dialog
 * stops the page.
 */
const HEAD_START = 800;

/** @type {SlipRow[][]} */
let waiting = [];

/** @type {(rows: SlipRow[]) => HTMLElement} */
function slipView(rows) {
  const view = document.createElement("section");
  for (const { style, text, amount = "" } of rows) {
    const row = sumView({ hook: "printed", name: text, amount });
    row.dataset.row = style;
    view.append(row);
  }
  return view;
}

function printWaiting() {
  const place = maybe("[data-slips]");
  place?.replaceChildren(...waiting.map(slipView));
  waiting = [];
  document.documentElement.dataset.printing = "slips";
  print();
}

/**
 * Queues a slip for the browser's print dialog. Slips that come together share one dialog. A
 * browser doesn't tell whether they were printed.
 * @type {(rows: SlipRow[]) => PrinterTrouble | undefined}
 */
export function printByBrowser(rows) {
  if (!maybe("[data-slips]")) return "fault";
  if (!waiting.length) setTimeout(printWaiting, HEAD_START);
  waiting.push(rows);
  return undefined;
}

/**
 * Removes the slips from the page. They hold customers' details, which must not outlast their
 * tickets.
 */
export function forgetSlips() {
  maybe("[data-slips]")?.replaceChildren();
}

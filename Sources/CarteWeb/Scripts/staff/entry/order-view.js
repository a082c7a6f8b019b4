import { detailsOf, sumsOf } from "../../core/documents/receipt.js";
import { all, fill, find, fromTemplate } from "../../core/page/dom.js";
import { showForMode } from "../../core/page/mode.js";
import { sumView } from "../../core/page/receipt-view.js";
import { nameOf } from "../../core/rules/lines.js";
import { warningsAbout } from "./warnings.js";

/** @type {(view: HTMLElement, line: PricedLine, place: number, catalog: Catalog) => void} */
function showLine(view, line, place, { format }) {
  const { request, price, amount, problem } = line;
  view.dataset.place = String(place);
  view.dataset.entryLine = request.item;
  fill(view, {
    name: `${request.quantity} × ${nameOf(line)}`,
    details: [detailsOf(line).join(", "), request.note, problem].filter(Boolean).join(" · "),
    amount: price ? format(amount) : "?",
  });
}

/**
 * Shows the lines and the sums of the order that staff are entering or changing.
 * @type {(panel: HTMLElement, draft: StaffDraft, bill: Bill, catalog: Catalog) => void}
 */
export function showDraft(panel, { request }, bill, catalog) {
  const list = find("[data-entry-lines]", panel);
  // The rows stay, so that a finger on a plus can tap it again.
  while (list.children.length > bill.lines.length) list.lastElementChild?.remove();
  while (list.children.length < bill.lines.length) list.append(fromTemplate("entry-line"));
  for (const [place, view] of all(":scope > *", list).entries())
    showLine(view, bill.lines[place], place, catalog);

  const { adjustments, settlement } = sumsOf(bill, catalog);
  const tip = settlement.filter(({ hook }) => hook === "tip");
  find("[data-entry-sums]", panel).replaceChildren(...[...adjustments, ...tip].map(sumView));
  showForMode(panel, request.mode);
  fill(panel, {
    "entry-due": catalog.format(bill.totals.due),
    "entry-problem": bill.lines.length ? warningsAbout(request, bill, catalog).join(" ") : "",
  });
}

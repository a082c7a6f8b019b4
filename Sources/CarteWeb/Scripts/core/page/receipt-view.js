import { formatWall, wallFromISO } from "../rules/hours.js";
import { fill, find, fromTemplate, slot } from "./dom.js";

/** @type {(view: HTMLElement, row: SumRow) => HTMLElement} */
function showSum(view, { hook, name, amount }) {
  const { dataset } = slot("amount", view);
  if (dataset.amount !== hook) dataset.amount = hook;
  return fill(view, { name, amount });
}

/** @type {(row: SumRow) => HTMLElement} */
export const sumView = (row) => showSum(fromTemplate("sum"), row);

/**
 * Shows the rows of sums. It reuses existing elements, since a cart with many offers has many rows.
 * @type {(list: HTMLElement, rows: SumRow[]) => void}
 */
function showRows(list, rows) {
  while (list.children.length > rows.length) list.lastElementChild?.remove();
  for (const [index, row] of rows.entries()) {
    const view = /** @type {HTMLElement | undefined} */ (list.children[index]);
    if (view) showSum(view, row);
    else list.append(sumView(row));
  }
}

/** @type {(within: HTMLElement, sums: Sums) => void} */
export function showSums(within, sums) {
  find('[data-amount="subtotal"]', within).textContent = sums.subtotal;
  find('[data-amount="total"]', within).textContent = sums.total;
  showRows(slot("adjustments", within), sums.adjustments);
  showRows(slot("settlement", within), sums.settlement);
}

/** @type {(request: OrderRequest, receipt: Receipt, catalog: Catalog) => HTMLElement} */
export function receiptView({ reference, placed }, { lines, sums }, { shop, say }) {
  const view = fromTemplate("receipt", {
    number: say("Order {reference}", { reference }),
    date: formatWall(wallFromISO(placed), shop.language, {
      dateStyle: "medium",
      timeStyle: "short",
    }),
  });
  const rows = lines.map(({ name, details, note, amount, marks = "" }) =>
    fromTemplate("receipt-line", {
      name: marks ? `${name} (${marks})` : name,
      details,
      note,
      amount,
    }),
  );
  slot("lines", view).replaceChildren(...rows);
  showSums(view, sums);
  return view;
}

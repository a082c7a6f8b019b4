import { find, fromTemplate, slot } from "../page/dom.js";
import { formatWall, wallFromISO } from "../rules/hours.js";

/** @type {(row: SumRow) => HTMLElement} */
function sumView({ hook, name, amount }) {
  const row = fromTemplate("sum", { name, amount });
  slot("amount", row).dataset.amount = hook;
  return row;
}

/** @type {(within: HTMLElement, sums: Sums) => void} */
export function showSums(within, sums) {
  find('[data-amount="subtotal"]', within).textContent = sums.subtotal;
  find('[data-amount="total"]', within).textContent = sums.total;
  slot("adjustments", within).replaceChildren(...sums.adjustments.map(sumView));
  slot("settlement", within).replaceChildren(...sums.settlement.map(sumView));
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

import { showSums, sumsOf } from "../cart/sums.js";
import { fromTemplate, slot } from "../core/dom.js";
import { say, shop } from "../core/table.js";
import { formatWall, wallFromISO } from "../rules/hours.js";

/**
 * The twin of `Receipt` in Swift.
 * @type {(order: Order, bill: Bill, menu: Catalog) => ReceiptText}
 */
export const receiptText = (order, { quotes, totals }, menu) => ({
  lines: order.lines.map(({ item, quantity, note }, index) => {
    const { product, price, details, amount } = quotes[index];
    const name = (quantity === 1 ? "" : `${quantity} × `) + (product?.name ?? item);
    return { name, details: details.join(", "), note, amount: price ? menu.format(amount) : "?" };
  }),
  sums: sumsOf(totals, menu),
  due: menu.format(totals.due),
});

/** @type {(order: Order, text: ReceiptText) => HTMLElement} */
export function receiptView(order, { lines, sums }) {
  const receipt = fromTemplate("receipt", {
    number: say("Order {reference}", { reference: order.reference }),
    date: formatWall(wallFromISO(order.placed), shop.language, { dateStyle: "medium", timeStyle: "short" }),
  });
  const rows = lines.map(({ name, details, note, amount }) =>
    fromTemplate("receipt-line", { name, details, note, amount }),
  );
  slot("lines", receipt).replaceChildren(...rows);
  showSums(receipt, sums);
  return receipt;
}

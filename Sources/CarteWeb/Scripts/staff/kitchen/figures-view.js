import { fromTemplate } from "../../core/page/dom.js";
import { sumView } from "../../core/page/receipt-view.js";
import { formatMoney } from "../../core/rules/money.js";

/** @import { DayReport, Takings } from "../board/takings.js" */

/** @typedef {[hook: string, name: string, amount: string]} Row */

/** @type {(key: string, title: string, rows: Row[]) => HTMLElement} */
function figuresView(key, title, rows) {
  const view = fromTemplate("figures", { title });
  view.dataset.figuresOf = key;
  view.append(...rows.map(([hook, name, amount]) => sumView({ hook, name, amount })));
  return view;
}

/**
 * The figures of a close: all of it, its parts with tax by rate, and each way of paying and of
 * ordering.
 * @type {(report: DayReport, say: Catalog["say"]) => HTMLElement[]}
 */
export function reportViews({ money, takings, byPayment, byMode }, say) {
  /** @param {number} amount */
  const format = (amount) => formatMoney(amount, money);
  /** @type {(sums: Takings) => Row[]} */
  const rowsOf = ({ orders, total, tip, due }) => [
    ["orders", say("Orders"), String(orders)],
    ["total", say("Takings"), format(total)],
    ["tip", say("Tips"), format(tip)],
    ["due", say("Paid"), format(due)],
  ];
  /** @type {Row[]} */
  const parts = [
    ["subtotal", say("Subtotal"), format(takings.subtotal)],
    ["discount", say("Discount"), format(-takings.discount)],
    ["charge", say("Charge"), format(takings.charges)],
  ];
  /** @type {Row[]} */
  const levied = takings.taxes.map(({ label, base, amount }) => [
    "tax",
    say("{tax} on {base}", { tax: label, base: format(base) }),
    format(amount),
  ]);
  const names = new Map([
    ["", say("Payment not noted")],
    ["cash", say("Cash")],
    ["card", say("Card")],
    ["pickup", say("Pickup")],
    ["delivery", say("Delivery")],
    ["table", say("At a table")],
  ]);
  const groups = [...byPayment, ...byMode];
  return [
    figuresView("all", say("Total"), rowsOf(takings)),
    figuresView("parts", say("Takings"), [...parts, ...levied]),
    ...groups.map(([key, sums]) => figuresView(key, names.get(key) ?? key, rowsOf(sums))),
  ];
}

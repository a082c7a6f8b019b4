import { decimalString } from "../../core/rules/money.js";
import { sum } from "../../core/rules/rounding.js";
import { oneLine } from "../../core/rules/text.js";
import { isSameTax } from "./takings.js";

/** @import { DayReport, Takings } from "./takings.js" */

/**
 * Quotes a text for CSV. An apostrophe keeps a spreadsheet from taking it for a formula or a
 * number.
 * @type {(text: string) => string}
 */
function textCell(text) {
  const name = oneLine(text);
  const mark = /^[=+\-@＝＋－＠\d]/.test(name) ? "'" : "";
  return `"${mark}${name.replaceAll('"', '""')}"`;
}

/**
 * A close as CSV, with the columns of `carte report`: a row for each way of paying, and one for
 * all.
 * @param {DayReport[]} reports
 * @param {string} closed When the day was closed, by the shop's clock.
 * @returns {string}
 */
export function closingTable(reports, closed) {
  const rates = reports
    .flatMap(({ takings }) => takings.taxes)
    .filter((tax, index, all) => all.findIndex((other) => isSameTax(tax, other)) === index);
  const headings = [
    ..."closed payment currency orders subtotal discount charges tax net total tip due".split(" "),
    ...rates.flatMap(({ label }) => [textCell(`base ${label}`), textCell(`tax ${label}`)]),
  ];
  /** @type {(payment: string, takings: Takings, money: MoneyStyle) => string[]} */
  const row = (payment, { orders, subtotal, discount, charges, total, tip, due, taxes }, money) => {
    const tax = sum(taxes.map(({ amount }) => amount));
    const byRate = rates.flatMap((rate) => {
      const { base = 0, amount = 0 } = taxes.find((other) => isSameTax(rate, other)) ?? {};
      return [base, amount];
    });
    const amounts = [subtotal, discount, charges, tax, total - tax, total, tip, due, ...byRate];
    const figures = amounts.map((amount) => decimalString(amount, money.decimals));
    return [closed.replace("T", " "), textCell(payment), money.code, String(orders), ...figures];
  };
  const rows = reports.flatMap(({ money, takings, byPayment }) => [
    ...byPayment.map(([way, sums]) => row(way || "unknown", sums, money)),
    row("all", takings, money),
  ]);
  // Excel reads a file as UTF-8 only after a byte order mark.
  return `\uFEFF${[headings, ...rows].map((cells) => `${cells.join()}\r\n`).join("")}`;
}

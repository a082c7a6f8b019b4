// Checks the cases that TwinTests.swift wrote against the browser's evaluator.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { formatMoney } from "../../Sources/CarteSite/Scripts/core/money.js";
import { lineAmount, linePrice } from "../../Sources/CarteSite/Scripts/rules/price.js";
import { settle } from "../../Sources/CarteSite/Scripts/rules/selection.js";
import { totalOrder } from "../../Sources/CarteSite/Scripts/rules/totals.js";

const { selections, orders, amounts } = JSON.parse(readFileSync(process.argv[2], "utf8"));

let wishCount = 0;
for (const { piece, wishes } of selections) {
  const product = { ...piece.items[0], groups: piece.items[0].groups.map((index) => piece.groups[index]) };
  for (const expected of wishes) {
    const { selection, violations } = settle(product, new Map(expected.wish));
    const price = linePrice(product, selection);
    assert.deepEqual(
      [[...selection], violations.map(({ kind }) => kind), price && lineAmount(price, expected.quantity)],
      [expected.selection, expected.violations, expected.amount],
    );
    wishCount += 1;
  }
}
for (const { order, pricing, figures } of orders) {
  const { subtotal, total, tip, due, taxes } = totalOrder(order, pricing);
  assert.deepEqual([subtotal, total, tip, due, ...taxes.map(({ amount }) => amount)], figures);
}
for (const { amount, style, text } of amounts) assert.equal(formatMoney(amount, style), text);

console.log(`${wishCount} selections, ${orders.length} orders and ${amounts.length} amounts agree`);

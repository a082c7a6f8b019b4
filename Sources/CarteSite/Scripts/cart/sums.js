import { find, fromTemplate, slot } from "../core/dom.js";

/**
 * The figures under the rule, as `Receipt` in Swift writes them.
 * @param {Totals} totals
 * @param {Catalog} menu
 * @returns {Sums}
 */
export function sumsOf(totals, menu) {
  /** @type {(hook: string, name: string, amount: number) => Sums["adjustments"][0]} */
  const row = (hook, name, amount) => ({ hook, name, amount: menu.format(amount) });
  return {
    subtotal: menu.format(totals.subtotal),
    adjustments: [
      ...(totals.charges ? [row("charge", menu.say("Delivery"), totals.charges)] : []),
      ...totals.taxes.map(({ tax, amount }) => row("tax", tax.label, amount)),
    ],
    total: menu.format(totals.total),
    settlement: totals.tip ? [row("tip", menu.say("Tip"), totals.tip), row("due", menu.say("To pay"), totals.due)] : [],
  };
}

/**
 * @param {HTMLElement} within
 * @param {Sums} sums
 */
export function showSums(within, sums) {
  for (const hook of /** @type {const} */ (["subtotal", "total"])) {
    find(`[data-amount="${hook}"]`, within).textContent = sums[hook];
  }
  for (const part of /** @type {const} */ (["adjustments", "settlement"])) {
    const rows = sums[part].map(({ hook, name, amount }) => {
      const row = fromTemplate("sum", { name, amount });
      slot("amount", row).dataset.amount = hook;
      return row;
    });
    slot(part, within).replaceChildren(...rows);
  }
}

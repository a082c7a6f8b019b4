import { settlementOf } from "./receipt.js";

/**
 * Makes a receipt from the figures that a board has sent. The dishes need not be loaded.
 * @type {(summary: BillSummary & {refunded?: number}, catalog: Catalog) => Receipt}
 */
export function receiptFrom({ lines, adjustments, subtotal, total, tip, refunded }, catalog) {
  const { format } = catalog;
  return {
    lines: lines.map(([name, details, quantity, amount]) => ({
      name: quantity === 1 ? name : `${quantity} × ${name}`,
      details,
      note: "",
      amount: format(amount),
    })),
    sums: {
      subtotal: format(subtotal),
      adjustments: adjustments.map(([hook, name, amount]) => ({
        hook,
        name,
        amount: format(amount),
      })),
      total: format(total),
      // After a refund there is nothing to pay.
      settlement: settlementOf(tip, total + tip, catalog).slice(0, refunded ? 1 : undefined),
    },
    due: format(total + tip),
  };
}

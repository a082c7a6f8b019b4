import { receiptFrom } from "../../core/documents/bill-summary.js";

// Beside its verdict, an answer may tell of a new bill or of a payment. Each of the three is
// versioned separately, since one board may edit an order while another changes its state.

/**
 * Whether a bill replaces the known one. Boards use the same rule, so all pick the same bill.
 * @type {(bill: AmendedBill, known: PlacedOrder["amended"]) => boolean}
 */
const isLater = (bill, known) =>
  !known ||
  (bill.change - known.change || bill.count - known.count || known.digest - bill.digest) > 0;

/** @type {(entry: PlacedOrder, answer: Answer, catalog: Catalog) => PlacedOrder} */
export function withStaffChanges(entry, { bill, settled }, catalog) {
  let next = entry;
  if (bill && isLater(bill, entry.amended)) {
    const { lines, adjustments, ...figures } = bill;
    next = { ...next, amended: { ...figures, receipt: receiptFrom(bill, catalog) } };
  }
  if (settled && settled.stamp >= (entry.settled?.stamp ?? 0)) next = { ...next, settled };
  return next;
}

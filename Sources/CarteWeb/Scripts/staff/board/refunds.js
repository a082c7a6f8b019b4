import { adjustmentsOf } from "../../core/documents/purchase.js";
import { share, sum } from "../../core/rules/rounding.js";
import { withAmendment } from "./amendments.js";
import { leftOfLines, loweredTo, withDiscount, withSale } from "./discounts.js";
import { verdictOf } from "./marks.js";
import { figuresOf } from "./pricing.js";
import { saleIn } from "./recorded-sale.js";
import { amountDue } from "./takings.js";
import { hasRightFigures, shownVersion, totalWithTip } from "./tickets.js";

// A refund lowers the sale itself, so that its tax falls with it and the close still has one sale.

/** @import { TotalledSale } from "./discounts.js" */

/** @type {(ticket: Ticket) => boolean} */
export const canRefund = (ticket) =>
  verdictOf(ticket.mark).state === "done" &&
  hasRightFigures(ticket) &&
  shownVersion(ticket).purchase !== undefined &&
  totalWithTip(shownVersion(ticket)) > 0;

/**
 * Takes an amount off the dishes, what is then left of it off the charges, and the rest off the
 * tip.
 * @type {(bill: TotalledSale, amount: number, name: string) => TotalledSale}
 */
function reducedBy(bill, amount, name) {
  const { charges: fees, tip } = bill.totals;
  const offDishes = Math.min(amount, sum(leftOfLines(bill)));
  const offCharges = Math.min(amount - offDishes, sum(fees));
  const shares = share(offCharges, fees);
  const { sale } = withDiscount(bill, { name, size: { amount: offDishes } });
  return withSale(bill, {
    ...sale,
    charges: sale.charges.map((charge, index) => ({
      ...charge,
      size: { amount: fees[index] - shares[index] },
    })),
    tip: { amount: tip - (amount - offDishes - offCharges) },
  });
}

/**
 * @param {Board} board
 * @param {string} id
 * @param {number} amount What the customer gets back, with tax. At most what they paid.
 * @param {string} name The refund's name on the bill.
 * @returns {Board}
 */
export function refunded(board, id, amount, name) {
  const before = shownVersion(board.tickets[id]);
  const { change, digest, purchase, figures, unpriced, details, amendment } = before;
  if (!purchase) return board;
  const bill = saleIn(purchase, figures);
  const most = sum(leftOfLines(bill)) + sum(bill.totals.charges) + bill.totals.tip;
  // Cash was rounded, so all that was paid may be a little more or less than the total.
  const due = amount < amountDue(board.tickets[id]) ? totalWithTip(before) - amount : 0;
  const lowered = loweredTo((taken) => reducedBy(bill, taken, name), most, due, name);
  const changes = {
    change,
    digest,
    unpriced,
    purchase: { ...purchase, ...adjustmentsOf(lowered, figures.money) },
    figures: figuresOf(lowered.totals, figures.money, figures.cashStep),
    // Pricing the order again from its link would forget the refund.
    details: details && { ...details, link: undefined },
  };
  return withAmendment(board, id, changes, (amendment?.refunded ?? 0) + amount);
}

import { formatMoney } from "../../core/rules/money.js";
import { hasLostAmendment } from "./amendments.js";
import { isFinished, verdictOf } from "./marks.js";
import { paymentOf } from "./moves.js";
import { amountShort, amountTaken, settlementsOf } from "./tables.js";
import { amountDue } from "./takings.js";
import { shownVersion, totalWithTip } from "./tickets.js";

/**
 * What is to be done about a ticket's money, such as "Collect $12.00".
 * @type {(ticket: Ticket, say: Catalog["say"]) => string}
 */
export function collectionWords(ticket, say) {
  const way = paymentOf(ticket);
  const { amendment, figures } = shownVersion(ticket);
  const short = amountShort(ticket);
  const amount = formatMoney(short || amountDue(ticket), figures.money);
  if (short) return say("Collect {amount}", { amount });
  if (settlementsOf(ticket).length) return say("Paid {paid}", { paid: amount });
  if (isFinished(ticket.mark) || amendment?.refunded) return amount;
  return ["", "cash", "card"].includes(way)
    ? say("Collect {amount}", { amount })
    : say("Check {amount} in {service}", { amount, service: way });
}

/**
 * What staff should know where the money that was taken may not be the ticket's total.
 * @type {(ticket: Ticket, say: Catalog["say"]) => string}
 */
export function moneyRemark(ticket, say) {
  const version = shownVersion(ticket);
  const { amendment, figures } = version;
  const { state, agreed } = verdictOf(ticket.mark);
  /** @param {number} amount */
  const format = (amount) => formatMoney(amount, figures.money);
  const refunded = amendment?.refunded ?? 0;
  const taken = amountTaken(ticket) ?? (state === "done" && amendment ? agreed?.due : undefined);
  const due = state === "declined" ? 0 : totalWithTip(version);
  const isBalanced = taken === undefined || taken - refunded === due || (refunded > 0 && due === 0);
  const remarks = [
    hasLostAmendment(ticket) &&
      say("Two boards changed this order at once, and only one change was kept. Check it."),
    settlementsOf(ticket).length > 1 &&
      say("Two boards took this payment. Check that it wasn't paid twice."),
    !isBalanced &&
      say("{paid} was collected, but the total is now {due}.", {
        paid: format(taken - refunded),
        due: format(due),
      }),
    refunded && say("Refunded {amount}", { amount: format(refunded) }),
  ];
  return remarks.filter(Boolean).join(" ");
}

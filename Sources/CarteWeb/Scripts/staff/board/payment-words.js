import { formatMoney } from "../../core/rules/money.js";
import { isFinished, verdictOf } from "./marks.js";
import { paymentOf } from "./moves.js";
import { settlementsOf } from "./tables.js";
import { amountDue } from "./takings.js";
import { shownVersion, totalWithTip } from "./tickets.js";

/**
 * What is to be done about a ticket's money, such as "Collect $12.00".
 * @type {(ticket: Ticket, say: Catalog["say"]) => string}
 */
export function collectionWords(ticket, say) {
  const way = paymentOf(ticket);
  const amount = formatMoney(amountDue(ticket), shownVersion(ticket).figures.money);
  if (settlementsOf(ticket).length) return say("Paid {paid}", { paid: amount });
  if (isFinished(ticket.mark)) return amount;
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
  const settlements = settlementsOf(ticket);
  if (amendment?.refunded) return say("Refunded {amount}", { amount: format(amendment.refunded) });
  if (settlements.length > 1)
    return say("Two boards took this payment. Check that it wasn't paid twice.");
  const taken = settlements[0]?.due ?? (state === "done" && amendment ? agreed?.due : undefined);
  const due = state === "declined" ? 0 : totalWithTip(version);
  if (taken === undefined || taken === due) return "";
  return say("{paid} was collected, but the total is now {due}.", {
    paid: format(taken),
    due: format(due),
  });
}

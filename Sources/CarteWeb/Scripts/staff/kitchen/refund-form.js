import { findInput } from "../../core/page/dom.js";
import { toast } from "../../core/page/toast.js";
import { formatMoney } from "../../core/rules/money.js";
import { oneLine } from "../../core/rules/text.js";
import { canRefund, refunded } from "../board/refunds.js";
import { amountDue, cashStepOf } from "../board/takings.js";
import { shownVersion } from "../board/tickets.js";
import { amountToType, typedNumber } from "../board/typed-amounts.js";

/** @type {(ticket: Ticket) => string} */
const wholeAmountText = (ticket) =>
  amountToType(amountDue(ticket), shownVersion(ticket).figures.money);

/**
 * Resets the refund form to the order's whole amount.
 * @type {(view: HTMLElement, ticket: Ticket) => void}
 */
export function prepareRefund(view, ticket) {
  findInput('[name="refund"]', view).value = wholeAmountText(ticket);
  findInput('[name="refund-reason"]', view).value = "";
}

/**
 * Records the refund that staff have typed, or tells them what is wrong with it.
 * @type {(form: HTMLElement, ticket: Ticket, kitchen: Kitchen) => boolean} Whether it is recorded.
 */
export function refundAsTyped(form, ticket, { desk, menu, say }) {
  const { money } = shownVersion(ticket).figures;
  const amount = typedNumber(findInput('[name="refund"]', form).value, money.decimals);
  if (!amount || amount > amountDue(ticket) || !canRefund(ticket)) {
    toast(say("Type an amount of at most {amount}.", { amount: wholeAmountText(ticket) }));
    return false;
  }
  const step = cashStepOf(ticket) || 1;
  if (amount % step) {
    toast(say("Cash goes in steps of {amount}.", { amount: formatMoney(step, money) }));
    return false;
  }
  const reason = oneLine(findInput('[name="refund-reason"]', form).value);
  const name = [menu.catalog().say("Refund"), reason].filter(Boolean).join(": ");
  desk.change("staff", (board) => refunded(board, ticket.mark.id, amount, name));
  toast(say("Give {amount} back to the customer.", { amount: formatMoney(amount, money) }));
  return true;
}

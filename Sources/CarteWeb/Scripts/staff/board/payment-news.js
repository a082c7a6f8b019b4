// What a ticket says of its payment through Stripe.

import { formatMoney } from "../../core/rules/money.js";
import { inDecimals } from "../../core/rules/payment.js";
import { verdictOf } from "./marks.js";
import { paymentOf } from "./moves.js";
import { balanceOf, counts, isAbout, isStripe, isWaiting } from "./stripe-payments.js";
import { shownVersion, totalWithTip } from "./tickets.js";

/**
 * Formats an amount that is in Stripe's units. Fractions of the shop's smallest unit are shown only
 * where there are any.
 * @type {(units: number, way: WayToPay, money: MoneyStyle) => string}
 */
function formatUnits(units, { decimals }, money) {
  const own = inDecimals(units, decimals, money.decimals);
  const isWhole = inDecimals(own, money.decimals, decimals) === units;
  return isWhole ? formatMoney(own, money) : formatMoney(units, { ...money, decimals });
}

/**
 * What to say of the money that Stripe has received for a ticket. It is undefined until some has
 * come.
 * @type {(board: Board, ticket: Ticket, ways: WayToPay[], say: Catalog["say"]) => PaymentNews | undefined}
 */
function receivedNews(board, ticket, ways, say) {
  const [way] = ways;
  const { taken, due } = balanceOf(board, ticket, way);
  if (!taken) return undefined;
  const { money } = shownVersion(ticket).figures;
  const values = {
    paid: formatUnits(taken, way, money),
    due: formatUnits(due, way, money),
    rest: formatUnits(Math.abs(due - taken), way, money),
  };
  if (verdictOf(ticket.mark).state === "declined")
    return { state: "refund", missing: 0, text: say("Refund {paid} in Stripe", values) };
  if (taken < due) {
    const missing = Math.max(inDecimals(due - taken, way.decimals, money.decimals), 1);
    const text = say("Too little was paid: {paid} of {due}. Collect {rest}.", values);
    return { state: "short", missing, text };
  }
  if (paymentOf(ticket) && !isStripe(paymentOf(ticket), ways)) {
    const text = say("Stripe has {paid} too. Check that it wasn't paid twice.", values);
    return { state: "refund", missing: 0, text };
  }
  const text =
    taken === due
      ? say("Paid {paid}", values)
      : say("Paid {paid}, which is {rest} too much", values);
  return { state: "paid", missing: 0, text };
}

/**
 * @param {Board} board
 * @param {Ticket} ticket
 * @param {WayToPay[]} ways The ways to pay that Stripe confirms. There is at least one.
 * @param {StripeAnswer | undefined} answer Stripe's latest answer, if this board has a key.
 * @param {Catalog["say"]} say
 * @returns {PaymentNews | undefined}
 */
export function paymentNews(board, ticket, ways, answer, say) {
  const received = receivedNews(board, ticket, ways, say);
  const { figures, paysBy } = shownVersion(ticket);
  const missing = received?.missing ?? totalWithTip(shownVersion(ticket));
  const values = { amount: formatMoney(missing, figures.money) };
  const isDone = verdictOf(ticket.mark).state === "done";
  if (!received && isDone && isStripe(paysBy, ways) && !paymentOf(ticket))
    return {
      state: "short",
      missing,
      text: say("Stripe has no payment. How was {amount} paid?", values),
    };
  if (!answer || !isWaiting(board, ticket, ways)) return received;

  if (answer.trouble)
    return {
      state: "unknown",
      missing,
      text: say("Stripe couldn't be asked. Check {amount} there.", values),
    };
  const hasDoubtful = answer.sessions.some(
    (session) => isAbout(session, ticket) && !counts(session, ticket),
  );
  const text = hasDoubtful
    ? say(
        "Stripe has a payment that doesn't count: a test, another currency, or not yet through. Check {amount} there.",
        values,
      )
    : say("Waiting for {amount} from Stripe", values);
  return received ?? { state: "waiting", missing, text };
}

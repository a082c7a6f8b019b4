import { features } from "../../core/features.js";
import { isDone, isPayable } from "../../core/state/history.js";

/**
 * The title and text of an order's status. They claim only what the page knows for sure.
 * @type {(entry: PlacedOrder, catalog: Catalog) => {title: string, text: string}}
 */
export function statusWords(entry, catalog) {
  const { title, text } =
    features.relay?.kitchenWords(entry, catalog) ?? outcomeWords(entry, catalog);
  const remarks = features.relay?.kitchenRemarks(entry, catalog) ?? [];
  return {
    title,
    text: [text, ...remarks, standingWords(entry, catalog)].filter(Boolean).join(" "),
  };
}

/**
 * Explains what a change means for the earlier order: that it still stands, or that a payment for
 * it counts.
 * @type {(entry: PlacedOrder, catalog: Catalog) => string}
 */
function standingWords(entry, { shop, say }) {
  const { status, standing, answer } = entry;
  const differs = standing && standing !== entry.receipt.due && answer?.keeps === undefined;
  if (differs && isDone(entry) && isPayable(entry) && shop.waysToPay) {
    const values = { amount: standing };
    return (entry.standingAmount ?? 0) > entry.order.quoted
      ? say("If you have paid {amount} already, ask the shop for the difference.", values)
      : say("If you have paid {amount} already, only the difference is due.", values);
  }
  if (!standing || ["sent", "told", "sending"].includes(status)) return "";
  return say("Until the shop has this change, your order of {amount} stands.", {
    amount: standing,
  });
}

/** @type {(entry: PlacedOrder, catalog: Catalog) => {title: string, text: string}} */
function outcomeWords({ status, mayHaveArrived }, { say }) {
  const kept = say("Your order is kept. Trying again uses the same reference, so it counts once.");
  switch (status) {
    case "sending":
      return { title: say("Sending your order…"), text: "" };
    case "sent":
      return { title: say("Order sent"), text: say("The shop's system has taken your order.") };
    case "told":
      return {
        title: say("Thank you"),
        text: say("You said that the shop has your order. This page can't confirm it."),
      };
    case "unconfirmed":
      return {
        title: say("Order unconfirmed"),
        text: say(
          "It has probably arrived, but the answer can't be read. If in doubt, ask the shop.",
        ),
      };
    case "late":
      return { title: say("No answer from the shop"), text: kept };
    case "failed":
      return { title: say("The order did not go through"), text: kept };
    default:
      return mayHaveArrived
        ? {
            title: say("Did your order go?"),
            text: say("This page can't tell. If it didn't, try again."),
          }
        : {
            title: say("One more step"),
            text: say("The shop doesn't have your order yet. Choose how to get it there."),
          };
  }
}

/**
 * An order's status on one line, for the history.
 * @type {(entry: PlacedOrder, catalog: Catalog) => string}
 */
export function statusLabel(entry, catalog) {
  if (entry.status === "told") return catalog.say("Passed on by you");
  const isOpen = ["ready", "sending", "relayed"].includes(entry.status) && !entry.relay?.opensAt;
  const label = isOpen ? catalog.say("Order unconfirmed") : statusWords(entry, catalog).title;
  const isKept = entry.answer?.keeps !== undefined;
  const refusal = isKept && catalog.say("A later change was refused.");
  const remarks = features.relay?.kitchenRemarks(entry, catalog) ?? [];
  return [label, refusal, ...remarks, standingWords(entry, catalog)].filter(Boolean).join(" · ");
}

import { say } from "../core/table.js";

/**
 * Claims only what is known.
 * @type {(status: Status) => {title: string, text: string}}
 */
export function statusWords(status) {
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
        text: say("It has probably arrived, but the answer can't be read. If in doubt, ask the shop."),
      };
    case "late":
    case "failed":
      return {
        title: status === "late" ? say("No answer from the shop") : say("The order did not go through"),
        text: say("Your order is kept. Trying again uses the same reference, so it counts once."),
      };
    default:
      return {
        title: say("One more step"),
        text: say("The shop doesn't have your order yet. Choose how to get it there."),
      };
  }
}

import { DAY_AND_TIME } from "../../core/documents/ticket.js";
import { RELAY_MEMORY } from "../../core/relay/answers.js";
import { trueNow } from "../../core/relay/clock.js";
import { formatWall, wallAt, wallFromISO } from "../../core/rules/hours.js";
import { asItStands, isRefused } from "../../core/state/history.js";
import { awaitsOpening, copyTime, isInDoubt, isShopOpen, nextOpening } from "./relay-state.js";

/**
 * The value of the hook `data-order-state`. It is empty until the relay is known to have the order.
 * @type {(entry: PlacedOrder) => string}
 */
export function orderState({ answer, relay }) {
  if (answer) return answer.state === "new" ? "received" : answer.state;
  return relay?.isTaken ? "sent" : "";
}

/** @type {(answer: Verdict, say: Catalog["say"]) => string} */
function reasonWords({ cause, reason = "" }, say) {
  if (cause === "sold-out") return say("Sold out");
  if (cause === "busy") return say("Too busy");
  return cause === "closed" ? say("Closed") : reason;
}

/** @type {(answer: Verdict, catalog: Catalog) => {title: string, text: string}} */
function answerWords(answer, { shop, say }) {
  const { state, time } = answer;
  const newTime = time && formatWall(wallFromISO(time), shop.language, { timeStyle: "short" });
  switch (state) {
    case "new":
      return { title: say("The kitchen has your order"), text: say("It is not accepted yet.") };
    case "accepted":
      return {
        title: say("Order accepted"),
        text: newTime ? say("The new time is {time}.", { time: newTime }) : "",
      };
    case "ready":
      return {
        title: answer.isOnItsWay ? say("Your order is on its way") : say("Your order is ready"),
        text: "",
      };
    case "done":
      return { title: say("Order completed"), text: say("Thank you") };
    default:
      return { title: say("Order declined"), text: reasonWords(answer, say) };
  }
}

/**
 * What the customer has to know beside the state: a missing dish, another total, a refund, or that the state may be old.
 * @type {(entry: PlacedOrder, catalog: Catalog) => string[]}
 */
export function kitchenRemarks(entry, { say, format }) {
  const { quotedText, receipt, amended } = asItStands(entry);
  const unpriced = amended ? [] : (entry.answer?.agreed?.unpriced ?? []);
  const dishes = unpriced.map((place) => receipt.lines[place]?.name).join(", ");
  const remarks = [
    amended &&
      !isRefused(entry) &&
      (amended.refunded
        ? say("The shop has refunded {amount}.", { amount: format(amended.refunded) })
        : say("The shop has changed your order. The total is {due}.", { due: receipt.due })),
    entry.settled?.isPaid && say("It is paid."),
    dishes &&
      !isRefused(entry) &&
      say("The menu has changed, so this is not in your bill: {dishes}.", { dishes }),
    quotedText &&
      !isRefused(entry) &&
      say("The shop's total is {due}, not {quoted}.", { due: receipt.due, quoted: quotedText }),
    isInDoubt(entry, trueNow()) &&
      say(
        "This is the last that this page heard, and it may have changed. Ask the shop to be sure.",
      ),
  ];
  return remarks.filter((remark) => typeof remark === "string" && remark !== "").map(String);
}

/**
 * @param {number} opensAt
 * @param {boolean} isSureToArrive Whether the relay will still have the order then.
 * @param {Catalog} catalog
 */
function openingWords(opensAt, isSureToArrive, { shop, say }) {
  const time = formatWall(wallAt(opensAt, shop.timeZone), shop.language, DAY_AND_TIME);
  return isSureToArrive
    ? say("The kitchen gets your order when the shop opens: {time}.", { time })
    : say(
        "Your order can't wait until the shop opens: {time}. Open this page again then, or call.",
        { time },
      );
}

/**
 * The checkout's warning that the shop is closed. It is empty if the shop is open, or no opening is
 * in sight.
 * @type {(due: number, catalog: Catalog) => string}
 */
export function closedShopWords(due, catalog) {
  const now = trueNow();
  const opensAt = isShopOpen(catalog.shop, now) ? undefined : nextOpening(catalog.shop, now);
  if (opensAt === undefined) return "";
  return openingWords(
    opensAt,
    copyTime(Math.max(due, opensAt), catalog.shop, now) !== undefined,
    catalog,
  );
}

/**
 * The status of an order that went by the relay. It is undefined where the usual status text
 * applies.
 * @type {(entry: PlacedOrder, catalog: Catalog) => {title: string, text: string} | undefined}
 */
export function kitchenWords(entry, catalog) {
  const { status, answer, relay } = entry;
  const { say } = catalog;
  if (relay?.isWithdrawn && [undefined, "new", "declined"].includes(answer?.state))
    return { title: say("Order withdrawn"), text: "" };
  if (answer?.keeps !== undefined) {
    const { title, text } = answerWords(answer, catalog);
    const refusal = say("The shop can't make your change. Your earlier order stands.");
    return { title, text: `${refusal} ${text}` };
  }
  if (answer) return answerWords(answer, catalog);
  if (relay?.opensAt && ["relayed", "late"].includes(status) && awaitsOpening(entry, trueNow())) {
    const isSure =
      relay.copyAt !== undefined || relay.opensAt - (relay.sent ?? 0) < RELAY_MEMORY / 2;
    return {
      title: say("Waiting for the shop to open"),
      text: `${openingWords(relay.opensAt, isSure, catalog)} ${say("It is not accepted yet.")}`,
    };
  }
  if (status === "relayed")
    return { title: say("Waiting for the kitchen…"), text: say("Please keep this page open.") };
  if (!relay || (status !== "late" && status !== "failed")) return undefined;
  return {
    title: status === "late" ? say("No answer from the shop") : say("The order did not go through"),
    text: say(
      "The kitchen has not confirmed it. Call, or send it another way: with the same reference it counts once.",
    ),
  };
}

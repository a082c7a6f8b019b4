import { features } from "../features.js";
import { billFor } from "../rules/bill.js";
import { wallAt, wallToISO } from "../rules/hours.js";
import { priceLine, timedDishes } from "../rules/lines.js";
import { asCode } from "../rules/offers.js";
import { wayOf } from "../rules/payment.js";
import { problemsOf } from "../rules/problems.js";
import { oneLine } from "../rules/text.js";
import { slotAt, withTimeAmong } from "./time-choice.js";
import { timesFor } from "./times.js";

/**
 * @typedef {object} Assessment
 * @property {Checkout} state The checkout's state, with its time brought up to date.
 * @property {DraftRequest & {lines: CartLine[]}} request
 * @property {Bill} bill
 * @property {Slot[]} slots
 * @property {number} instant When the order is for.
 * @property {Problem[]} problems The problems to show. Unanswered fields are included only after a
 *   submission.
 */

/**
 * The way to pay that the form starts with. A shop that takes no payment on collection starts with
 * its first way to pay ahead.
 * @type {(chosen: string | undefined, draft: OrderRequest | undefined, shop: Shop) => string}
 */
function startingPayment(chosen, draft, shop) {
  const wanted = chosen ?? (draft?.paysAhead ? wayOf(draft, shop)?.value : undefined);
  const way = shop.waysToPay?.find(({ value }) => value === wanted);
  const { asksForPayment, mustPayAhead } = shop.ordering;
  if (!asksForPayment) return "later";
  return way?.value ?? (mustPayAhead ? "ahead" : "later");
}

/**
 * @param {object} saved
 * @param {Customer} saved.customer
 * @param {Record<string, string>} saved.choices What was last chosen at checkout, or set by
 *   scanning a table's code.
 * @param {string} saved.seat The table whose code was scanned, or an empty string.
 * @param {OrderRequest} [saved.draft] The order that is being changed.
 * @param {Shop} shop
 * @returns {Checkout}
 */
export function startingCheckout({ customer, choices, seat, draft }, shop) {
  const { modes } = shop.ordering;
  const wanted = choices.mode ?? draft?.mode ?? (seat && "table");
  const time = choices.time ?? draft?.time ?? "";
  const tipRate = Number(choices.tip ?? draft?.tipRate);
  return {
    lines: [],
    mode: modes.find((mode) => mode === wanted) ?? modes[0],
    table: choices.table ?? (seat || draft?.table || ""),
    tipRate: shop.ordering.tips.includes(tipRate) ? tipRate : 0,
    code: choices.code ?? draft?.code ?? "",
    pay: startingPayment(choices.pay, draft, shop),
    customer: { ...customer, note: choices.note ?? draft?.customer.note ?? "" },
    time,
    chosenTime: time,
    timeWarning: "",
    hasSubmitted: false,
  };
}

/**
 * Clears a time that the customer didn't choose, so that a new one is offered for the changed
 * order.
 * @type {(state: Checkout) => Checkout}
 */
const withoutOfferedTime = (state) =>
  state.chosenTime ? state : { ...state, time: "", isAsked: false };

/** @type {(state: Checkout, lines: CartLine[]) => Checkout} */
export const withLines = (state, lines) => withoutOfferedTime({ ...state, lines });

/**
 * @param {Checkout} state
 * @param {string} name The name of an input of the form.
 * @param {string} value
 * @param {Shop} shop
 * @returns {Checkout}
 */
export function withAnswer(state, name, value, shop) {
  if (shop.fields.some(({ id }) => id === name))
    return { ...state, customer: { ...state.customer, [name]: value } };
  switch (name) {
    case "mode":
      // A time that stood in for the chosen one was only meant for the other way of ordering.
      return withoutOfferedTime({
        ...state,
        mode: /** @type {Mode} */ (value),
        time: state.chosenTime,
        timeWarning: "",
      });
    case "time":
      return { ...state, time: value, chosenTime: value, timeWarning: "" };
    case "table":
      return { ...state, table: value };
    case "code":
      return { ...state, code: value };
    case "pay":
      return { ...state, pay: value };
    case "tip":
      return { ...state, tipRate: Number(value) || 0 };
    default:
      return state;
  }
}

/**
 * The customer's answers for the order. Fields that this way of ordering doesn't ask for are blank.
 * @type {(state: Checkout, shop: Shop) => Customer}
 */
const customerOf = ({ customer, mode }, shop) =>
  Object.fromEntries(
    shop.fields.map(({ id, modes }) => [
      id,
      modes.includes(mode) ? oneLine(customer[id] ?? "") : "",
    ]),
  );

/**
 * Works out everything that the checkout shows, and the order that it would place.
 * @param {Checkout} before
 * @param {Catalog} catalog
 * @param {number} now An instant.
 * @returns {Assessment}
 */
export function assess(before, catalog, now) {
  const { shop, say } = catalog;
  const dishes = timedDishes(before.lines.map((line) => priceLine(line, catalog, before.mode)));
  /** @param {Slot[]} all */
  const withRoom = (all) => features.timesWithRoom?.(all, before.lines) ?? all;
  const times =
    before.mode === "table" ? undefined : timesFor(before.mode, dishes, catalog, now, withRoom);
  const placed = wallToISO(wallAt(now, shop.timeZone));
  const state = times ? withTimeAmong(before, times, placed) : before;
  const { waysToPay = [] } = shop;
  const way = waysToPay.find(({ value }) => value === state.pay);
  const terms = {
    placed,
    mode: state.mode,
    time: times ? state.time : "",
    table: times ? "" : oneLine(state.table),
    customer: customerOf(state, shop),
    lines: state.lines,
    tipRate: state.tipRate,
    code: shop.offers?.find(({ code }) => code === asCode(state.code))?.code,
    paysAhead: way && true,
    payWay: waysToPay.length > 1 ? way?.id : undefined,
  };
  const bill = billFor(terms, catalog);
  const request = { ...terms, quoted: bill.totals.due };

  let problems = problemsOf(request, bill, catalog, now);
  if (!state.lines.length) {
    const others = problems.filter(({ field }) => field !== "mode");
    problems = [...others, { field: "order", text: say("Tick something to order.") }];
  }
  if (times && !state.time) {
    const others = problems.filter(({ field }) => field !== "time");
    const reason = times.problem
      ? { field: "mode", text: times.problem }
      : { field: "time", text: times.question || say("No time is chosen.") };
    problems = [reason, ...others];
  } else if (times && state.timeWarning) {
    problems = [
      { field: "time", text: say("That time is no longer available. Check the new one.") },
      ...problems,
    ];
  }
  const slots = times?.slots ?? [];
  return {
    state,
    request,
    bill,
    slots,
    instant: slotAt(state.time, slots)?.instant ?? now,
    problems: problems.filter(({ isUnanswered }) => state.hasSubmitted || !isUnanswered),
  };
}

/**
 * Assesses a submitted form. The order may be placed if this finds no problem. A time that had to
 * be replaced stops one submission, so that the customer notices it.
 * @type {(before: Checkout, catalog: Catalog, now: number) => Assessment}
 */
export function submitted(before, catalog, now) {
  const timeWarning = before.timeWarning === "heeded" ? "" : before.timeWarning;
  const assessment = assess({ ...before, hasSubmitted: true, timeWarning }, catalog, now);
  const { state } = assessment;
  return state.timeWarning
    ? { ...assessment, state: { ...state, timeWarning: "heeded" } }
    : assessment;
}

import { maybe } from "../../core/page/dom.js";
import { QUARTER } from "../../core/relay/capacity.js";
import { DAY, dayOf, formatWall, isOpen, wallFromISO, wallToISO } from "../../core/rules/hours.js";
import { decimalString } from "../../core/rules/money.js";
import { asCode } from "../../core/rules/offers.js";
import { sum } from "../../core/rules/rounding.js";
import { isTable } from "../../core/rules/tables.js";
import { narrowed, oneLine } from "../../core/rules/text.js";
import { leftOfLines } from "../board/discounts.js";
import { billOfDraft } from "../board/drafts.js";
import { isFullFor, loadsOn } from "../board/loads.js";
import { amountToType, typedPortion } from "../board/typed-amounts.js";

// The fields of the staff's order form: how and when it is handed over, to whom, and any discount.

/** @type {(form: HTMLFormElement, name: string) => string} */
const typedIn = (form, name) => oneLine(String(new FormData(form).get(name) ?? ""));

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement | null} */
const fieldNamed = (form, name) =>
  /** @type {HTMLInputElement | null} */ (maybe(`[name="${name}"]`, form));

/**
 * Fills in a new order's terms from the form. Only the fields that its way of ordering asks for are
 * taken.
 * @type {(request: StaffDraft["request"], form: HTMLFormElement, shop: Shop) => StaffDraft["request"]}
 */
export function withTerms(request, form, shop) {
  const mode = /** @type {Mode} */ (typedIn(form, "mode") || "pickup");
  const answers = shop.fields.map(({ id, modes }) => [
    id,
    modes.includes(mode) ? typedIn(form, id) : "",
  ]);
  const typedTable = typedIn(form, "table");
  const table = shop.ordering.table?.names ? typedTable : narrowed(typedTable);
  return {
    ...request,
    mode,
    table: mode === "table" ? table : "",
    time: mode === "table" ? "" : typedIn(form, "time"),
    customer: Object.fromEntries(answers),
    code: shop.offers?.find(({ code }) => code === asCode(typedIn(form, "code")))?.code,
  };
}

/** @type {(form: HTMLFormElement, shop: Shop) => StaffDiscount | undefined} */
export function typedDiscount(form, { money }) {
  const size = typedPortion(typedIn(form, "discount"), money);
  return size && { size, reason: typedIn(form, "discount-reason") };
}

/** @type {(form: HTMLFormElement, discount: StaffDiscount | undefined, shop: Shop) => void} */
export function showDiscount(form, discount, { money }) {
  maybe("[data-entry-discount]", form)?.toggleAttribute("open", discount !== undefined);
  if (!discount) return;
  const { size, reason } = discount;
  const text =
    "rate" in size
      ? `${decimalString(size.rate, 6).replace(/\.?0+$/, "")}%`
      : decimalString(size.amount, money.decimals);
  Object.assign(fieldNamed(form, "discount") ?? {}, { value: text });
  Object.assign(fieldNamed(form, "discount-reason") ?? {}, { value: reason });
}

/**
 * What keeps the order from being saved, with the name of its field. Staff need no contact details.
 * @type {(draft: StaffDraft, form: HTMLFormElement, catalog: Catalog) => Problem | undefined}
 */
export function problemWith(draft, form, catalog) {
  const [{ request, discount }, { shop, say, format }] = [draft, catalog];
  if (!request.lines.length) return { field: "", text: say("Add a dish.") };
  const isNew = !maybe("[data-entry-terms][hidden]", form);
  if (isNew && request.mode === "table" && !isTable(request.table, shop.ordering.table)) {
    const number = request.table;
    return {
      field: "table",
      text: number ? say("There is no table {number}.", { number }) : say("Which table is it for?"),
    };
  }
  const day = typedIn(form, "day");
  // Staff may start an order for now before midnight and accept it after, with its day unchanged.
  const firstDay = (!request.time && fieldNamed(form, "day")?.min) || request.placed.slice(0, 10);
  if (isNew && request.mode !== "table" && day && day < firstDay)
    return { field: "day", text: say("This order's time has passed.") };
  if (isNew && typedIn(form, "code") && !request.code)
    return { field: "code", text: say("We don't know this code.") };
  if (typedIn(form, "discount") && !discount) {
    const amount = amountToType(2 * 10 ** shop.money.decimals, shop.money);
    return { field: "discount", text: say("Type the discount like {amount} or 10%.", { amount }) };
  }
  const most = sum(leftOfLines(billOfDraft({ ...draft, discount: undefined }, catalog)));
  if (discount && "amount" in discount.size && discount.size.amount > most)
    return {
      field: "discount",
      text: say("Type an amount of at most {amount}.", { amount: format(most) }),
    };
  if (discount && !discount.reason)
    return { field: "discount-reason", text: say("Give a reason for the discount.") };
  return undefined;
}

/**
 * Offers "Now", and each quarter hour of the chosen day that is still to come. Staff may pick a
 * full one.
 * @param {HTMLFormElement} form
 * @param {Board} board
 * @param {number} wall The time by the shop's clock.
 * @param {Catalog} catalog
 */
export function showTimes(form, board, wall, { shop, say }) {
  const [dayField, timeField] = [fieldNamed(form, "day"), fieldNamed(form, "time")];
  if (!dayField || !timeField) return;
  const today = dayOf(wall);
  const day = Math.max(dayOf(wallFromISO(`${dayField.value}T00:00`)) || today, today);
  dayField.min = wallToISO(wall).slice(0, 10);
  dayField.value ||= dayField.min;

  const { capacity } = shop.ordering;
  const loads = capacity && loadsOn(board, capacity);
  /** @param {number} quarter */
  const isFull = (quarter) => capacity && isFullFor(loads?.get(quarter), 1, capacity);
  const quarters = Array.from({ length: DAY / QUARTER }, (_, index) => day * DAY + index * QUARTER);
  const coming = quarters.filter((quarter) => quarter > wall);
  const open = coming.filter((quarter) => isOpen(shop.hours, quarter));
  const options = (open.length ? open : coming).map((quarter) => {
    const time = formatWall(quarter, shop.language, { timeStyle: "short" });
    return new Option(isFull(quarter) ? say("{time} (full)", { time }) : time, wallToISO(quarter));
  });
  timeField.replaceChildren(...(day === today ? [new Option(say("Now"), "")] : []), ...options);
}

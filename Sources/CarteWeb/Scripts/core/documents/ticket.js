import { formatWall, wallFromISO } from "../rules/hours.js";
import { nameOf } from "../rules/lines.js";
import { wayName } from "../rules/payment.js";
import { chosenIn, takenName } from "../rules/selection.js";
import { oneLine } from "../rules/text.js";
import { typedIn } from "./receipt.js";

/**
 * How the day and time of an order are written, such as "Fri, Mar 13, 12:30".
 * @type {Intl.DateTimeFormatOptions}
 */
export const DAY_AND_TIME = {
  weekday: "short",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
};

/**
 * Matches a group name such as "Served with". Tickets leave that name out, since the choice alone
 * tells a cook enough.
 */
const ENDS_IN_WITH = /(^| )(with|mit|avec|con|com|met):?$/i;

/**
 * How and when the order is handed over, such as "Pickup Fri, Mar 13, 12:30" or "Table 7".
 * @type {(request: OrderRequest, catalog: Catalog) => string}
 */
export function handoverOf(request, catalog) {
  const { mode, time } = request;
  const place = placeOf(request, catalog);
  if (mode === "table") return place;
  return `${place} ${time && formatWall(wallFromISO(time), catalog.shop.language, DAY_AND_TIME)}`;
}

/**
 * Where the order is handed over: "Pickup", "Delivery" or a table.
 * @type {(request: OrderRequest, catalog: Catalog) => string}
 */
export function placeOf({ mode, table }, { say }) {
  if (mode === "table") return say("Table {number}", { number: oneLine(table) });
  return mode === "pickup" ? say("Pickup") : say("Delivery");
}

/**
 * The customer's answers that aren't blank.
 * @type {(customer: Customer, shop: Shop) => (CustomerField & {text: string})[]}
 */
export const answersOf = (customer, shop) =>
  shop.fields
    .map((field) => {
      const { id, choices = [], labels = [] } = field;
      return {
        ...field,
        text: labels[choices.indexOf(customer[id])] ?? oneLine(customer[id] ?? ""),
      };
    })
    .filter(({ text }) => text);

/** @type {(customer: Customer, part: CustomerField["part"], shop: Shop) => string} */
export const joinedAnswers = (customer, part, shop) =>
  answersOf(customer, shop)
    .filter((answer) => answer.part === part && !answer.isNote)
    .map(({ text }) => text)
    .join(part === "address" ? ", " : " · ");

/**
 * The note for the kitchen or the directions for the driver, after its label. It is empty if there
 * is no note.
 * @type {(customer: Customer, part: CustomerField["part"], shop: Shop) => string}
 */
export function noteIn(customer, part, shop) {
  const note = answersOf(customer, shop).find((answer) => answer.isNote && answer.part === part);
  return note ? `${note.label}: ${note.text}` : "";
}

/**
 * The line that names the way to pay, such as "Payment: PayPal". Only an order from a shop with
 * several ways to pay names one.
 * @type {(request: OrderRequest, catalog: Catalog) => string}
 */
export const paymentLine = (request, catalog) =>
  request.payWay ? `${catalog.say("Payment")}: ${wayName(request, catalog)}` : "";

/**
 * A line's choices under their groups' names, such as "Size: Large · Toppings: Ham, Olives".
 * @type {(line: PricedLine, isPerLine: boolean) => {text: string, hasLabels: boolean}}
 */
function choicesByGroup({ product, selection }, isPerLine) {
  const texts = (product?.groups ?? []).flatMap((group) => {
    const chosen = chosenIn(group, selection).filter(
      ({ perLine = false }) => perLine === isPerLine,
    );
    const names = chosen.map((choice) => takenName(group, choice, selection));
    if (!isPerLine) names.push(...typedIn(group, selection));
    const label = ENDS_IN_WITH.test(group.name) ? "" : `${group.name}: `;
    return names.length ? [{ label, names: names.join(", ") }] : [];
  });
  return {
    text: texts.map(({ label, names }) => label + names).join(" · "),
    hasLabels: texts.some(({ label }) => label),
  };
}

/**
 * A line's problem, followed by the ids of any requested choices that the menu doesn't allow.
 * @type {(line: PricedLine) => string}
 */
function problemOf({ product, price, request, selection, problem }) {
  if (!product || price) return problem;
  const typed = product.groups.filter(({ textLimit }) => textLimit).map(({ id }) => id);
  const asked = [...new Map(request.choices)].filter(([group]) => !typed.includes(group));
  const unknown = asked.flatMap(([group, ids]) =>
    ids.filter((id) => !selection.get(group)?.includes(id)),
  );
  const listed = oneLine([...new Set(unknown)].sort().join(", "));
  return listed ? `${problem} (${listed})` : problem;
}

/**
 * @param {PricedLine} line
 * @param {Catalog} catalog
 */
function ticketLine(line, { shop, say }) {
  const { quantity } = line.request;
  const note = oneLine(line.request.note);
  const { text: perUnit, hasLabels } = choicesByGroup(line, false);
  const each =
    quantity > 1 && hasLabels ? say("each with {choices}", { choices: perUnit }) : perUnit;
  const allergens = [
    ...new Set([line.product, ...line.choices].flatMap((part) => part?.allergens ?? [])),
  ].join(shop.comma ?? ", ");
  const number = line.product?.number ? `#${line.product.number} ` : "";
  return {
    name: oneLine(`${quantity} × ${number}${nameOf(line)}`),
    details: oneLine([each, choicesByGroup(line, true).text].filter(Boolean).join(" | ")),
    allergens: allergens && say("Contains: {allergens}", { allergens }),
    note: note && say("Note: {note}", { note }),
    problem: problemOf(line),
  };
}

/**
 * An order as a cook reads it. The port of `Ticket` in Swift.
 * @param {OrderRequest} request
 * @param {Bill} bill
 * @param {Catalog} catalog
 */
export function ticketOf(request, bill, catalog) {
  const { shop, say } = catalog;
  const { reference, change, customer } = request;
  /** @param {string[]} texts */
  const joined = (...texts) => texts.filter(Boolean).join(" · ");
  return {
    title: change
      ? say("CHANGE {count} to order {reference}", { count: change, reference })
      : say("Order {reference}", { reference }),
    handover: handoverOf(request, catalog),
    contact: joined(
      joinedAnswers(customer, "contact", shop),
      paymentLine(request, catalog),
      noteIn(customer, "contact", shop),
    ),
    address: joined(joinedAnswers(customer, "address", shop), noteIn(customer, "address", shop)),
    lines: bill.lines.map((line) => ticketLine(line, catalog)),
  };
}

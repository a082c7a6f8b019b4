import { billFor } from "../../core/rules/bill.js";
import { MOST_LINES, priceLine, withinRange } from "../../core/rules/lines.js";
import { decodeLink } from "../../core/rules/link.js";
import { lineAmount } from "../../core/rules/price.js";
import { lookUp } from "../../core/rules/selection.js";
import { lineKey } from "../../core/state/cart.js";
import { withDiscount } from "./discounts.js";
import { amountOfLine, unitsOf } from "./recorded-sale.js";

// An order while staff enter or change it. Each function gives a new draft.

/** @type {(reference: string, slug: string, placed: string, shop: Shop) => StaffDraft} */
export const blankDraft = (reference, slug, placed, { fields }) => ({
  request: {
    reference,
    slug,
    change: 0,
    placed,
    mode: "pickup",
    time: "",
    table: "",
    customer: Object.fromEntries(fields.map(({ id }) => [id, ""])),
    lines: [],
    tipRate: 0,
    quoted: 0,
  },
  earlierDiscounts: [],
});

/**
 * Makes the draft in which staff change a ticket. It is undefined where the ticket lacks its link.
 * @type {(version: Version, shop: Shop) => StaffDraft | undefined}
 */
export function draftOf({ details, purchase, unpriced = [], staffDiscount }, { fields }) {
  const request = decodeLink(details?.link ?? "", fields);
  if (typeof request === "string") return undefined;
  const recorded = [...(purchase?.lines ?? [])];
  const lines = request.lines.map((line, place) => {
    const sold = unpriced.includes(place) ? undefined : recorded.shift();
    if (!sold) return line;
    const name = sold.details ? `${sold.name} (${sold.details.join(", ")})` : sold.name;
    const { quantity, taxes } = sold;
    return { ...line, sold: { name, quantity, amount: amountOfLine(sold), taxes } };
  });
  // The staff's own discount is the last, and is worked out anew.
  const given = (purchase?.discounts ?? []).filter(({ offer }) => !offer);
  const earlierDiscounts = given
    .slice(0, staffDiscount ? -1 : undefined)
    .map(({ name, amount }) => ({ name, size: { amount: unitsOf(amount) } }));
  return { request: { ...request, lines }, earlierDiscounts, discount: staffDiscount };
}

/**
 * Prices a draft's line. A line that is on the ticket already keeps its price, whatever the menu
 * says.
 * @type {(line: DraftLine, catalog: Catalog, mode: Mode) => PricedLine}
 */
function pricedDraftLine(line, catalog, mode) {
  const today = priceLine(line, catalog, mode);
  const { sold, item, quantity } = line;
  if (!sold) return today;
  const perUnit = Math.floor((sold.amount - (today.price?.perLine ?? 0)) / sold.quantity);
  const price = { perUnit, perLine: sold.amount - perUnit * sold.quantity };
  const kept = {
    ...today,
    price,
    amount: lineAmount(price, quantity),
    taxes: sold.taxes,
    problem: "",
  };
  if (today.product && today.price) {
    // A deal goes by the dish's own price, so that has to be the earlier one too.
    const own = (lookUp(today.product.price, today.selection) ?? 0) + perUnit - today.price.perUnit;
    return { ...kept, product: { ...today.product, price: own } };
  }
  const { name, taxes } = sold;
  const prices = { price: perUnit, lowest: perUnit };
  const product = { id: item, name, ...prices, groups: [], taxes, min: 1, max: sold.quantity };
  return { ...kept, product, selection: new Map(), choices: [] };
}

/**
 * Prices a draft with the shop's offers and charges, and then with the staff's discount.
 * @type {(draft: StaffDraft, catalog: Catalog) => Bill}
 */
export function billOfDraft({ request, earlierDiscounts, discount }, catalog) {
  const lines = request.lines.map((line) => pricedDraftLine(line, catalog, request.mode));
  const bill = earlierDiscounts.reduce(withDiscount, billFor(request, catalog, lines));
  if (!discount) return bill;
  const name = catalog.say("Discount: {reason}", { reason: discount.reason });
  return withDiscount(bill, { name, size: discount.size });
}

/** @type {(draft: StaffDraft, lines: DraftLine[]) => StaffDraft} */
const withLines = (draft, lines) => ({ ...draft, request: { ...draft.request, lines } });

/**
 * Replaces the line at `place`, or removes it when `line` is undefined.
 * @type {(draft: StaffDraft, place: number, line: DraftLine | undefined) => StaffDraft}
 */
export const withLineAt = (draft, place, line) =>
  withLines(
    draft,
    draft.request.lines.flatMap((other, index) => (index === place ? (line ?? []) : other)),
  );

/**
 * Adds a line. It is merged into an identical line, if the two together stay within the most
 * allowed.
 * @type {(draft: StaffDraft, line: LineRequest, product: Product) => StaffDraft}
 */
export function withLineAdded(draft, line, product) {
  const { lines } = draft.request;
  const place = lines.findIndex(
    (other) => lineKey(other) === lineKey(line) && other.quantity + line.quantity <= product.max,
  );
  if (place < 0) return withLines(draft, [...lines, line].slice(0, MOST_LINES));
  const quantity = lines[place].quantity + line.quantity;
  return withLineAt(draft, place, { ...lines[place], quantity });
}

/**
 * Raises or lowers a line's quantity by one step. A step below the minimum removes the line.
 * @type {(draft: StaffDraft, place: number, direction: number, catalog: Catalog) => StaffDraft}
 */
export function withLineStepped(draft, place, direction, catalog) {
  const line = draft.request.lines[place];
  const { product } = pricedDraftLine(line, catalog, draft.request.mode);
  const wanted = line.quantity + direction * (product?.step ?? 1);
  if (!product) return direction < 0 ? withLineAt(draft, place, undefined) : draft;
  if (wanted < product.min) return withLineAt(draft, place, undefined);
  return withLineAt(draft, place, { ...line, quantity: withinRange(wanted, product) });
}

/**
 * Replaces a line with its edited form. It keeps its earlier price if only its quantity or note
 * changed.
 * @type {(draft: StaffDraft, place: number, edited: LineRequest) => StaffDraft}
 */
export function withLineEdited(draft, place, edited) {
  const before = draft.request.lines[place];
  const isSameDish = lineKey({ ...before, note: "" }) === lineKey({ ...edited, note: "" });
  return withLineAt(draft, place, { ...edited, sold: isSameDish ? before.sold : undefined });
}

// The ways in which offers are tried on an order, to find its best price.
// The port of `OfferTries` in Swift. Since this runs at each tap, it also skips tries that can't win.

/**
 * @typedef {object} Try
 * @property {MatchedOffer[]} offers
 * @property {boolean} [isLesser] Whether an earlier try takes at least as much off every line. This
 *   one can then win only where a smaller discount has an advantage, such as free delivery.
 */

/** @type {(first: MatchedOffer, second: MatchedOffer) => boolean} */
const compete = (first, second) => first.lines.some((line) => second.lines.includes(line));

/**
 * The tries for some offers: all in the file's order, each one first, each one alone, and none. An
 * offer that finds no dishes gets no try of its own, but stays in the others to say what it lacks.
 * @type {(offers: MatchedOffer[]) => Try[]}
 */
function arrangements(offers) {
  const effective = offers.filter(({ findsDishes }) => findsDishes);
  // Going first changes nothing for an offer that competes with none before it.
  const eachFirst = effective
    .filter((offer, place) => effective.slice(0, place).some((earlier) => compete(offer, earlier)))
    .map((first) => [first, ...offers.filter((other) => other !== first)]);
  const eachAlone = effective.map((alone) => [alone]);
  return [
    ...[offers, ...eachFirst].map((tried) => ({ offers: tried })),
    ...[...eachAlone, []].map((tried) => ({ offers: tried, isLesser: true })),
  ];
}

/**
 * Lists the tries to price. Their order matters: of two tries that cost the same, the earlier wins.
 * @param {MatchedOffer[]} offers The offers that apply to the order, in the order of their file.
 * @returns {Try[]}
 */
export function triesOf(offers) {
  const ofCode = offers.filter(({ offer, findsDishes }) => offer.code && findsDishes);
  if (!ofCode.length) return arrangements(offers);
  // The tries include every try of the same order without its code, so a code never raises the
  // price.
  const withoutCode = arrangements(offers.filter((offer) => !ofCode.includes(offer)));
  const withCode = arrangements(offers);
  const made = new Set(withCode.filter(({ isLesser }) => !isLesser).map(nameOf));
  // Where the code's offer stands last in the file anyway, most of these have been made already.
  const codeLast = withoutCode
    .map((tried) => ({ offers: [...tried.offers, ...ofCode] }))
    .filter((tried) => !made.has(nameOf(tried)));
  return [...withCode, ...codeLast, ...withoutCode.map((tried) => ({ ...tried, isLesser: true }))];
}

/** @type {(tried: Try) => string} */
const nameOf = ({ offers }) => offers.map(({ offer }) => offer.id).join("\n");

/**
 * Whether a smaller discount than these bills have might make the order cheaper overall. Only then
 * do the lesser tries need pricing.
 * @param {Bill[]} bills
 * @param {Bill} plain The bill with no offer.
 * @returns {boolean}
 */
export const mayGainFromLess = (bills, plain) =>
  // A charge that follows the goods moves between rates of tax as the lines are reduced.
  (!plain.pricing.taxIncluded && plain.sale.charges.some(({ followsGoods }) => followsGoods)) ||
  bills.some(({ shortfall, sale }) => shortfall || sale.charges.length > plain.sale.charges.length);

/**
 * A bill that can be delivered beats one that can't, and then the lower total wins.
 * @type {(bill: Bill, other: Bill) => boolean}
 */
export const isBetter = (bill, other) =>
  !bill.shortfall === !other.shortfall ? bill.totals.total < other.totals.total : !bill.shortfall;

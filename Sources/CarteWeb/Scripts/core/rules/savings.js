import { lineAmount } from "./price.js";
import { portionOf, share, sum } from "./rounding.js";
import { holds } from "./selection.js";

/**
 * @typedef {LinePrice & {own: number, untaken: number, left: number}} Stock The units and the money
 *   of a line that no offer has taken yet.
 */
/**
 * @typedef {[line: number, amount: number][]} Amounts An amount of money or a number of units for
 *   each line. Lines with none are left out.
 */

/** @type {(selector: DishSelector | undefined, line: OfferedLine) => boolean} */
const admits = (selector, line) =>
  !selector ||
  (selector.items.includes(line.item) &&
    holds(selector.when ?? [], line.selection) &&
    !(selector.except && admits(selector.except, line)));

/**
 * Finds an offer's lines once, since the search for the best price applies it many times.
 * @type {(offer: Offer, lines: OfferedLine[]) => MatchedOffer}
 */
export function matched(offer, lines) {
  const { deal, reduction } = offer;
  const places = [...lines.keys()];
  const dearestFirst = [...places].sort((a, b) => lines[b].own - lines[a].own);
  const sets = [...(deal?.sets ?? [])]
    .sort((a, b) => a.dishes.items.length - b.dishes.items.length)
    .map((set) => ({ set, lines: dearestFirst.filter((line) => admits(set.dishes, lines[line])) }));
  const own = reduction
    ? places.filter((line) => admits(reduction.dishes, lines[line]))
    : sets.flatMap((set) => set.lines);
  const findsDishes = reduction ? own.length > 0 : !roundOf(sets, stockOf(lines)).gaps.length;
  return { offer, sets, lines: own, findsDishes, outcomes: new Map() };
}

/** @type {(lines: OfferedLine[]) => Stock[]} */
const stockOf = (lines) =>
  lines.map(({ own, perUnit, perLine, quantity }) => ({
    own,
    perUnit,
    perLine,
    untaken: quantity,
    left: Math.max(lineAmount({ perUnit, perLine }, quantity), 0),
  }));

/** @type {(reduction: Reduction, lines: number[], stock: Stock[]) => Amounts} */
function takeReduction({ size, cap = Number.POSITIVE_INFINITY, stacks }, lines, stock) {
  /** @type {Amounts} */
  const bases = [];
  for (const line of lines) {
    const { untaken, left } = stock[line];
    const base = stacks ? left : Math.min(untaken ? lineAmount(stock[line], untaken) : 0, left);
    if (base > 0) bases.push([line, base]);
    stock[line].untaken = 0;
  }
  const whole = totalOf(bases);
  return sharedBy(Math.min(portionOf(size, whole, "halfDown"), cap, whole), bases);
}

/** @type {(amounts: Amounts) => number} */
const totalOf = (amounts) => sum(amounts.map(([, amount]) => amount));

/** @type {(amount: number, weights: Amounts) => Amounts} */
function sharedBy(amount, weights) {
  if (amount <= 0) return [];
  const shares = share(
    amount,
    weights.map(([, weight]) => weight),
  );
  return weights.map(([line], index) => [line, shares[index]]);
}

/**
 * Picks the units for one round of a deal, filling each set as far as the stock allows.
 * @param {MatchedOffer["sets"]} sets
 * @param {Stock[]} stock
 * @param {number} [most] A dish that costs more is passed over.
 * @returns {{units: Amounts, gaps: DishSet[]}} The units that it takes, and a set for each unit
 *   that is missing.
 */
function roundOf(sets, stock, most = Number.POSITIVE_INFINITY) {
  /** @type {Map<number, number>} */
  const units = new Map();
  const gaps = [];
  for (const { set, lines } of sets) {
    let missing = set.count;
    for (const line of lines) {
      if (!missing) break;
      const used = units.get(line) ?? 0;
      const taken = stock[line].own > most ? 0 : Math.min(missing, stock[line].untaken - used);
      if (taken) units.set(line, used + taken);
      missing -= taken;
    }
    for (; missing; missing--) gaps.push(set);
  }
  return { units: [...units].sort(([first], [second]) => first - second), gaps };
}

/**
 * What a round's units cost without surcharges. With `cheapest`, only that many of the cheapest
 * units count.
 * @type {(units: Amounts, stock: Stock[], cheapest?: number) => Amounts}
 */
function costsOf(units, stock, cheapest = Number.POSITIVE_INFINITY) {
  let count = cheapest;
  /** @type {Amounts} */
  const costs = [];
  for (const [line, taken] of [...units].sort(([a], [b]) => stock[a].own - stock[b].own)) {
    const counted = Math.min(count, taken);
    costs.push([line, stock[line].own * counted]);
    count -= counted;
  }
  return costs.sort(([first], [second]) => first - second);
}

/** @type {(deal: Deal, units: Amounts, stock: Stock[]) => Amounts} */
function savingsOn({ price, free, rate, cheapest }, units, stock) {
  const costs = costsOf(units, stock, free ?? cheapest);
  if (price !== undefined) return sharedBy(totalOf(costs) - price, costs);
  return rate === undefined
    ? costs
    : sharedBy(portionOf({ rate }, totalOf(costs), "halfDown"), costs);
}

/**
 * @param {Deal} deal
 * @param {MatchedOffer} match
 * @param {Stock[]} stock
 * @param {number} subtotal
 * @returns {{amounts: Amounts, lacking?: DishSet}} What the deal takes off each line. `lacking` is
 *   the set in which one more dish would make a further round.
 */
function takeDeal(deal, { offer, sets }, stock, subtotal) {
  /** @type {Amounts} */
  const amounts = [];
  let roundsLeft = deal.times ?? Number.POSITIVE_INFINITY;
  // The leeway is how much may still be given away before the rest of the order falls under the
  // minimum.
  let leeway = deal.isGift && offer.minimum ? subtotal - offer.minimum : Number.POSITIVE_INFINITY;
  while (roundsLeft > 0) {
    const { units, gaps } = roundOf(sets, stock, leeway);
    // Nobody should miss a gift, so that is pointed out even before any of it is in the cart.
    const isMissed = deal.isGift && roundOf(sets, stock).gaps.length > 0;
    const isNear = gaps.length === 1 && (deal.isGift ? isMissed : units.length > 0);
    if (gaps.length) return { amounts, lacking: isNear ? gaps[0] : undefined };
    const saved = savingsOn(deal, units, stock);
    if (totalOf(saved) <= 0) break;
    // The same round comes again for as long as its lines have units.
    const possible = units.map(([line, taken]) => stock[line].untaken / taken);
    const times = Math.floor(Math.min(roundsLeft, leeway / totalOf(saved), ...possible));
    if (times <= 0) break;
    for (const [line, taken] of units) stock[line].untaken -= taken * times;
    for (const [line, amount] of saved) amounts.push([line, amount * times]);
    roundsLeft -= times;
    leeway -= totalOf(saved) * times;
  }
  return { amounts };
}

/**
 * What an offer takes from its lines as they stand. Most tries meet an offer's lines in a state in
 * which an earlier try has met them, so the outcome is remembered.
 * @type {(match: MatchedOffer, stock: Stock[], subtotal: number) => OfferOutcome}
 */
function outcomeOf(match, stock, subtotal) {
  const { offer, lines, outcomes } = match;
  let state = "";
  for (const line of lines) state += `${stock[line].untaken} ${stock[line].left} `;
  const known = outcomes.get(state);
  if (known) return known;

  const dealt = offer.deal && takeDeal(offer.deal, match, stock, subtotal);
  const wanted = offer.reduction
    ? takeReduction(offer.reduction, lines, stock)
    : (dealt?.amounts ?? []);
  const shares = stock.map(() => 0);
  for (const [line, amount] of wanted) {
    const given = Math.min(amount, stock[line].left);
    shares[line] += given;
    stock[line].left -= given;
  }
  const size = { amount: sum(shares) };
  const outcome = {
    discount: size.amount ? { name: offer.name, offer: offer.id, size, shares } : undefined,
    lacking: dealt?.lacking,
    rest: lines.map((line) => ({ line, untaken: stock[line].untaken, left: stock[line].left })),
  };
  outcomes.set(state, outcome);
  return outcome;
}

/**
 * Applies offers to an order's lines, one after another. The port of `Savings` in Swift.
 * @param {MatchedOffer[]} offers The offers, matched against these lines.
 * @param {OfferedLine[]} lines
 * @returns {Savings}
 */
export function applyOffers(offers, lines) {
  const stock = stockOf(lines);
  const subtotal = sum(lines.map((line) => lineAmount(line, line.quantity)));
  /** @type {Savings} */
  const savings = { discounts: [], nearDeals: [] };
  for (const match of offers) {
    const { offer } = match;
    const { discount, lacking, rest } = outcomeOf(match, stock, subtotal);
    for (const { line, untaken, left } of rest) {
      stock[line].untaken = untaken;
      stock[line].left = left;
    }
    if (offer.freeDelivery) savings.freeDelivery ??= offer;
    if (lacking) savings.nearDeals.push({ offer, set: lacking });
    if (discount) savings.discounts.push(discount);
  }
  return savings;
}

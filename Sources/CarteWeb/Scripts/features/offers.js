// Offers and codes on a bill, and what the checkout says of them.

import { features } from "../core/features.js";
import { fill } from "../core/page/dom.js";
import { isBetter, mayGainFromLess, triesOf } from "../core/rules/offer-tries.js";
import { asCode, blockingLimit, occasionOf } from "../core/rules/offers.js";
import { ownPrice } from "../core/rules/price.js";
import { sum } from "../core/rules/rounding.js";
import { applyOffers, matched } from "../core/rules/savings.js";
import { showMeals } from "../customer/cart/meals.js";

/** @type {(line: PricedLine) => OfferedLine[]} */
function asOffered({ product, price, selection, request }) {
  if (!product || !price) return [];
  const own = ownPrice(product, selection) ?? 0;
  return [{ ...price, item: product.id, selection, quantity: request.quantity, own }];
}

/** @type {(bill: Bill) => (string | undefined)[]} */
const usedOffers = ({ sale, waiver }) => [
  ...sale.discounts.map(({ offer }) => offer),
  ...(waiver ? [waiver.offer.id] : []),
];

/**
 * Explains why a try with a larger discount lost. It is empty unless delivery is the reason.
 * @type {(bill: Bill, lost: Bill, say: Catalog["say"]) => string}
 */
function deliveryReason(bill, lost, say) {
  if (sum(lost.totals.discounts) <= sum(bill.totals.discounts)) return "";
  if (lost.shortfall && !bill.shortfall)
    return say("Not used, because the order would be under the minimum for delivery.");
  const losesFreeDelivery = lost.sale.charges.length > bill.sale.charges.length;
  return losesFreeDelivery ? say("Not used, because delivery would no longer be free.") : "";
}

/**
 * Explains why the best price doesn't use a code, although the order meets the code's limits.
 * @type {(bill: Bill, say: Catalog["say"]) => string}
 */
function lossNote(bill, say) {
  const alone = bill.withCodeAlone;
  const hasLost = alone && usedOffers(alone).length && isBetter(bill, alone);
  const reason = hasLost && deliveryReason(bill, alone, say);
  if (reason) return reason;
  return hasLost && usedOffers(bill).length
    ? say("Not used, because your other offers save more.")
    : say("It takes nothing off this order.");
}

/**
 * A note for each advertised offer that was left out, to keep delivery possible or free.
 * @type {(bill: Bill, catalog: Catalog) => string[]}
 */
function forgoneNotes(bill, { shop, say }) {
  const listed = bill.inFileOrder;
  const reason = listed && deliveryReason(bill, listed, say);
  if (!reason) return [];
  const forgone = usedOffers(listed).filter((id) => !usedOffers(bill).includes(id));
  return (shop.offers ?? [])
    .filter(({ id, code }) => !code && forgone.includes(id))
    .map(({ name }) => `${name}: ${reason}`);
}

/**
 * Why a code that was typed saves nothing. It is empty if the code does save something.
 * @type {(code: string, request: DraftRequest, bill: Bill, catalog: Catalog) => string}
 */
function codeNote(code, request, bill, { shop, say, format }) {
  if (!asCode(code)) return "";
  const offers = (shop.offers ?? []).filter((offer) => offer.code === asCode(code));
  if (offers.some(({ id }) => usedOffers(bill).includes(id))) return "";
  const [offer] = offers;
  if (!offer) return say("We don't know this code.");

  const { subtotal } = bill.totals;
  const amounts = { minimum: format(offer.minimum), missing: format(offer.minimum - subtotal) };
  const reasons = {
    code: "",
    modes: offer.onlyFor,
    hours: offer.serving?.label,
    minimum: say("It starts at {minimum}. Add {missing} more.", amounts),
    none: lossNote(bill, say),
  };
  return `${offer.name}: ${reasons[blockingLimit(offer, occasionOf(request), subtotal) ?? "none"]}`;
}

/**
 * What the sums don't show: the fee that was waived, and each deal that one more dish would
 * complete.
 * @type {(bill: Bill, catalog: Catalog) => string[]}
 */
const offerNotes = ({ waiver, nearDeals }, { say, format }) => [
  ...(waiver
    ? [say("{offer} saves {amount}.", { offer: waiver.offer.name, amount: format(waiver.fee) })]
    : []),
  ...nearDeals.map(({ offer, set }) =>
    say("One more completes {offer}: {set}", { offer: offer.name, set: set.name }),
  ),
];

features.bestBill = (priced, request, { offers = [], pricing }, billWith) => {
  const lines = priced.flatMap(asOffered);
  const subtotal = sum(priced.map(({ amount }) => amount));
  const occasion = occasionOf(request);
  const applying = offers
    .filter((offer) => !blockingLimit(offer, occasion, subtotal))
    .map((offer) => matched(offer, lines));
  /** @type {(tried: MatchedOffer[]) => Bill} */
  const billOf = (tried) => billWith(applyOffers(tried, lines));
  if (pricing.inFileOrder) return billOf(applying);

  const tries = triesOf(applying);
  const plain = billOf([]);
  const fullest = new Map(
    tries.filter(({ isLesser }) => !isLesser).map((tried) => [tried, billOf(tried.offers)]),
  );
  const bills = mayGainFromLess([...fullest.values()], plain)
    ? tries.map((tried) => fullest.get(tried) ?? billOf(tried.offers))
    : [...fullest.values()];
  const best = bills.reduce((leading, bill) => (isBetter(bill, leading) ? bill : leading));
  const ofCode = applying.filter(({ offer }) => offer.code);
  return {
    ...best,
    // Offers are dropped if that reaches the minimum for delivery, so the customer needs to add
    // only what the order lacks without them.
    shortfall: best.shortfall && plain.shortfall,
    inFileOrder: bills[0],
    withCodeAlone: ofCode.length ? billOf(ofCode) : undefined,
  };
};

features.onCheckout.push((form, { state, request, bill }, catalog) => {
  showMeals(bill, catalog);
  const notes = [
    codeNote(state.code, request, bill, catalog),
    ...forgoneNotes(bill, catalog),
    ...offerNotes(bill, catalog),
  ];
  fill(form, { offers: notes.filter(Boolean).join("\n") });
});

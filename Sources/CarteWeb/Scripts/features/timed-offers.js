// The reduced prices that the menu shows during a happy hour.
import { features } from "../core/features.js";
import { wallAt } from "../core/rules/hours.js";
import { triesOf } from "../core/rules/offer-tries.js";
import { blockingLimit } from "../core/rules/offers.js";
import { sum } from "../core/rules/rounding.js";
import { applyOffers, matched } from "../core/rules/savings.js";

/**
 * The timed offers that hold now, whatever else is ordered or chosen.
 * @type {(mode: Mode, shop: Shop) => Offer[]}
 */
function timedOffers(mode, { offers = [], timeZone }) {
  const occasion = { mode, wall: wallAt(Date.now(), timeZone), code: "" };
  return offers.filter((offer) => {
    const { serving, reduction } = offer;
    return serving && reduction && "rate" in reduction.size && !blockingLimit(offer, occasion, 0);
  });
}

features.savingsNow = (mode, shop) => {
  const offers = timedOffers(mode, shop);
  return ({ id, lowest, ofFewest }) => {
    const own = ofFewest ?? lowest;
    const unit = { item: id, selection: new Map(), quantity: 1, own, perUnit: own, perLine: 0 };
    const all = offers.map((offer) => matched(offer, [unit]));
    const savings = (shop.pricing.inFileOrder ? [{ offers: all }] : triesOf(all)).map((tried) =>
      sum(applyOffers(tried.offers, [unit]).discounts.flatMap(({ shares = [] }) => shares)),
    );
    return Math.max(...savings);
  };
};

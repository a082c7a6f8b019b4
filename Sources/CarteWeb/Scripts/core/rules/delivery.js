import { matchesPostcode } from "./postcodes.js";
import { sum } from "./rounding.js";

// The port of `Delivery` in Swift.

/** @type {(terms: DeliveryTerms, postcode: string) => boolean} */
export const covers = ({ postcodes }, postcode) =>
  !postcodes.length || postcodes.some((listed) => matchesPostcode(postcode, listed));

/**
 * The customer's delivery zone. It is undefined outside all zones, or until the customer picks one.
 * @type {(delivery: Delivery, customer: Customer) => DeliveryTerms | undefined}
 */
export const zoneOf = ({ zones, picksZone }, { postcode = "", zone }) =>
  zones?.find((terms) => (picksZone ? terms.id === zone : covers(terms, postcode)));

/**
 * Whether the shop delivers to a postcode. A shop with zones delivers beyond them only to the
 * postcodes that it lists.
 * @type {(delivery: Delivery, postcode: string) => boolean}
 */
export function reaches(delivery, postcode) {
  const { zones = [], postcodes, picksZone } = delivery;
  const hasOwnArea = !zones.length || (postcodes.length && !picksZone);
  return (hasOwnArea ? [...zones, delivery] : zones).some((area) => covers(area, postcode));
}

/**
 * The value of the order that is compared with `minimum` and `freeAbove`.
 * @type {(delivery: Delivery, sale: Sale) => number}
 */
const countedValue = ({ afterOffers }, { lines, discounts }) =>
  sum(lines.map(({ amount }) => amount)) -
  (afterOffers ? sum(discounts.map(({ shares = [] }) => sum(shares))) : 0);

/** @type {(delivery: Delivery, sale: Sale, customer: Customer) => number} */
export function feeFor(delivery, sale, customer) {
  const { fee, freeAbove = Number.POSITIVE_INFINITY } = zoneOf(delivery, customer) ?? delivery;
  return countedValue(delivery, sale) >= freeAbove ? 0 : fee;
}

/**
 * How far a sale is under the minimum for delivery. It is undefined if the sale reaches it.
 * @type {(delivery: Delivery, sale: Sale, customer: Customer) => Shortfall | undefined}
 */
export function shortfallOf(delivery, sale, customer) {
  const { minimum } = zoneOf(delivery, customer) ?? delivery;
  const value = countedValue(delivery, sale);
  return minimum !== undefined && value < minimum
    ? { minimum, missing: minimum - value }
    : undefined;
}

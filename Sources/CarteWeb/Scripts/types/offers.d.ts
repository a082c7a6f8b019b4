// The shapes that Swift writes in Output/OfferRules.swift.

interface DishSelector {
  items: string[];
  when?: ChoicePairs;
  /** Dishes that are left out only with certain choices. */
  except?: DishSelector;
}

interface DishSet {
  name: string;
  count: number;
  dishes: DishSelector;
}

/** An offer on sets of dishes. It has one of `price`, `free` and `rate`. */
interface Deal {
  sets: DishSet[];
  price?: number;
  free?: number;
  rate?: number;
  /** How many of a round's cheapest dishes the rate is taken off. The default is all of them. */
  cheapest?: number;
  /** The most rounds in one order. */
  times?: number;
  /** Whether all of a round's dishes are free. */
  isGift?: true;
}

interface Reduction {
  size: Portion;
  cap?: number;
  /** The dishes that are reduced. The default is all dishes. */
  dishes?: DishSelector;
  stacks?: true;
}

/** One of the shop's offers. It has one of `deal`, `reduction` and `freeDelivery`. */
interface Offer {
  id: string;
  name: string;
  deal?: Deal;
  reduction?: Reduction;
  freeDelivery?: true;
  serving?: Serving;
  modes?: Mode[];
  /** The ways of ordering that the offer is for, in words. */
  onlyFor?: string;
  minimum: number;
  /** The code that the customer has to type, in capitals. */
  code?: string;
}

/** A line as offers see it. */
interface OfferedLine extends LinePrice {
  item: string;
  selection: Chosen;
  quantity: number;
  /** The part of `perUnit` that a deal replaces. */
  own: number;
}

/** What decides an order's price, apart from its lines. */
interface Occasion {
  mode: Mode;
  /** The time that the offers are checked against, by the shop's clock. */
  wall: number;
  code: string;
}

/** A deal that one more dish would complete. */
interface NearDeal {
  offer: Offer;
  set: DishSet;
}

/** An offer with the positions of the lines that it is about. */
interface MatchedOffer {
  offer: Offer;
  /** A deal's sets and their lines, both in the order in which they are taken. */
  sets: { set: DishSet; lines: number[] }[];
  /** All the lines that the offer may discount. For a reduction, they are in ascending order. */
  lines: number[];
  /** Whether the offer can have any effect on these lines. */
  findsDishes: boolean;
  /** A cache of the offer's outcomes, by the state of its lines. */
  outcomes: Map<string, OfferOutcome>;
}

interface OfferOutcome {
  discount?: Discount;
  /** The set of which one more dish would make a further round. */
  lacking?: DishSet;
  /** What is left of the offer's lines after it is applied. */
  rest: { line: number; untaken: number; left: number }[];
}

/** The result of applying one combination of offers. */
interface Savings {
  discounts: Discount[];
  nearDeals: NearDeal[];
  freeDelivery?: Offer;
}

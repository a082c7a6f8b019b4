// An order on its way: request, bill, problems, receipt.

interface Violation {
  kind: "unknownGroup" | "unknownChoice" | "hidden" | "excluded" | "tooMany" | "tooFew";
  group: string;
}

interface LinePrice {
  perUnit: number;
  perLine: number;
}

/** One thing that a customer asks for. */
interface LineRequest {
  item: string;
  choices: ChoicePairs;
  quantity: number;
  note: string;
}

/** Answers by the ids of `Shop.fields`. */
type Customer = Record<string, string>;

/** What an order link carries. Times are by the shop's clock, like `2026-03-14T12:30`. */
interface OrderRequest {
  reference: string;
  /** The receipt's address, if the shop records the sale. */
  slug: string;
  /** How often the order has been changed and sent again. */
  change: number;
  placed: string;
  mode: Mode;
  /** When the order is wanted. It is empty for an order at a table. */
  time: string;
  table: string;
  /** The code of an offer. */
  code?: string;
  /** Whether the customer chose to pay before getting the order. */
  paysAhead?: boolean;
  /** The id of the way to pay ahead, in a shop that has several. */
  payWay?: string;
  customer: Customer;
  lines: LineRequest[];
  tipRate: number;
  /** What the customer was told to pay. It is only compared, and never believed. */
  quoted: number;
}

/** A request that has no reference yet. */
type DraftRequest = Omit<OrderRequest, "reference" | "slug" | "change">;

interface Taxed {
  amount: number;
  taxes: string[];
}

/** A line that has been checked and priced against today's menu. */
interface PricedLine extends Taxed {
  request: LineRequest;
  product?: Product;
  selection: Chosen;
  /** The chosen choices, in the menu's order. */
  choices: Choice[];
  price?: LinePrice;
  /** Why the line can't be ordered. It is empty if the line is fine. */
  problem: string;
}

/** The size of a discount, a charge or a tip. */
type Portion = { rate: number } | { amount: number };

interface Discount {
  name: string;
  size: Portion;
  /** The positions of the discounted lines in the sale, ascending. The default is all lines. */
  lines?: number[];
  /** The amount taken off each line, where an offer has already worked that out. */
  shares?: number[];
  /** The id of the offer that gave this discount. */
  offer?: string;
}

interface Charge {
  name: string;
  size: Portion;
  taxes: string[];
  beforeDiscounts?: boolean;
  /**
   * Whether the charge is taxed like the lines, in their proportions, and not by its own `taxes`.
   */
  followsGoods?: boolean;
  /** Whether the charge is a deposit, on which no tip is counted. */
  isDeposit?: boolean;
}

/** What is bought, priced but not yet totalled. */
interface Sale {
  lines: Taxed[];
  discounts: Discount[];
  charges: Charge[];
  tip?: Portion;
  isCash?: boolean;
}

interface Totals {
  subtotal: number;
  /** The total that the discounts took off each line. */
  lineDiscounts: number[];
  discounts: number[];
  charges: number[];
  taxes: { tax: Tax; base: number; amount: number }[];
  total: number;
  tip: number;
  due: number;
}

interface Bill {
  lines: PricedLine[];
  /** The sale of the lines that have a price. */
  sale: Sale;
  /** The pricing rules, with the taxes that apply to the order's mode. */
  pricing: Pricing;
  totals: Totals;
  nearDeals: NearDeal[];
  /** The offer that made the delivery free, and what that would have cost. */
  waiver?: { offer: Offer; fee: number };
  shortfall?: Shortfall;
  /** The bill with only the offers of the typed code. It explains why a code isn't used. */
  withCodeAlone?: Bill;
  /** The bill with the offers applied as they are listed. It explains why an offer isn't used. */
  inFileOrder?: Bill;
}

/** By how much an order is under the minimum for delivery. */
interface Shortfall {
  minimum: number;
  missing: number;
}

interface Problem {
  /** The name of the checkout's input that has the problem, or `order` for the whole order. */
  field: string;
  text: string;
  /** Whether the only problem is that the customer hasn't answered yet. */
  isUnanswered?: boolean;
}

/** A time that an order can be had at. */
interface Slot {
  wall: number;
  instant: number;
}

interface SumRow {
  hook: string;
  name: string;
  amount: string;
}

interface Sums {
  subtotal: string;
  adjustments: SumRow[];
  total: string;
  settlement: SumRow[];
}

interface Receipt {
  lines: { name: string; details: string; note: string; amount: string; marks?: string }[];
  sums: Sums;
  due: string;
}

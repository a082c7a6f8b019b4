// The shapes that Swift writes (Output/ShopRules.swift and Output/TablePiece.swift) and that the scripts share.
// Amounts are whole minor units, and rates are millionths of a percent.

type Pairs = [group: string, choices: string[]][];
type Choices = Map<string, string[]>;
type PriceTable = number | [when: Pairs, price: number][];
type Rounding = "halfUp" | "halfEven" | "halfDown" | "down" | "up";

interface Choice {
  id: string;
  name: string;
  price: PriceTable;
  perLine?: true;
  isDefault?: true;
  soldOut?: true;
  unless?: Pairs;
  allergens?: string[];
}

interface Group {
  id: string;
  name: string;
  min: number;
  max: number;
  free: number;
  fixed?: true;
  when?: Pairs;
  hint: string;
  inputType: string;
  choices: Choice[];
}

interface Product {
  id: string;
  name: string;
  price: PriceTable;
  lowest: number;
  groups: Group[];
  taxes: string[];
  min: number;
  max: number;
  sizedBy?: string;
  soldOut?: true;
  picture?: string;
  hours?: Hours;
  served?: string;
  allergens?: string[];
  inDoubt?: true;
}

interface Piece {
  items: ((Omit<Product, "groups"> & { groups: number[]; serving?: number }) | { id: string; renamed: string })[];
  servings: { hours: Hours; served: string }[];
  groups: Group[];
}

interface Violation {
  kind: "unknownGroup" | "unknownChoice" | "hidden" | "excluded" | "tooMany" | "tooFew";
  group: string;
}

interface LinePrice {
  perUnit: number;
  perLine: number;
}

/** Minutes after midnight. The week starts on Monday. */
interface Hours {
  week: [start: number, end: number][][];
  dates: Record<string, [start: number, end: number][]>;
}

interface Tax {
  id: string;
  name: string;
  label: string;
  rate: number;
}

interface Pricing {
  taxes: Tax[];
  taxIncluded: boolean;
  roundTax: "perRate" | "perLine";
  rounding: Rounding;
  tipOn: "net" | "total";
}

interface Taxed {
  amount: number;
  taxes: string[];
}

interface Totals {
  subtotal: number;
  charges: number;
  taxes: { tax: Tax; base: number; amount: number }[];
  total: number;
  tip: number;
  due: number;
}

interface MoneyStyle {
  code: string;
  decimals: number;
  digits: string[];
  point: string;
  separator: string;
  upperGroupSize: number;
  shortestGrouped: number;
  positive: [prefix: string, suffix: string];
  negative: [prefix: string, suffix: string];
}

interface Shop {
  name: string;
  language: string;
  /** Where this language's pages stand, from the top of the site. */
  folder: string;
  pieces: number;
  money: MoneyStyle;
  pricing: Pricing;
  phrases: [english: string, translation: string][];
  url?: string;
  address?: string;
  timeZone?: string;
  hours?: Hours;
  ordering: Ordering;
}

type Mode = "pickup" | "delivery" | "table";
type Channel = "post" | "whatsapp" | "line" | "sms" | "email";

interface Ordering {
  pickup?: { leadMinutes: number };
  delivery?: {
    leadMinutes: number;
    fee: number;
    taxes: string[];
    minimum?: number;
    freeAbove?: number;
    postcodes: string[];
  };
  table?: { count?: number };
  send: Partial<Record<Channel, string>>;
  postType: string;
  payLink?: string;
  paused?: string;
}

/** The price table in one language. */
interface Catalog {
  shop: Shop;
  say(english: string, values?: Record<string, string | number>): string;
  format(amount: number): string;
  /** Fetches the pieces that hold these items. */
  load(ids: string[]): Promise<void>;
  /** A loaded item, also by an id that it had before. */
  product(id: string): Product | undefined;
}

/** What a customer asked for. */
interface Wish {
  item: string;
  choices: Pairs;
  quantity: number;
  note: string;
}

interface CartLine extends Wish {
  ticked: boolean;
  /** What the customer last saw. It is only for saying what changed, and is never charged. */
  seen: { name: string } & LinePrice;
}

interface Cart {
  lines: CartLine[];
  notices: string[];
}

/** A wish held against today's menu. */
interface Quote extends Taxed {
  product?: Product;
  selection: Choices;
  price?: LinePrice;
  /** The names of its choices. */
  details: string[];
  /** Why it can't be ordered, or nothing. */
  problem: string;
}

interface Customer {
  name: string;
  phone: string;
  street: string;
  city: string;
  postcode: string;
}

/** What an order link carries. Times are by the shop's clock, like `2026-03-14T12:30`. */
interface Order {
  reference: string;
  /** The receipt's address, if the shop records the sale. */
  slug: string;
  /** How often it has been changed and sent again. */
  change: number;
  placed: string;
  mode: Mode;
  /** Empty at a table. */
  time: string;
  table: string;
  customer: Customer;
  lines: Wish[];
  tipRate: number;
  /** What the customer was told to pay. It is only compared, and never believed. */
  quoted: number;
}

interface Bill {
  quotes: Quote[];
  charges: Taxed[];
  totals: Totals;
}

interface Sums {
  subtotal: string;
  adjustments: { hook: string; name: string; amount: string }[];
  total: string;
  settlement: Sums["adjustments"];
}

interface ReceiptText {
  lines: { name: string; details: string; note: string; amount: string }[];
  sums: Sums;
  due: string;
}

/** What is known of an order: only a receiver's answer makes it `sent`, and only the customer makes it `told`. */
type Status = "ready" | "sending" | "sent" | "told" | "unconfirmed" | "failed" | "late";

/** An order in the customer's history. */
interface Entry {
  order: Omit<Order, "lines"> & { lines: CartLine[] };
  status: Status;
  /** As it was then, since prices change. */
  receipt: ReceiptText;
  /** The pickup time in milliseconds, for a reminder. */
  instant?: number;
  /** Set once it was posted, copied or opened in another app, after which a different order is a change. */
  mayHaveArrived?: boolean;
}

interface HTMLScriptElement {
  carte?: unknown;
}

// The shapes that Swift writes, in Output/ShopRules.swift and Output/TablePiece.swift.
// Amounts are whole minor units, and rates are millionths of a percent.

type ChoicePairs = [group: string, choices: string[]][];
/**
 * A selection, by group id: the ids of the chosen choices, each as often as it is taken, or the
 * typed answer.
 */
type Chosen = Map<string, string[]>;
type PriceTable = number | [when: ChoicePairs, price: number][];
type Rounding = "halfUp" | "halfEven" | "halfDown" | "down" | "up";
type Mode = "pickup" | "delivery" | "table";
type Channel = "post" | "whatsapp" | "line" | "sms" | "email";

/** Something that may be served only in certain hours, or need notice. */
interface Timed {
  name: string;
  serving?: Serving;
  /** The notice that it needs, in minutes. */
  lead?: number;
}

interface Choice extends Timed {
  id: string;
  /** How often the choice may be taken, if more than once. */
  mostTimes?: number;
  /** Whether the choice is unavailable where its price table has no matching row. */
  needsPrice?: true;
  /** The address of a picture, for a dish in a set meal. */
  picture?: string;
  /** What the law requires to be shown beside the choice's allergens. */
  facts?: string[];
  price: PriceTable;
  perLine?: true;
  isDefault?: true;
  soldOut?: true;
  unless?: ChoicePairs;
  allergens?: string[];
}

interface Group {
  id: string;
  name: string;
  min: number;
  max: number;
  free: number;
  fixed?: true;
  when?: ChoicePairs;
  hint: string;
  inputType: string;
  /** The part of the whole that each of the group's dishes makes up, such as "½". */
  fraction?: string;
  /** The greatest length of the answer. It is set only where the answer is typed. */
  textLimit?: number;
  /** How prices combine into one charge, if the choices are dishes with their own prices. */
  charge?: "dearest" | "average";
  searchable?: true;
  /** Whether the group's choices are dishes. It is written only for a shop with a board. */
  listsDishes?: true;
  choices: Choice[];
}

interface Serving {
  hours: Hours;
  /** The hours in words, such as "Served 7:00–11:00". */
  label: string;
}

interface Product extends Timed {
  id: string;
  number?: string;
  /** What the price is for, such as "/ 100 g". */
  unit?: string;
  /** The text that a dish with no price shows in place of the button that adds it. */
  market?: string;
  deposit?: Product["price"];
  /** The dish's deposit and additives, in words. */
  facts?: string[];
  modes?: Mode[];
  variants?: Partial<Record<Mode, Product>>;
  /** The least that a line can cost, where several pieces must be ordered. */
  ofFewest?: number;
  /** The groups that only reveal others. */
  switches?: string[];
  /** Whether a choice that has to be made can raise `lowest`. */
  varies?: true;
  price: PriceTable;
  lowest: number;
  groups: Group[];
  taxes: string[];
  min: number;
  max: number;
  /** The dish is sold in multiples of this number. `quantityRule` says so in words. */
  step?: number;
  quantityRule?: string;
  /**
   * Prices a set meal, whose price is not the sum of its choices. `likely` is the selection with
   * its open questions answered.
   */
  priceOf?: (likely: Chosen, selection: Chosen) => number;
  sizedBy?: string;
  soldOut?: true;
  picture?: string;
  allergens?: string[];
}

interface PackedProduct extends Omit<Product, "groups" | "serving" | "variants" | "lowest"> {
  /** The lowest price. It is left out where it is the same as a plain `price`. */
  lowest?: number;
  groups: string[];
  serving?: string;
  /** The dish in each way of ordering, with only the members that affect its price. */
  variants?: Partial<Record<Mode, PackedProduct>>;
}

/** One file of products. What they share is written once, and named by its digest. */
interface Piece {
  items: (PackedProduct | { id: string; renamed: string })[];
  groups: Record<string, Group>;
  servings: Record<string, Serving>;
}

/** Opening hours, in minutes after midnight. The week starts on Monday. */
interface Hours {
  week: [start: number, end: number][][];
  dates: Record<string, [start: number, end: number][]>;
}

interface Tax {
  id: string;
  name: string;
  label: string;
  rate: number;
  modes?: Mode[];
}

interface Pricing {
  taxes: Tax[];
  taxIncluded: boolean;
  roundTax: "perRate" | "perLine";
  rounding: Rounding;
  tipOn: "net" | "total";
  cashStep?: number;
  /** Whether offers apply only in the order in which their file lists them. */
  inFileOrder?: true;
}

interface MoneyStyle {
  code: string;
  decimals: number;
  digits: string[];
  hidesZeroFraction?: true;
  point: string;
  separator: string;
  upperGroupSize: number;
  shortestGrouped: number;
  positive: [prefix: string, suffix: string];
  negative: [prefix: string, suffix: string];
}

/** Something that the customer is asked, from the list in CustomerField.swift. */
interface CustomerField {
  id: string;
  label: string;
  /** The message to show when the field is unanswered. */
  missing: string;
  part: "contact" | "address";
  /** The ways of ordering that ask for this field. */
  modes: Mode[];
  answer: "text" | "phone" | "code";
  isOptional?: true;
  /**
   * Whether the field holds a note for the shop. A board of the last release shows the note within
   * the field's `part`.
   */
  isNote?: true;
  /** The only answers, where the customer picks one. */
  choices?: string[];
  /** The `choices` in the page's language. */
  labels?: string[];
}

interface DeliveryTerms {
  /** A zone's name as it is written in the settings. */
  id?: string;
  fee: number;
  minimum?: number;
  freeAbove?: number;
  postcodes: string[];
}

interface Delivery extends DeliveryTerms {
  leadMinutes: number;
  hours?: Hours;
  daysAhead?: number;
  taxes: string[];
  followsGoods?: true;
  afterOffers?: true;
  picksZone?: true;
  zones?: DeliveryTerms[];
}

interface Ordering {
  /** The ways of ordering on offer, the default first. */
  modes: Mode[];
  pickup?: { leadMinutes: number; hours?: Hours; daysAhead?: number };
  daysAhead: number;
  charges?: (Charge & { modes?: Mode[] })[];
  delivery?: Delivery;
  table?: { count?: number; names?: string[] };
  /** The tip rates on offer. */
  tips: number[];
  send: Partial<Record<Channel, string>>;
  postAs: "text" | "json" | "form" | "discord";
  postFields: [name: string, value: string][];
  asksForPayment?: true;
  mustPayAhead?: true;
  paused?: string;
  capacity?: Capacity;
}

interface Shop {
  name: string;
  language: string;
  /** What stands between the words of a list, where that isn't ", ". */
  comma?: string;
  /** The folder of this language's pages, relative to the top of the site. */
  folder: string;
  pieces: number;
  money: MoneyStyle;
  pricing: Pricing;
  fields: CustomerField[];
  phrases: [english: string, translation: string][];
  url?: string;
  address?: string;
  timeZone?: string;
  hours?: Hours;
  /** Runs of dates that don't follow the week. `first` and `last` count days from 1970. */
  specialDays?: { first: number; last: number; dates: string; times: string; reason?: string }[];
  ordering: Ordering;
  waysToPay?: WayToPay[];
  offers?: Offer[];
  kitchen?: KitchenSettings;
}

/** The shop's rules and products, in one language. */
interface Catalog {
  shop: Shop;
  say(english: string, values?: Record<string, string | number>): string;
  format(amount: number): string;
  /** Fetches the pieces that hold these items. */
  load(ids: string[]): Promise<void>;
  /** Finds a loaded item by its id, or by an id that it had before it was renamed. */
  product(id: string, mode?: Mode): Product | undefined;
}

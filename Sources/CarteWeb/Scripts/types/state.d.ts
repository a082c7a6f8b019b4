// What the browser keeps, and what every page works with.

interface CartLine extends LineRequest {
  ticked: boolean;
  /** What the customer last saw. It is only for saying what changed, and is never charged. */
  seen: { name: string } & LinePrice;
}

interface Cart {
  lines: CartLine[];
  notices: string[];
}

/**
 * What is known of an order. Only a receiver's or a board's answer makes it `sent`, and only the
 * customer makes it `told`. One that is `relayed` waits for a board.
 */
type Status = "ready" | "sending" | "relayed" | "sent" | "told" | "unconfirmed" | "failed" | "late";

/** How an order goes through the relay. */
interface Relaying {
  secret: string;
  /** When the order was last sent. */
  sent?: number;
  /** Whether the relay has taken this change of the order. */
  isTaken?: boolean;
  isElsewhere?: boolean;
  isWithdrawn?: boolean;
  /** When the shop opens, if it was closed when the order was last sent. */
  opensAt?: number;
  /** When the relay hands out the copy that it holds back. */
  copyAt?: number;
  /** Until when this device has heard all of the boards' answers. */
  heardAt?: number;
  /** Why an answer may have been missed: the relay has forgotten it, or can't be reached. */
  doubt?: "gap" | "offline";
  /** Whether the owner's phone has been rung for this change. */
  hasAlarmed?: boolean;
}

/** An order in the customer's history. */
interface PlacedOrder {
  order: Omit<OrderRequest, "lines"> & { lines: CartLine[] };
  status: Status;
  /** The receipt from when the order was placed, since prices change. */
  receipt: Receipt;
  /** The pickup time in milliseconds, for a reminder. */
  instant?: number;
  /**
   * Whether the order was posted, copied or opened in another app. After that, a different order
   * counts as a change to it.
   */
  mayHaveArrived?: boolean;
  /** The total of the version that the shop already has, written out. Only a change has it. */
  standing?: string;
  /** `standing` in minor units. Orders that the last release kept don't have it. */
  standingAmount?: number;
  /** Earlier changes, of which the kitchen may keep one. */
  earlier?: Pick<PlacedOrder, "order" | "receipt">[];
  relay?: Relaying;
  /** The board's latest answer to this change. */
  answer?: Verdict;
  /** The shop's key that signed `answer`. */
  answeredUnder?: string;
  /** The total in `answer`, written out. */
  agreedText?: string;
  /** The order as staff have changed or refunded it. */
  amended?: Omit<AmendedBill, "lines" | "adjustments"> & { receipt: Receipt };
  /** Whether staff have taken the money for this round at a table. */
  settled?: Answer["settled"];
  /** The total that checkout had shown. `asItStands` sets it where the shop's total differs. */
  quotedText?: string;
}

interface Checkout {
  lines: CartLine[];
  mode: Mode;
  table: string;
  tipRate: number;
  /** The code of an offer, as it was typed. */
  code: string;
  /** How the customer will pay: `later`, or the `value` of a way to pay ahead. */
  pay: string;
  customer: Customer;
  /** The time that the form shows. It is empty where none is selected. */
  time: string;
  /**
   * The time that the customer chose, or an empty string. While it isn't available, the form shows
   * another.
   */
  chosenTime: string;
  /**
   * Whether the form has been shown without a time, which is then not filled in for the customer.
   */
  isAsked?: boolean;
  /**
   * The state of the warning that the time has passed and was replaced. It is `shown` at first, and
   * `heeded` once it has stopped one submission.
   */
  timeWarning: "" | "shown" | "heeded";
  /** Unanswered fields are pointed out only after the first submission. */
  hasSubmitted: boolean;
}

/** One stored value. */
interface Stored<Value> {
  read(): Value;
  write(value: Value): void;
  update(change: (value: Value) => Value): void;
  erase(): void;
  /** Calls back after each change, in this tab or another. */
  watch(watcher: () => void): void;
  /**
   * Whether a later version of the site wrote the value, which is then neither read nor written.
   */
  isNewer(): boolean;
  /** Whether the browser refused to keep the value for as long as it should. */
  isFleeting(): boolean;
}

/** The stored values of some kinds, by name. */
type StoreOf<Kinds extends Record<string, { parse(saved: never): unknown }>> = {
  [Name in keyof Kinds]: Stored<ReturnType<Kinds[Name]["parse"]>>;
} & {
  /** Takes the key that another tab has changed, or null for any. */
  noticeChange(key: string | null): void;
};

type Store = StoreOf<typeof import("../core/state/records.js").RECORDS>;

interface App {
  catalog: Catalog;
  store: Store;
  site: ReturnType<typeof import("../core/page/site.js").siteAt>;
  freshness: ReturnType<typeof import("../core/page/freshness.js").freshnessOf>;
  /** The callbacks that a feature calls when it changes what is offered, or at what price. */
  menuWatchers: (() => void)[];
  /** The table whose code the guest has scanned. It is empty if they have scanned none. */
  seat: string;
  /** The kitchen's notices. They are set on the pages that take orders, if the shop has a relay. */
  notices?: ReturnType<typeof import("../features/kitchen-notices.js").startNotices>;
}

interface HTMLScriptElement {
  carte?: unknown;
}

interface HTMLElement {
  toastTimer?: number;
}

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
  /** When the latest try was. */
  sent?: number;
  /** Whether the relay has taken this change of the order. */
  isTaken?: boolean;
  isElsewhere?: boolean;
  isWithdrawn?: boolean;
  /** Where the shop was closed at the latest try: when it opens. */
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
  /** As it was then, since prices change. */
  receipt: Receipt;
  /** The pickup time in milliseconds, for a reminder. */
  instant?: number;
  /**
   * Set once it was posted, copied or opened in another app, after which a different order is a
   * change.
   */
  mayHaveArrived?: boolean;
  /** On a change: what the version that the shop already has came to. */
  standing?: string;
  /** The same in minor units. Orders that the last release kept don't have it. */
  standingAmount?: number;
  /** Earlier changes, of which the kitchen may keep one. */
  earlier?: Pick<PlacedOrder, "order" | "receipt">[];
  relay?: Relaying;
  /** The board's latest answer to this change. */
  answer?: Verdict;
  /** The shop's key that signed it. */
  answeredUnder?: string;
  /** The total in that answer, written out. */
  agreedText?: string;
  /** The order as staff have changed or refunded it. */
  amended?: Omit<AmendedBill, "lines" | "adjustments"> & { receipt: Receipt };
  /** Whether staff have taken the money for this round at a table. */
  settled?: Answer["settled"];
  /** Set by `asItStands` where the shop's total is another: what checkout had shown. */
  quotedText?: string;
}

interface Checkout {
  lines: CartLine[];
  mode: Mode;
  table: string;
  tipRate: number;
  /** As it was typed. */
  code: string;
  /** `later`, or the `value` of a way to pay ahead. */
  pay: string;
  customer: Customer;
  /** The time on show, or nothing. */
  time: string;
  /** Whether the customer chose that time, rather than being offered it. */
  isTimeChosen: boolean;
  /** Whether the form has been shown without a time, which is then not filled in for the customer. */
  isAsked?: boolean;
  /**
   * A time that has passed is replaced, which is `shown`, and then stops one submission, which is
   * `heeded`.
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
  /** Whether a later version of the site wrote it. It is then neither read nor written. */
  isNewer(): boolean;
  /** Whether the browser refused to keep it for as long as it should. */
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
  /** A feature calls these when it changes what is offered, or at what price. */
  menuWatchers: (() => void)[];
  /** The table whose code the guest has scanned, or nothing. */
  seat: string;
  /** Set where the shop has a relay, on the pages that take orders. */
  notices?: ReturnType<typeof import("../features/kitchen-notices.js").startNotices>;
}

interface HTMLScriptElement {
  carte?: unknown;
}

interface HTMLElement {
  toastTimer?: number;
}

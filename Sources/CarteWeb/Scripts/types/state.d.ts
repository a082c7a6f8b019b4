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
 * What is known of an order: only a receiver's answer makes it `sent`, and only the customer makes
 * it `told`.
 */
type Status = "ready" | "sending" | "sent" | "told" | "unconfirmed" | "failed" | "late";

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
}

interface Checkout {
  lines: CartLine[];
  mode: Mode;
  table: string;
  tipRate: number;
  /** As it was typed. */
  code: string;
  customer: Customer;
  /** The time on show, or nothing. */
  time: string;
  /** Whether the customer chose that time, rather than being offered it. */
  isTimeChosen: boolean;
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

type Store = ReturnType<typeof import("../state/store.js").openStore>;

interface App {
  catalog: Catalog;
  store: Store;
  site: ReturnType<typeof import("../page/site.js").siteAt>;
  freshness: ReturnType<typeof import("../page/freshness.js").freshnessOf>;
}

interface HTMLScriptElement {
  carte?: unknown;
}

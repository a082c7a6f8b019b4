// The board, and what goes through the relay. docs/reference/formats.md gives the format.

type Bytes = Uint8Array<ArrayBuffer>;

/** What `ordering.kitchen` and `ordering.pay` tell the scripts. */
interface KitchenSettings {
  relay?: string;
  /** The shop's public key. */
  key?: string;
  /** The first way to pay ahead. Only a board that is still open from the last release reads it. */
  payAhead?: string;
  payOnCollection: boolean;
  /** Whether an order that gets no answer rings the owner's phone. */
  alarm?: boolean;
  /** Whether the board may record how orders are paid. It may, unless this is false. */
  recordPayments?: boolean;
}

/** How many messages the relay allows today, and how many of them are left. */
interface MessageCount {
  left: number;
  limit: number;
  /** Whether the count belongs to a paid account, and not to this IP address. */
  isPaid: boolean;
}

/** The contents of `prices/kitchen.js`, which only the board loads. */
interface BoardFile {
  categories: { name: string; items: string[] }[];
  /** A site that the last release built has no `stations` and no `printers`. */
  stations?: [item: string, station: string][];
  printers?: { endpoint: string; station?: string }[];
  isRightToLeft?: true;
  phrases: Shop["phrases"];
}

/** An event of ntfy's. Its time is in seconds, by the relay's clock. */
interface RelayEvent {
  id: string;
  event: string;
  time: number;
  topic: string;
  message?: string;
}

/** What a customer's device seals for the board. */
interface RelayedOrder {
  /** The fragment of the order's link. */
  link: string;
  /**
   * The customer's secret. The order's slug is made from it, so it proves who may change the order.
   */
  secret: string;
  /** The instant at which the order was sent. It rises with each try. */
  sent: number;
  /** Whether the customer has also sent the order by chat, or has called. */
  isElsewhere?: boolean;
  isWithdrawn?: boolean;
  /** Whether this is a copy that the relay held until `sent`. No customer awaits its answer. */
  isCopy?: boolean;
  /** The shop was closed, and the customer knows that the order waits. */
  awaitsOpening?: boolean;
}

type TicketState = "new" | "accepted" | "ready" | "done" | "declined";

/** What staff have decided about one change of an order. It is also the customer's answer. */
interface Verdict {
  change: number;
  /** A counter that rises with each step that isn't forward, such as an undo. */
  round: number;
  state: TicketState;
  /** When staff decided. Zero when they haven't. */
  stamp: number;
  /** A new time, by the shop's clock. */
  time?: string;
  reason?: string;
  /** The id of a preset reason, so that the customer reads the reason in their own language. */
  cause?: string;
  /** The number of the earlier change that still applies, if this change is refused. */
  keeps?: number;
  /**
   * Whether the verdict isn't worth a message of its own, as when many orders are declined at
   * once.
   */
  isQuiet?: boolean;
  /** Whether the driver has left with a delivery that is ready. */
  isOnItsWay?: boolean;
  /**
   * The figures that staff accepted: for which change, their digest, and the amount with any tip.
   */
  agreed?: { change: number; digest: number; due: number; unpriced?: number[] };
}

/** All that a customer is told. Pages of the last release read only the verdict. */
interface Answer extends Verdict {
  /** The new bill, if staff have changed or refunded the order. */
  bill?: AmendedBill;
  /** Whether a table's round is paid, once staff have noted a payment or taken one back. */
  settled?: { isPaid: boolean; stamp: number };
}

/** Says when a change was first priced, and the digest of the figures that it got. */
interface PriceClaim {
  change: number;
  at: number;
  digest: number;
}

/** What boards tell each other of an order. Two marks merge to the same in any order. */
interface Mark {
  /** The order's reference and slug, joined by a dot. */
  id: string;
  /** The verdicts, in ascending order of change. */
  verdicts: Verdict[];
  /** `due` is what the order came to when staff noted the payment, before any refund. */
  payment?: { way: string; stamp: number; due?: number };
  /** The payments that a service has confirmed, in ascending order of id. */
  receipts?: OnlineReceipt[];
  priced?: PriceClaim;
  /** Names the version that staff have made of each change, by the change's number. */
  amended?: Record<number, PriceClaim>;
  /** Each time that staff settled a table's bill with this round in it, the earliest first. */
  settlements?: Settlement[];
  /** When the customer last tried to send the order. */
  asked?: number;
  /** How many seconds the order waited at the relay before any board received it. */
  delay?: number;
  /** When the relay first received the order. Orders for the same time are served by this. */
  arrivedAt?: number;
  isElsewhere?: boolean;
  isWithdrawn?: boolean;
  /** The stamp of the refusal that staff have told the customer of. */
  toldOf?: number;
  /** When the order was downloaded and cleared from the board. */
  closedAt?: number;
}

/** What the day's close adds up. */
interface Figures {
  money: MoneyStyle;
  subtotal: number;
  discount: number;
  charges: number;
  taxes: { id: string; label: string; rate: number; base: number; amount: number }[];
  total: number;
  tip: number;
  cashStep?: number;
}

type TicketTexts = Record<"name" | "details" | "allergens" | "note" | "problem", string>;

interface TicketLine extends TicketTexts {
  /** The ids of the line's dish, and of the dishes chosen within it. */
  items?: string[];
}

/** All of an order that the customer typed, which is erased in time. */
interface TicketDetails {
  contact: string;
  phone: string;
  address: string;
  /** The customer's note and directions, each with its label in front. */
  note?: string;
  directions?: string;
  lines: TicketLine[];
  problems: string[];
  /** The order as the fragment of a link. Staff can't change an order that lacks this. */
  link?: string;
}

/** What one change of an order comes to. It holds nothing that the customer typed. */
interface OrderPricing {
  change: number;
  digest: number;
  /** The sale to record. It is left out where no line has a price. */
  purchase?: RecordedSale;
  figures: Figures;
  /**
   * The positions of the order's lines that the menu doesn't have, and that are not in the bill.
   */
  unpriced?: number[];
  amendment?: Amendment;
}

/** One change of an order, as it was priced on arrival. */
interface Version extends PriceClaim, OrderPricing {
  reference: string;
  mode: Mode;
  /** Where the order goes, such as "Pickup" or "Table 7". */
  place: string;
  /** When the order is wanted, by the shop's clock. At a table, this is when it was placed. */
  due: string;
  /** The way in which the customer means to pay ahead. */
  paysBy?: string;
  /** The instant at which the customer says that the order was placed. */
  placedAt?: number;
  /**
   * Whether the order didn't come by the relay, so this board has to send all of it to the
   * others.
   */
  isByLink?: boolean;
  isByStaff?: boolean;
  /** Whether staff entered the order as wanted at once. Such an order is never overdue. */
  isForNow?: boolean;
  /** The table's name or number. Tickets that the last release stored don't have it. */
  table?: string;
  /** The dishes that are chosen within others. A half counts as no portion. */
  chosenDishes?: { item: string; quantity: number }[];
  staffDiscount?: StaffDiscount;
  /** The instant of `due`. Tickets that the last release stored don't have it. */
  dueAt?: number;
  /** The total that the customer was shown, with any tip. */
  quoted?: number;
  /** The same order discounted to `quoted`, if today's menu gives more than that. */
  asQuoted?: OrderPricing;
  details?: TicketDetails;
}

interface Ticket {
  mark: Mark;
  /**
   * The versions, in ascending order of change. The list is empty where only the mark has arrived,
   * or the ticket is cleared.
   */
  versions: Version[];
  /** Other figures for the same changes, which a verdict may name. */
  pricings?: OrderPricing[];
  /** When the customer last asked about a ticket that is cleared. */
  askedAt?: number;
  /** What the relay has been told, by any board, and when. */
  relayed?: Mark;
  relayedAt?: number;
  /** How to answer the customer: their secret, and the public key that they used. */
  owner?: { secret: string; key: string; asked: number };
}

/**
 * The staff's settings by name, each with when it was set. A value of zero means "as published".
 */
type NoticeSettings = Record<string, [value: number, stamp: number]>;

interface KitchenNotice {
  until: number;
  settings: NoticeSettings;
}

/** An order that came from the relay and got no ticket, or a change that came too late. */
interface Refusal {
  cause: "too-late" | "full" | "old" | "reference" | "unreadable";
  at: number;
  reference?: string;
  /** Whom to call and what they ordered. It is erased once staff have seen it. */
  summary?: string;
  isSeen?: boolean;
}

/** A purchase file that was downloaded. */
interface Closing {
  name: string;
  text: string;
}

interface PastClose {
  /** When the day was closed, by the shop's clock. */
  closed: string;
  reports: import("../staff/board/takings.js").DayReport[];
}

// biome-ignore lint/suspicious/noExplicitAny: A board keeps kinds of record that only a later release knows.
type BoardRecord = any;

/** Records by the name of their kind, and then by their id. */
type BoardRecords = Record<string, Record<string, BoardRecord>>;

/** How the board keeps one kind of record. `staff/board/record-kinds.js` lists them. */
interface BoardRecordKind {
  isValid(record: BoardRecord): boolean;
  /** Merges two records. The result must not depend on their order, or on how often one arrives. */
  merge(first: BoardRecord, second: BoardRecord): BoardRecord;
  /** Erases a record's expired parts, and returns undefined once the whole record has expired. */
  tidied(record: BoardRecord, now: number): BoardRecord;
  /**
   * Whether the relay's format has its own place for this kind, or the kind stays on one device.
   * Other kinds travel in a bulletin's `records`.
   */
  hasOwnMessages?: boolean;
}

/** What changed the board. */
type Cause = "staff" | "relay" | "tab" | "clock";

interface Board extends BoardRecords {
  tickets: Record<string, Ticket>;
  settings: NoticeSettings;
  refusals: Record<string, Refusal>;
  /** The portions that staff have counted, by the id of the dish. */
  portions: Record<string, PortionCount>;
  calls: Record<string, WaiterCall>;
  /** The time of the latest call that staff have answered, by the id of the call. */
  answeredCalls: Record<string, { stamp: number }>;
  /** The devices that have a special job. The one under `printing` prints each accepted order. */
  roles: Record<string, { stamp: number; device: string }>;
}

/** What a bulletin holds for other boards alone. */
interface BoardNews {
  marks: Mark[];
  /** Tickets that another board can't have had from the relay, or has asked for. */
  wholes: Pick<Ticket, "mark" | "versions" | "owner" | "pricings">[];
  /** The figures that the marks' verdicts have just accepted, by the ticket's id. */
  pricings?: Record<string, OrderPricing>;
  /** The ids of tickets that this board lacks. */
  wants: string[];
  /** The ids of the sender's tickets. A board sends them when it may have missed something. */
  hello?: string[];
  /** Records of the kinds that have no place of their own in a message. */
  records?: BoardRecords;
  /** Whether the board sent the bulletin by itself, and not because staff tapped something. */
  isAutomatic: boolean;
}

interface Bulletin {
  id: string;
  at: number;
  answers: [tag: string, sealed: string][];
  /** The `BoardNews`, sealed so that only boards can read it. */
  boards?: string;
}

interface KitchenKeys {
  key: string;
  secret: string;
  wasPublished?: boolean;
  /** When the site was first seen to have another key. */
  retiredAt?: number;
}

/** What other boards, or this one, wait for. The sets hold tickets' ids. */
interface Requests {
  /** The marks that this board has to send again. */
  repeats: Set<string>;
  /** Whole tickets that another board lacks. */
  fullTickets: Set<string>;
  /** Tickets that this board has asked for already. */
  wanted: Set<string>;
  /** Whether this board may have missed something, and has yet to say so. */
  hello: boolean;
  /** Whether another board may have missed some of the shared records. */
  records: boolean;
  /** The text of each shared record as the relay last had it, by `KIND/ID`. */
  toldRecords: Map<string, string>;
}

/** A bulletin that was sent or heard. */
interface LogEntry {
  id: string;
  at: number;
  /** How many automatic messages it took. */
  cost: number;
}

/** What every part of the board's page works with. */
interface Kitchen {
  app: App;
  say: Catalog["say"];
  store: ReturnType<typeof import("../staff/kitchen/records.js").openBoardStore>;
  desk: ReturnType<typeof import("../staff/kitchen/desk.js").openDesk>;
  menu: Awaited<ReturnType<typeof import("../staff/kitchen/menu.js").openMenu>>;
  /**
   * Shows a lasting warning under a name, or with no text takes it away.
   * With `dismiss`, the warning has a button that calls it.
   */
  alarm(name: string, text: string | false, dismiss?: () => void): void;
}

interface Navigator {
  /** The page's audio session, which only Safari has. */
  audioSession?: { type: string };
}

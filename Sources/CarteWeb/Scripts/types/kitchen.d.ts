// The board, and what goes through the relay. docs/formats.md gives the format.

type Bytes = Uint8Array<ArrayBuffer>;

/** What `ordering.kitchen` and `ordering.pay` tell the scripts. */
interface KitchenSettings {
  relay?: string;
  /** The public one. */
  key?: string;
  /** The first way to pay ahead, for a board that is still open from the last release. */
  payAhead?: string;
  payOnCollection: boolean;
  /** Whether an order that gets no answer rings the owner's phone. */
  alarm?: boolean;
  /** False for a board that must note no way of paying. */
  recordPayments?: boolean;
}

/** Of the messages that the relay allows today. */
interface MessageCount {
  left: number;
  limit: number;
  /** Whether they are those of a paid account, and not of this address. */
  isPaid: boolean;
}

/** `prices/kitchen.js`. */
interface BoardFile {
  categories: { name: string; items: string[] }[];
  /** Left out by a site of the last release, as are the printers. */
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
  /** The order's slug is made from it, so it shows who may change the order. */
  secret: string;
  /** An instant, which rises with each try. */
  sent: number;
  /** The customer has also sent it by chat, or called. */
  isElsewhere?: boolean;
  isWithdrawn?: boolean;
  /** The relay held it back until `sent`, so no customer is waiting for its answer. */
  isCopy?: boolean;
  /** The shop was closed, and the customer knows that the order waits. */
  awaitsOpening?: boolean;
}

type TicketState = "new" | "accepted" | "ready" | "done" | "declined";

/** What staff have decided about one change of an order. It is also the customer's answer. */
interface Verdict {
  change: number;
  /** Rises with each step that isn't forward, such as an undo. */
  round: number;
  state: TicketState;
  /** When staff decided. Zero when they haven't. */
  stamp: number;
  /** A new time, by the shop's clock. */
  time?: string;
  reason?: string;
  /** Which of the usual reasons it is, so that the customer reads it in their own language. */
  cause?: string;
  /** Where this change is refused: the earlier one that stands. */
  keeps?: number;
  /** Set when many orders are declined at once, where each isn't worth a message of its own. */
  isQuiet?: boolean;
  /** Set on a delivery that is ready, once the driver has left with it. */
  isOnItsWay?: boolean;
  /** The figures that staff accepted: for which change, their digest, and the amount with any tip. */
  agreed?: { change: number; digest: number; due: number; unpriced?: number[] };
}

/** All that a customer is told. Pages of the last release read only the verdict. */
interface Answer extends Verdict {
  /** Set where staff have changed or refunded the order. */
  bill?: AmendedBill;
  /** Set for a table's round once staff have noted a payment, or taken one back. */
  settled?: { isPaid: boolean; stamp: number };
}

/** Who priced a change first, and to what. */
interface PriceClaim {
  change: number;
  at: number;
  digest: number;
}

/** What boards tell each other of an order. Two marks merge to the same in any order. */
interface Mark {
  /** Reference and slug. */
  id: string;
  /** By change, ascending. */
  verdicts: Verdict[];
  /** `due` is what the order came to when staff noted the payment, before any refund. */
  payment?: { way: string; stamp: number; due?: number };
  /** By id, ascending. */
  receipts?: OnlineReceipt[];
  priced?: PriceClaim;
  /** By change: the version that staff have made of it. */
  amended?: Record<number, PriceClaim>;
  /** The taps that settled a table's bill with this round in it, by stamp ascending. */
  settlements?: Settlement[];
  /** The customer's latest try. */
  asked?: number;
  /** For how many seconds it lay at the relay before any board had it. */
  delay?: number;
  /** When the relay first had it. Orders for one time are served in this order. */
  arrivedAt?: number;
  isElsewhere?: boolean;
  isWithdrawn?: boolean;
  /** The stamp of the refusal that staff have told the customer of. */
  toldOf?: number;
  /** When it was downloaded and cleared. */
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
  /** The ids of its dish, and of the dishes chosen within it. */
  items?: string[];
}

/** All of an order that the customer typed, which is erased in time. */
interface TicketDetails {
  contact: string;
  phone: string;
  address: string;
  /** Each after its label. */
  note?: string;
  directions?: string;
  lines: TicketLine[];
  problems: string[];
  /** The order as the fragment of a link. Staff can change only an order that has it. */
  link?: string;
}

/** What one change of an order comes to. It holds nothing that the customer typed. */
interface OrderPricing {
  change: number;
  digest: number;
  /** Left out where no line has a price. */
  purchase?: RecordedSale;
  figures: Figures;
  /** The places of the order's lines that the menu no longer has, and that are not in the bill. */
  unpriced?: number[];
  amendment?: Amendment;
}

/** One change of an order, as it was priced on arrival. */
interface Version extends PriceClaim, OrderPricing {
  reference: string;
  mode: Mode;
  /** Such as "Pickup" or "Table 7". */
  place: string;
  /** By the shop's clock. At a table, when it was placed. */
  due: string;
  /** The way in which the customer means to pay ahead. */
  paysBy?: string;
  /** When the customer says that it was placed. An instant. */
  placedAt?: number;
  /** Set where it didn't come by the relay, so that other boards need all of it from this one. */
  isByLink?: boolean;
  isByStaff?: boolean;
  /** Set for an order of the staff's that is wanted at once, and so is never overdue. */
  isForNow?: boolean;
  /** Tickets that the last release stored don't have it. */
  table?: string;
  /** The dishes that are chosen within others. A half counts as no portion. */
  chosenDishes?: { item: string; quantity: number }[];
  staffDiscount?: StaffDiscount;
  /** The instant of `due`. Tickets that the last release stored don't have it. */
  dueAt?: number;
  /** What the customer was shown, with any tip. */
  quoted?: number;
  /** Where that is less than today's menu gives: the same order, with a discount down to it. */
  asQuoted?: OrderPricing;
  details?: TicketDetails;
}

interface Ticket {
  mark: Mark;
  /** By change, ascending. None where only the mark has come, or the day is closed. */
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

/** By name, what staff have set and when. Zero is "as published". */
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
  /** Whom to call and what they ordered, until staff have seen it. */
  summary?: string;
  isSeen?: boolean;
}

/** A purchase file that was downloaded. */
interface Closing {
  name: string;
  text: string;
}

interface PastClose {
  /** By the shop's clock. */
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
  /** Must give the same in either order, and however often a record comes. */
  merge(first: BoardRecord, second: BoardRecord): BoardRecord;
  /** Nothing once the record has had its time. */
  tidied(record: BoardRecord, now: number): BoardRecord;
  /** Set where the relay's format has a place for the kind, or it stays on one device. Others travel as `records`. */
  hasOwnMessages?: boolean;
}

/** What changed the board. */
type Cause = "staff" | "relay" | "tab" | "clock";

interface Board extends BoardRecords {
  tickets: Record<string, Ticket>;
  settings: NoticeSettings;
  refusals: Record<string, Refusal>;
  /** By the id of a dish. */
  portions: Record<string, PortionCount>;
  calls: Record<string, WaiterCall>;
  /** By the id of a call: the time of the latest one that staff have answered. */
  answeredCalls: Record<string, { stamp: number }>;
  /** Under `printing`: the device that prints each accepted order. */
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
  /** From a board that may have missed something: the ids of its tickets. */
  hello?: string[];
  /** Records of the kinds that have no place of their own in a message. */
  records?: BoardRecords;
  /** Whether no tap of the staff's is behind it. */
  isAutomatic: boolean;
}

interface Bulletin {
  id: string;
  at: number;
  answers: [tag: string, sealed: string][];
  /** Sealed `BoardNews`. */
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
  /** Marks to say again. */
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
  /** In Safari. */
  audioSession?: { type: string };
}

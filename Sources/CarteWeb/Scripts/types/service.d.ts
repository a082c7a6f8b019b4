// What staff do beside answering orders: entering and changing them, tables, portions and printing.

/** An amount in a purchase. Storage keeps an exact number's digits, but not its class. */
interface WrittenAmount {
  digits: string;
}

/** The parts of a purchase that the board reads back. */
interface RecordedSale {
  date: string;
  change?: number;
  lines: {
    item?: string;
    name: string;
    details?: string[];
    quantity: number;
    price?: WrittenAmount;
    amount?: WrittenAmount;
    taxes: string[];
  }[];
  discounts?: { name: string; offer?: string; amount: WrittenAmount; shares: WrittenAmount[] }[];
  charges?: { name: string; amount: WrittenAmount; taxes: string | string[] }[];
  tip?: { amount: WrittenAmount };
  pricing: Pick<Pricing, "taxIncluded" | "roundTax" | "rounding" | "tipOn">;
}

/** Marks a version that staff have made of an order. */
interface Amendment {
  /** How often staff have changed this change of the order. */
  count: number;
  /** When the order was first priced. An amended version's own `at` is not a real time. */
  pricedAt: number;
  /** The digests of the amendments that staff knew of when they made this one. */
  replaces: number[];
  /** The total amount that has been refunded. */
  refunded?: number;
  /** The lines that were removed and added, such as "− 1 × Cola". */
  differences?: string[];
}

interface StaffDiscount {
  reason: string;
  size: Portion;
}

interface DraftLine extends LineRequest {
  /** The line as it was sold, if it is on the ticket already. It keeps that price. */
  sold?: { name: string; quantity: number; amount: number; taxes: string[] };
}

/** An order while staff enter or change it. */
interface StaffDraft {
  request: Omit<OrderRequest, "lines"> & { lines: DraftLine[] };
  /** The discounts that staff gave earlier to honour the customer's quote. */
  earlierDiscounts: Pick<Discount, "name" | "size">[];
  discount?: StaffDiscount;
}

/** A bill as figures, short enough for the relay. */
interface BillSummary {
  lines: [name: string, details: string, quantity: number, amount: number][];
  adjustments: [hook: string, name: string, amount: number][];
  subtotal: number;
  total: number;
  tip: number;
}

/** What a customer is told of an order that staff have changed. */
interface AmendedBill extends BillSummary {
  change: number;
  count: number;
  digest: number;
  refunded?: number;
}

interface Settlement {
  stamp: number;
  /** The round's total when it was settled, with any tip. */
  due: number;
  undoneAt?: number;
}

interface TableBill {
  table: string;
  /** The table as tickets name it, such as "Table 7". */
  place: string;
  /** The accepted rounds that are not paid, the earliest first. */
  rounds: Ticket[];
  /** The rounds that are in no sum yet, since they wait for an answer or for their figures. */
  waiting: Ticket[];
}

interface WaiterCall {
  wish: "waiter" | "bill";
  table: string;
  /** When the relay received the call. */
  at: number;
}

/** How many of a dish staff have counted. What is left follows from the tickets. */
interface PortionCount {
  stamp: number;
  /** The number of portions. Without it, the dish has no limit. */
  count?: number;
  /** The portions that each ticket already had when staff counted. They are not part of `count`. */
  held: Record<string, number>;
  /** The portions that each ticket had used when it was closed. */
  closed: Record<string, number>;
}

/** What the kitchen can make in a quarter hour. */
interface Capacity {
  orders?: number;
  dishes?: number;
  /** The dishes that count towards the limit. The default is all dishes. */
  items?: string[];
}

interface SlipRow {
  style: "title" | "bold" | "plain" | "detail" | "rule";
  text: string;
  /** The text at the end of the row. */
  amount?: string;
}

/** Somewhere that a slip can come out. */
interface Outlet {
  /** An ePOS printer's endpoint, `usb` or `browser`. */
  device: string;
  /** The station whose lines are printed here. Without one, whole tickets are printed. */
  station?: string;
}

type PrinterTrouble = "paper" | "cover" | "silence" | "fault";

/** What a board has sent to one outlet for one ticket. */
interface Printout {
  /** A checksum of what the slip said. */
  signature: string;
  heading?: "changed" | "cancelled";
  /** The dishes on the slip, and how they differ from those on the one before it. */
  dishes?: string[];
  differences?: string[];
  /** Why the slip is not on paper yet. It is left out once the slip is printed. */
  trouble?: PrinterTrouble | "sending";
}

/** What has been printed, by the ticket's id and then by the outlet's name. */
type Printouts = Record<string, Record<string, Printout>>;

/** A black and white picture. Each row is whole bytes, and the highest bit is the leftmost dot. */
interface Raster {
  width: number;
  height: number;
  bits: Bytes;
}

/** The part of WebUSB that printing needs. */
interface USBPrinter {
  vendorId: number;
  productId: number;
  configuration: { interfaces: USBInterface[] } | null;
  open(): Promise<void>;
  close(): Promise<void>;
  selectConfiguration(value: number): Promise<void>;
  claimInterface(number: number): Promise<void>;
  transferOut(endpoint: number, data: Bytes): Promise<{ status: string }>;
  transferIn(endpoint: number, length: number): Promise<{ data?: DataView }>;
}

interface USBInterface {
  interfaceNumber: number;
  alternate: {
    interfaceClass: number;
    endpoints: { endpointNumber: number; direction: "in" | "out"; type: string }[];
  };
}

interface Navigator {
  usb?: {
    getDevices(): Promise<USBPrinter[]>;
    requestDevice(options: { filters: object[] }): Promise<USBPrinter>;
  };
}

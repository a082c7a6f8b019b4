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
  /** When the order was first priced, since the version's own `at` is no time. */
  pricedAt: number;
  /** The digests of the amendments that staff knew of when they made this one. */
  replaces: number[];
  /** All that has been given back. */
  refunded?: number;
  /** The lines that went and came, such as "− 1 × Cola". */
  differences?: string[];
}

interface StaffDiscount {
  reason: string;
  size: Portion;
}

interface DraftLine extends LineRequest {
  /** Set for a line that is on the ticket already, and so keeps the price that it has there. */
  sold?: { name: string; quantity: number; amount: number; taxes: string[] };
}

/** An order while staff enter or change it. */
interface StaffDraft {
  request: Omit<OrderRequest, "lines"> & { lines: DraftLine[] };
  /** What honouring the customer's quote has taken off. */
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
  /** What the round came to then, with any tip. */
  due: number;
  undoneAt?: number;
}

interface TableBill {
  table: string;
  /** Such as "Table 7". */
  place: string;
  /** The accepted rounds that are not paid, the earliest first. */
  rounds: Ticket[];
  /** The rounds that are in no sum yet, since they wait for an answer or for their figures. */
  waiting: Ticket[];
}

interface WaiterCall {
  wish: "waiter" | "bill";
  table: string;
  /** When the relay had it. */
  at: number;
}

/** How many of a dish staff have counted. What is left follows from the tickets. */
interface PortionCount {
  stamp: number;
  /** Left out, there is no limit. */
  count?: number;
  /** By ticket: the portions that it had when staff counted, and that are not among the count. */
  held: Record<string, number>;
  /** By ticket: the portions that it had used when it was closed. */
  closed: Record<string, number>;
}

/** What the kitchen can make in a quarter hour. */
interface Capacity {
  orders?: number;
  dishes?: number;
  /** The dishes that count. Left out, all. */
  items?: string[];
}

interface SlipRow {
  style: "title" | "bold" | "plain" | "detail" | "rule";
  text: string;
  /** It stands at the end of the row. */
  amount?: string;
}

/** Somewhere that a slip can come out. */
interface Outlet {
  /** An ePOS printer's endpoint, `usb` or `browser`. */
  device: string;
  /** Left out for whole tickets. */
  station?: string;
}

type PrinterTrouble = "paper" | "cover" | "silence" | "fault";

/** What a board has sent to one outlet for one ticket. */
interface Printout {
  /** Stands for what the slip said. */
  signature: string;
  heading?: "changed" | "cancelled";
  /** The dishes on the slip, and how they differ from those on the one before it. */
  dishes?: string[];
  differences?: string[];
  /** Left out once it is on paper. */
  trouble?: PrinterTrouble | "sending";
}

/** By the ticket's id, and then by the outlet's name. */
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
  productName?: string;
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

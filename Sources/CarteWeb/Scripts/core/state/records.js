import { isLineRequest, MOST_LINES } from "../rules/lines.js";

/**
 * One kind of stored value.
 * @template Value
 * @typedef {object} RecordKind
 * @property {"device" | "visit"} lifetime
 * @property {boolean} [isPersonal] Whether it holds a name, a phone number or an address.
 * @property {((saved: any) => object)[]} migrations The migration at position n turns version n
 *   into version n + 1, so their count is the current version. A value without a version is version
 *   0.
 * @property {(saved: any) => Value} parse Keeps only the valid parts of a saved value, since anyone
 *   can edit storage.
 */

/** @type {(value: unknown) => any[]} */
export const listOf = (value) => (Array.isArray(value) ? value : []);

/** @type {(saved: any) => Record<string, string>} */
const textsOf = (saved) =>
  Object.fromEntries(Object.entries(saved).filter(([, value]) => typeof value === "string"));

/** The first migration of a record that has always had a version. It drops an unversioned value. */
export const discard = () => ({});

/**
 * A record that holds one text. Version 0 is the bare text, without an object around it.
 * @type {(lifetime: "device" | "visit") => RecordKind<{text: string}>}
 */
const textRecord = (lifetime) => ({
  lifetime,
  migrations: [(saved) => ({ text: saved instanceof Object ? "" : String(saved) })],
  parse: ({ text }) => ({ text: typeof text === "string" ? text : "" }),
});

/** @type {(line: any) => CartLine} */
const cartLine = (line) => ({
  ...line,
  ticked: line.ticked !== false,
  seen: { ...line.seen, name: String(line.seen?.name ?? line.item) },
});

export const RECORDS = {
  /** @type {RecordKind<Cart>} */
  cart: {
    lifetime: "device",
    migrations: [discard],
    parse: ({ lines, notices }) => ({
      lines: listOf(lines).slice(0, MOST_LINES).filter(isLineRequest).map(cartLine),
      notices: listOf(notices).map(String),
    }),
  },
  /**
   * The customer's orders, newest first. `placedOrders` picks the usable ones, so that pages
   * without a history needn't know their shape.
   * @type {RecordKind<{orders: unknown[]}>}
   */
  orders: {
    lifetime: "device",
    isPersonal: true,
    migrations: [discard],
    parse: ({ orders }) => ({ orders: listOf(orders) }),
  },
  /** @type {RecordKind<Customer>} */
  customer: { lifetime: "device", isPersonal: true, migrations: [discard], parse: textsOf },
  /**
   * What was chosen at checkout, kept while the customer goes back for more or changes language.
   * @type {RecordKind<Record<string, string>>}
   */
  checkout: { lifetime: "visit", migrations: [(saved) => ({ ...saved })], parse: textsOf },
  /** The reference of the order that is being sent or changed. */
  draft: textRecord("device"),
  /** The table whose code was scanned. */
  table: textRecord("visit"),
  /** The revision of the welcome that was seen. */
  welcome: textRecord("device"),
  /** When the prices were last found to be current. */
  checked: textRecord("device"),
  /** The revision of the prices that a page was last reloaded for. */
  reloaded: textRecord("visit"),
  /** The width of the printer's paper. */
  paper: textRecord("device"),
};

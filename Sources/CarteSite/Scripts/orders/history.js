import { stored } from "../core/storage.js";
import { CUSTOMER_FIELDS, isOrder } from "./link.js";

const HISTORY_VERSION = 1;
const MOST_ORDERS = 200;

export const savedOrders = stored("orders");
export const savedCustomer = stored("customer");
/** The reference of the order that the cart is about: one on its way, or one being changed. */
export const savedDraft = stored("draft");
/** What was chosen at checkout, kept while the customer goes back for more or changes language. */
export const savedChoices = stored("checkout", "sessionStorage");

/** @type {(entry: any) => entry is Entry} */
const isEntry = (entry) =>
  isOrder(entry?.order) &&
  [entry.receipt?.lines, entry.receipt?.sums?.adjustments, entry.receipt?.sums?.settlement].every(
    (rows) => Array.isArray(rows) && rows.every((row) => row instanceof Object),
  );

/** @returns {Entry[]} Newest first. */
export function readOrders() {
  const saved = savedOrders.read();
  return saved?.version === HISTORY_VERSION && Array.isArray(saved.orders) ? saved.orders.filter(isEntry) : [];
}

/** @param {Entry} entry It replaces an earlier one with its reference. */
export function keepOrder(entry) {
  const others = readOrders().filter(({ order }) => order.reference !== entry.order.reference);
  savedOrders.write({ version: HISTORY_VERSION, orders: [entry, ...others].slice(0, MOST_ORDERS) });
}

/**
 * Hours after its time, an order is past changing, and what the cart then holds is a new one.
 * @type {(entry: Entry) => boolean}
 */
export const isCurrent = ({ instant = 0 }) => instant > Date.now() - 3 * 3_600_000;

/** @returns {Entry | undefined} */
export const draftOrder = () =>
  readOrders().find((entry) => entry.order.reference === savedDraft.read() && isCurrent(entry));

/** @returns {Customer} */
export function readCustomer() {
  const saved = savedCustomer.read();
  const [name, phone, street, city, postcode] = CUSTOMER_FIELDS.map((field) =>
    typeof saved?.[field] === "string" ? saved[field] : "",
  );
  return { name, phone, street, city, postcode };
}

/** @param {Partial<Customer>} details */
export const keepCustomer = (details) =>
  savedCustomer.write({ version: HISTORY_VERSION, ...readCustomer(), ...details });

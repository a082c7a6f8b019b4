import { stored } from "./storage.js";
import { shop } from "./table.js";

export const savedSeat = stored("table", "sessionStorage");

/** @type {(table: string, rule: Ordering["table"]) => boolean} */
export const isTable = (table, rule) =>
  rule?.count ? /^[1-9]\d*$/.test(table) && +table <= rule.count : rule !== undefined && /^.{1,12}$/.test(table);

/** A table's link (`?table=7`) sets the table for the visit. */
export function takeSeat() {
  const table = new URLSearchParams(location.search).get("table")?.trim();
  if (table) savedSeat.write(table);
}

/** @returns {string} The table, or nothing. */
export function seatedAt() {
  const table = String(savedSeat.read() ?? "");
  return isTable(table, shop.ordering.table) ? table : "";
}

import { sum } from "../../core/rules/rounding.js";
import { standingChange, takenVerdict } from "./marks.js";
import { versionAt } from "./tickets.js";

// Counts of dishes are derived from the tickets, so boards that agree on the tickets agree on the
// counts. A stored count would lose a sale when two boards change it at once.

/**
 * A version's own dishes, and those that are chosen within them.
 * @type {(version: Version | undefined) => {item?: string, quantity: number}[]}
 */
export const dishesIn = (version) => [
  ...(version?.purchase?.lines ?? []),
  ...(version?.chosenDishes ?? []),
];

/** @type {(version: Version | undefined, item: string) => number} */
export const portionsIn = (version, item) =>
  sum(dishesIn(version).map((dish) => (dish.item === item ? dish.quantity : 0)));

/**
 * The version that staff have accepted. While a change waits for its answer, that is the earlier
 * one.
 * @type {(ticket: Ticket) => Version | undefined}
 */
export function takenVersion(ticket) {
  const verdict = takenVerdict(ticket.mark.verdicts);
  return verdict && versionAt(ticket, standingChange(verdict));
}

/**
 * How many of each dish some tickets want in all, by its id, the most wanted first.
 * @type {(tickets: Ticket[]) => [item: string, count: number][]}
 */
export function dishTotals(tickets) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { item, quantity } of tickets.map(takenVersion).flatMap(dishesIn)) {
    if (item && quantity) counts.set(item, (counts.get(item) ?? 0) + quantity);
  }
  return [...counts].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

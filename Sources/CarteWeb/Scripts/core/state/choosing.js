import { offered, repeated, settle } from "../rules/selection.js";

/** @typedef {{selection: Chosen, violations: Violation[], quantity: number}} Choosing What an item's form holds. */

/**
 * Answers each required group that has only one answer left.
 * @type {(product: Product, settled: Chosen) => Chosen}
 */
function withLoneAnswers(product, settled) {
  let selection = settled;
  for (const group of product.groups) {
    const chosen = selection.get(group.id);
    if (!chosen || chosen.length >= group.min || group.textLimit) continue;
    const choices = offered(group, selection);
    const takings = choices.flatMap(({ id, mostTimes = 1 }) => repeated(id, mostTimes));
    if (choices.length > 1 && takings.length > group.min) continue;
    const wanted = new Map(selection).set(group.id, takings.slice(0, group.min));
    selection = settle(product, wanted).selection;
  }
  return selection;
}

/**
 * Settles a selection without the choices that are sold out. A required group that loses its answer
 * gets its default back.
 * @param {Product} product
 * @param {Chosen} wanted
 */
export function settleForToday(product, wanted) {
  const groups = product.groups.map((group) => ({
    ...group,
    choices: group.choices.filter(({ soldOut }) => !soldOut),
  }));
  const today = { ...product, groups };
  const { selection } = settle(today, wanted);
  for (const { id, min } of groups) {
    if (min && wanted.get(id)?.length && !selection.get(id)?.length) selection.delete(id);
  }
  return settle(today, withLoneAnswers(today, settle(today, selection).selection));
}

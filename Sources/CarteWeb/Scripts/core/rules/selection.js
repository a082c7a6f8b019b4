import { features } from "../features.js";

/** @type {(condition: ChoicePairs, selection: Chosen) => boolean} */
export const holds = (condition, selection) =>
  condition.every(([group, choices]) => selection.get(group)?.some((id) => choices.includes(id)));

/** @type {(table: PriceTable, selection: Chosen) => number | undefined} */
export const lookUp = (table, selection) =>
  typeof table === "number" ? table : table.find(([when]) => holds(when, selection))?.[1];

/** @type {(choice: Choice, selection: Chosen) => boolean} */
export const lacksPrice = (choice, selection) =>
  choice.needsPrice === true && lookUp(choice.price, selection) === undefined;

/** @type {(group: Group, selection: Chosen) => Choice[]} */
export const offered = (group, selection) =>
  group.choices.filter(
    (choice) =>
      !(choice.unless && holds(choice.unless, selection)) && !lacksPrice(choice, selection),
  );

/** @type {(ids: string[] | undefined, choice: Choice) => number} */
export const timesTaken = (ids, choice) => ids?.filter((id) => id === choice.id).length ?? 0;

/** @type {<Element>(element: Element, times: number) => Element[]} */
export const repeated = (element, times) => Array(times).fill(element);

/**
 * Makes the nearest selection that the rules allow, and says what had to go or is still missing.
 * The port of `Product.settle` in Swift.
 * @param {Product} product
 * @param {Chosen} wanted The requested choices. A group that is left out takes its defaults.
 * @returns {{selection: Chosen, violations: Violation[]}}
 */
export function settle(product, wanted) {
  /** @type {Chosen} */
  const selection = new Map();
  /** @type {Violation[]} */
  const violations = [...wanted.keys()]
    .filter((id) => !product.groups.some((group) => group.id === id))
    .sort()
    .map((group) => ({ kind: "unknownGroup", group }));
  for (const group of product.groups) {
    const chosen = features.choicePrices?.settleGroup(
      group,
      wanted.get(group.id),
      selection,
      (kind) => violations.push({ kind, group: group.id }),
    );
    if (chosen) selection.set(group.id, chosen);
  }
  return { selection, violations };
}

/** @type {(group: Group, selection: Chosen) => Choice[]} */
export const chosenIn = (group, selection) =>
  group.choices.filter((choice) => selection.get(group.id)?.includes(choice.id));

/**
 * A choice's name with its count or fraction, such as "8 × Glazed" or "½ Margherita".
 * @type {(group: Group, choice: Choice, selection: Chosen) => string}
 */
export function takenName(group, choice, selection) {
  const times = timesTaken(selection.get(group.id), choice);
  if (group.fraction && times === group.max) return choice.name;
  const name = group.fraction ? `${group.fraction} ${choice.name}` : choice.name;
  return times > 1 ? `${times} × ${name}` : name;
}

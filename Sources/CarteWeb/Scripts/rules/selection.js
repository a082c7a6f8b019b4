/** @type {(condition: ChoicePairs, selection: Chosen) => boolean} */
export const holds = (condition, selection) =>
  condition.every(([group, choices]) => selection.get(group)?.some((id) => choices.includes(id)));

/** @type {(group: Group, selection: Chosen) => Choice[]} */
export const offered = (group, selection) =>
  group.choices.filter((choice) => !(choice.unless && holds(choice.unless, selection)));

/**
 * Makes the nearest selection that the rules allow, and says what had to go or is still missing.
 * The twin of `Product.settle` in Swift.
 * @param {Product} product
 * @param {Chosen} wanted A group that is left out takes its defaults.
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
    /** @param {Violation["kind"]} kind */
    const refuse = (kind) => violations.push({ kind, group: group.id });
    const asked = wanted.get(group.id);
    if (group.when && !holds(group.when, selection)) {
      if (asked?.length) refuse("hidden");
      continue;
    }
    const available = offered(group, selection);
    for (const id of asked ?? []) {
      if (available.some((choice) => choice.id === id)) continue;
      refuse(group.choices.some((choice) => choice.id === id) ? "excluded" : "unknownChoice");
    }
    const chosen = available.filter(
      (choice) => group.fixed || (asked ? asked.includes(choice.id) : choice.isDefault),
    );
    if (chosen.length > group.max) refuse("tooMany");
    if (chosen.length < group.min) refuse("tooFew");
    selection.set(
      group.id,
      chosen.slice(0, group.max).map((choice) => choice.id),
    );
  }
  return { selection, violations };
}

/** @type {(group: Group, selection: Chosen) => Choice[]} */
export const chosenIn = (group, selection) =>
  group.choices.filter((choice) => selection.get(group.id)?.includes(choice.id));

import { linePrice, ownPrice } from "../rules/price.js";
import * as rules from "../rules/selection.js";

/** @type {(product: Product, wanted: Chosen) => number} */
const unitCost = (product, wanted) => {
  const { selection, violations } = rules.settle(product, wanted);
  // An answer that would undo one of the customer's choices gets the highest cost, so that it is
  // picked last.
  const price = violations.every(({ kind }) => kind === "tooFew") && linePrice(product, selection);
  return price ? price.perUnit + price.perLine : Number.MAX_SAFE_INTEGER;
};

/**
 * Answers the open questions as cheaply as it can, so that a half-made selection has a price to
 * show.
 * @param {Product} product
 * @param {Chosen} partial
 * @returns {Chosen}
 */
export function completed(product, partial) {
  let selection = partial;
  for (const group of product.groups) {
    for (
      let chosen = selection.get(group.id);
      chosen && chosen.length < group.min;
      chosen = selection.get(group.id)
    ) {
      const tries = rules
        .offered(group, selection)
        .filter(
          (choice) => !choice.soldOut && rules.timesTaken(chosen, choice) < (choice.mostTimes ?? 1),
        )
        .map(({ id }) => new Map(selection).set(group.id, [...chosen, id]));
      if (!tries.length) break;
      const costs = tries.map((wanted) => unitCost(product, wanted));
      selection = rules.settle(product, tries[costs.indexOf(Math.min(...costs))]).selection;
    }
  }
  return selection;
}

/**
 * The price to show beside a choice, in a group whose cheapest choices are free. It is what the
 * choice is charged if it is taken, or else what taking one more would add.
 * @type {(group: Group, choice: Choice, own: number, chosen: string[], selection: Chosen) => number}
 */
function afterFree(group, choice, own, chosen, selection) {
  if (group.free >= group.max) return 0;
  const free = group.choices
    .flatMap((other) => rules.repeated(other, rules.timesTaken(chosen, other)))
    .map(({ id, price }) => ({ id, price: rules.lookUp(price, selection) ?? 0 }))
    .sort((a, b) => a.price - b.price)
    .slice(0, group.free);
  if (!choice.mostTimes && chosen.includes(choice.id))
    return free.some(({ id }) => id === choice.id) ? 0 : own;
  return free.length < group.free ? 0 : Math.max(own, ...free.map(({ price }) => price));
}

/**
 * The price label of each choice in a group, given the rest of the selection. A size shows the
 * dish's whole price, and another choice shows what it adds.
 * @param {Product} product
 * @param {Group} group
 * @param {string[]} chosen The ids of the choices that the customer has taken in this group.
 * @param {Chosen} selection A selection that `completed` has filled in.
 * @param {Catalog} catalog
 * @returns {string[]}
 */
export function priceLabels(product, group, chosen, selection, { format, say }) {
  const cases = group.choices.map(({ id }) => new Map(selection).set(group.id, [id]));
  const bases = cases.map((other) => rules.lookUp(product.price, other));
  const without = group.min
    ? undefined
    : rules.lookUp(product.price, new Map(selection).set(group.id, []));
  const cheapest = without ?? Math.min(...bases.filter((base) => base !== undefined));
  return group.choices.map((choice, index) => {
    const base = bases[index];
    const own = rules.lookUp(choice.price, cases[index]);
    if (base === undefined || own === undefined) return "";
    if (group.charge) return format(own);
    // When the chosen dishes set the price, a size shows what they cost in that size.
    if (product.sizedBy === group.id) {
      if (!product.groups.some(({ charge }) => charge)) return format(base + own);
      const whole = ownPrice(
        product,
        completed(product, rules.settle(product, cases[index]).selection),
      );
      return whole === undefined ? "" : format(whole);
    }
    const charged = group.free ? afterFree(group, choice, own, chosen, selection) : own;
    const extra = base - cheapest + charged;
    if (own > 0 && extra === 0) return say("Free");
    const price = (extra > 0 ? "+" : "") + format(extra);
    return extra === 0 ? "" : choice.perLine ? say("{price} once", { price }) : price;
  });
}

/**
 * The reason why a choice is unavailable, or an empty string if it can be taken.
 * @param {Product} product
 * @param {Choice} choice
 * @param {Chosen} selection
 * @param {Catalog} catalog
 * @returns {string}
 */
export function reasonAgainst(product, choice, selection, { say }) {
  if (choice.soldOut) return say("Sold out");
  if (rules.lacksPrice(choice, selection)) return say("Not in this size");
  if (!choice.unless || !rules.holds(choice.unless, selection)) return "";
  const names = choice.unless.flatMap(([id, ids]) =>
    product.groups
      .filter((group) => group.id === id)
      .flatMap((group) =>
        rules.chosenIn(group, selection).filter((other) => ids.includes(other.id)),
      ),
  );
  return say("Not with {name}", { name: names.map(({ name }) => name).join(", ") });
}

/**
 * The size group, if it is unanswered and this group's choices have no price without it.
 * @type {(product: Product, group: Group, selection: Chosen) => Group | undefined}
 */
export const awaitedSize = (product, group, selection) =>
  group.choices.some((choice) => rules.lacksPrice(choice, selection))
    ? product.groups.find(({ id }) => id === product.sizedBy && !selection.get(id)?.length)
    : undefined;

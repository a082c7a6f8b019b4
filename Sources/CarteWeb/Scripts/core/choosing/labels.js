import { linePrice, ownPrice } from "../rules/price.js";
import * as rules from "../rules/selection.js";

/** @type {(product: Product, wanted: Chosen) => number} */
const unitCost = (product, wanted) => {
  const { selection, violations } = rules.settle(product, wanted);
  // An answer that would undo one of the customer's own is a last resort.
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
 * What a choice that is taken is charged, or what one more would add, where the cheapest are free.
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
 * What each choice of a group costs, given the others: a size's whole price, or what a choice adds.
 * @param {Product} product
 * @param {Group} group
 * @param {string[]} chosen What the customer has taken from it.
 * @param {Chosen} selection A completed one.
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
    // Where the dishes chosen make the price, a size costs what they do in it.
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
 * Why a choice can't be had now, or nothing.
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
 * The open question of the size, where a group's choices have no price without it.
 * @type {(product: Product, group: Group, selection: Chosen) => Group | undefined}
 */
export const awaitedSize = (product, group, selection) =>
  group.choices.some((choice) => rules.lacksPrice(choice, selection))
    ? product.groups.find(({ id }) => id === product.sizedBy && !selection.get(id)?.length)
    : undefined;

// Option groups: which choices the rules allow, and what they cost.
import { features } from "../core/features.js";
import { round, sum } from "../core/rules/rounding.js";
import { chosenIn, holds, lookUp, offered, repeated, timesTaken } from "../core/rules/selection.js";
import { oneLine } from "../core/rules/text.js";

/**
 * Settles one group, given those before it. Returns undefined if the group is hidden.
 * @param {Group} group
 * @param {string[] | undefined} asked
 * @param {Chosen} selection
 * @param {(kind: Violation["kind"]) => void} refuse
 * @returns {string[] | undefined}
 */
function settleGroup(group, asked, selection, refuse) {
  if (group.when && !holds(group.when, selection)) {
    if (asked?.length) refuse("hidden");
    return undefined;
  }
  if (group.textLimit) {
    const text = oneLine((asked ?? []).join(" "));
    if ([...text].length > group.textLimit) refuse("tooMany");
    if (!text && group.min) refuse("tooFew");
    return text ? [text] : [];
  }
  const available = offered(group, selection);
  for (const id of asked ?? []) {
    if (available.some((choice) => choice.id === id)) continue;
    refuse(group.choices.some((choice) => choice.id === id) ? "excluded" : "unknownChoice");
  }
  let isOverdone = false;
  const chosen = available.flatMap((choice) => {
    const { id, mostTimes = 1, isDefault = false } = choice;
    const wantedTimes = asked ? timesTaken(asked, choice) : Number(isDefault);
    const times = group.fixed ? 1 : wantedTimes;
    isOverdone ||= times > mostTimes;
    return repeated(id, Math.min(times, mostTimes));
  });
  if (isOverdone || chosen.length > group.max) refuse("tooMany");
  if (chosen.length < group.min) refuse("tooFew");
  return chosen.slice(0, group.max);
}

/**
 * The prices of a group's chosen choices, one for each time that a choice is taken. It is undefined
 * if a price table has no row.
 * @type {(group: Group, selection: Chosen) => {price: number, perLine?: true}[] | undefined}
 */
function takings(group, selection) {
  const taken = [];
  for (const choice of chosenIn(group, selection)) {
    const price = lookUp(choice.price, selection);
    if (price === undefined) return undefined;
    taken.push(
      ...repeated({ price, perLine: choice.perLine }, timesTaken(selection.get(group.id), choice)),
    );
  }
  return taken;
}

/**
 * The charge for a group whose choices are dishes: the dearest of their prices, or their average.
 * @type {(group: Group, selection: Chosen) => number}
 */
function chargeOf(group, selection) {
  const prices = group.charge ? (takings(group, selection) ?? []).map(({ price }) => price) : [];
  if (group.charge !== "average" || !prices.length) return Math.max(0, ...prices);
  return round([BigInt(sum(prices)), BigInt(prices.length)], "halfUp");
}

/** @type {(plain: LinePrice, product: Product, selection: Chosen) => LinePrice | undefined} */
function withSurcharges(plain, product, selection) {
  const line = { ...plain };
  for (const group of product.groups.filter(({ charge }) => !charge)) {
    const taken = takings(group, selection);
    if (!taken) return undefined;
    for (const { price, perLine } of taken.sort((a, b) => a.price - b.price).slice(group.free)) {
      line[perLine ? "perLine" : "perUnit"] += price;
    }
  }
  return line;
}

/** @type {(product: Product, selection: Chosen) => number} */
const dishCharges = (product, selection) =>
  sum(product.groups.map((group) => chargeOf(group, selection)));

export const choicePrices = { settleGroup, dishCharges, withSurcharges };
features.choicePrices = choicePrices;

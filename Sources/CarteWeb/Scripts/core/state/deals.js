import { isFor } from "../rules/lines.js";

/** The most dishes that a course lists without a search field. */
const LONGEST_PLAIN_LIST = 10;

/**
 * Restricts a product to the choices that the deal allows.
 * @type {(product: Product, dishes: DishSelector) => Product}
 */
function restrictedToDeal(product, { when, except }) {
  // An exception that needs choices in two groups together rules out neither by itself.
  const isExcepted = except?.items.includes(product.id) && except.when?.length === 1;
  const groups = product.groups.map((group) => {
    const allowed = new Map(when).get(group.id);
    const barred = isExcepted ? new Map(except?.when).get(group.id) : undefined;
    if (!allowed && !barred) return group;
    const choices = group.choices.filter(
      ({ id }) => (allowed?.includes(id) ?? true) && !barred?.includes(id),
    );
    if (!allowed) return { ...group, choices };
    if (group.max > 1) return group;
    const isOnly = choices.length === 1;
    return {
      ...group,
      min: 1,
      choices: choices.map((choice) =>
        isOnly ? { ...choice, isDefault: /** @type {const} */ (true) } : choice,
      ),
    };
  });
  return { ...product, groups, max: product.min };
}

/**
 * The dishes of a set that can be had now.
 * @type {(set: DishSet, mode: Mode, catalog: Catalog) => Product[]}
 */
export const candidatesFor = ({ dishes }, mode, catalog) =>
  dishes.items
    .flatMap((id) => catalog.product(id, mode) ?? [])
    .filter((product) => !product.soldOut && !product.market && isFor(product, mode))
    .map((product) => restrictedToDeal(product, dishes));

/**
 * @typedef {{name: string, dishes: Product[]}} Course One course of a set meal, with the dishes to
 *   choose from.
 */

/** @type {(course: number) => string} */
const courseID = (course) => `dish-${course + 1}`;

/** @type {(course: number, dish: Product, group: string) => string} */
const optionID = (course, dish, group) => `${courseID(course)}/${dish.id}/${group}`;

/** @type {(course: Course, index: number, selection: Chosen) => Product | undefined} */
const pickedFor = ({ dishes }, index, selection) =>
  dishes.length === 1
    ? dishes[0]
    : dishes.find(({ id }) => selection.get(courseID(index))?.includes(id));

/**
 * A dish's own groups, under ids that no other dish of the meal has.
 * @type {(dish: Product, course: number) => Group[]}
 */
function optionsOf(dish, course) {
  /** @type {(condition: ChoicePairs) => ChoicePairs} */
  const renamed = (condition) =>
    condition.map(([group, ids]) => [optionID(course, dish, group), ids]);
  return dish.groups.map((group) => ({
    ...group,
    id: optionID(course, dish, group.id),
    name: `${dish.name}: ${group.name}`,
    when: group.when && renamed(group.when),
    choices: group.choices.map(({ price, unless, ...choice }) => ({
      ...choice,
      unless: unless && renamed(unless),
      price:
        typeof price === "number" ? price : price.map(([when, amount]) => [renamed(when), amount]),
    })),
  }));
}

/** @type {(course: Course, index: number, showsPrices: boolean) => Group} */
const questionFor = ({ name, dishes }, index, showsPrices) => ({
  id: courseID(index),
  name,
  hint: "",
  min: 1,
  max: 1,
  free: 0,
  inputType: "radio",
  // A group with a `charge` shows the whole price of each choice.
  charge: showsPrices ? "dearest" : undefined,
  searchable: dishes.length > LONGEST_PLAIN_LIST || undefined,
  choices: dishes.map(({ id, name, number, allergens, facts = [], serving, lowest, picture }) => ({
    id,
    name: number ? `${number} ${name}` : name,
    price: showsPrices ? lowest : 0,
    picture,
    allergens: allergens?.length ? allergens : undefined,
    facts: serving ? [...facts, serving.label] : facts,
  })),
});

/**
 * A set meal as one product, so that the sheet can ask all of it: each course that has a choice, and
 * after it the options of the dish that is picked.
 * @type {(name: string, deal: Deal, courses: Course[], selection: Chosen) => Product}
 */
export function mealOf(name, deal, courses, selection) {
  const groups = courses.flatMap((course, index) => {
    const dish = pickedFor(course, index, selection);
    const question =
      course.dishes.length > 1 ? [questionFor(course, index, deal.price === undefined)] : [];
    return [...question, ...(dish ? optionsOf(dish, index) : [])];
  });
  return { id: "", name, price: 0, lowest: 0, groups, taxes: [], min: 1, max: 1 };
}

/**
 * The ordinary lines that a meal's selection stands for.
 * @type {(courses: Course[], selection: Chosen) => {dish: Product, choices: ChoicePairs}[]}
 */
export const dishesOf = (courses, selection) =>
  courses.map((course, index) => {
    const dish = pickedFor(course, index, selection) ?? course.dishes[0];
    /** @type {ChoicePairs} */
    const choices = dish.groups.flatMap(({ id }) => {
      const chosen = selection.get(optionID(index, dish, id));
      return chosen ? [[id, chosen]] : [];
    });
    return { dish, choices };
  });

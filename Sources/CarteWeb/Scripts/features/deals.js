// A set meal, whose dishes and their options are all chosen in one sheet.
import { bindItemForm } from "../core/choosing/form.js";
import { completed } from "../core/choosing/labels.js";
import { features } from "../core/features.js";
import { all, fill, find, findInput, maybe, onClick, slot } from "../core/page/dom.js";
import { modeOf } from "../core/page/mode.js";
import { toast } from "../core/page/toast.js";
import { isOpen, wallAt } from "../core/rules/hours.js";
import { lineAmount, linePrice, ownPrice } from "../core/rules/price.js";
import { sum } from "../core/rules/rounding.js";
import { applyOffers, matched } from "../core/rules/savings.js";
import { settle } from "../core/rules/selection.js";
import { adding } from "../core/state/cart.js";
import { candidatesFor, dishesOf, mealOf } from "../core/state/deals.js";
import { celebrate, newerVersion } from "../customer/cart/adding.js";

/** @import { Sheet } from "../core/choosing/sheet.js" */
/** @import { Course } from "../core/state/deals.js" */

/**
 * What the dishes cost together under the deal.
 * @type {(offer: Offer, courses: Course[], selection: Chosen) => number}
 */
function priceOfMeal(offer, courses, selection) {
  const lines = dishesOf(courses, selection).map(({ dish, choices }) => {
    const chosen = completed(dish, settle(dish, new Map(choices)).selection);
    const price = linePrice(dish, chosen) ?? { perUnit: dish.lowest, perLine: 0 };
    return {
      ...price,
      item: dish.id,
      selection: chosen,
      quantity: dish.min,
      own: ownPrice(dish, chosen) ?? dish.lowest,
    };
  });
  // Whether the order reaches a minimum can't be known yet.
  const { discounts } = applyOffers([matched({ ...offer, minimum: 0 }, lines)], lines);
  return (
    sum(lines.map((line) => lineAmount(line, line.quantity))) -
    sum(discounts.flatMap(({ shares = [] }) => shares))
  );
}

/**
 * @type {(app: App, courses: Course[], chosen: LineRequest) => string} Returns why the meal
 *   couldn't be added, or an empty string.
 */
function addMeal({ catalog, store }, courses, chosen) {
  if (store.cart.isNewer()) return newerVersion(catalog);
  let cart = store.cart.read();
  for (const [index, { dish, choices }] of dishesOf(courses, new Map(chosen.choices)).entries()) {
    const line = { item: dish.id, choices, quantity: dish.min, note: index ? "" : chosen.note };
    const outcome = adding(cart, line, catalog);
    if (outcome.problem) return outcome.problem;
    cart = outcome.cart;
  }
  store.cart.write(cart);
  return "";
}

/**
 * Adds and removes questions to match the groups. The others stay in place, so that they keep the
 * focus.
 * @type {(form: HTMLElement, groups: Group[], catalog: Catalog) => void}
 */
function showQuestions(form, groups, catalog) {
  const list = slot("questions", form);
  for (const question of all("[data-group]", list)) {
    if (!groups.some(({ id }) => id === question.dataset.group)) question.remove();
  }
  for (const [index, group] of groups.entries()) {
    const present = list.children[index] ?? null;
    const view =
      present?.getAttribute("data-group") !== group.id &&
      features.questions?.viewOf(group, catalog);
    if (view) list.insertBefore(view, present);
  }
}

/**
 * Lists the meal's fixed dishes, for which the sheet asks no question.
 * @type {(courses: Course[], catalog: Catalog) => HTMLElement}
 */
function fixedDishes(courses, { shop, say }) {
  const texts = courses
    .flatMap(({ dishes }) => (dishes.length === 1 ? dishes : []))
    .map(({ name, allergens }) =>
      allergens?.length
        ? `${name} (${say("Contains: {allergens}", { allergens: allergens.join(shop.comma ?? ", ") })})`
        : name,
    );
  return Object.assign(document.createElement("p"), {
    textContent: texts.map((text) => `+ ${text}`).join(" "),
  });
}

/** @type {(app: App, sheet: Sheet, offer: Offer, deal: Deal, button: HTMLElement) => Promise<void>} */
async function chooseMeal(app, sheet, offer, deal, button) {
  const { catalog, site } = app;
  const { say } = catalog;
  await catalog.load(deal.sets.flatMap(({ dishes }) => dishes.items));
  /** @type {Course[]} */
  const courses = deal.sets.flatMap((set) => {
    const dishes = candidatesFor(set, modeOf(app), catalog).map((dish) => ({
      ...dish,
      picture: dish.picture && site.file(dish.picture),
    }));
    return Array(set.count).fill({ name: set.name, dishes });
  });
  if (offer.modes && !offer.modes.includes(modeOf(app))) return toast(offer.onlyFor ?? "");
  if (courses.some(({ dishes }) => !dishes.length)) return toast(say("Sold out"));

  // A meal can be picked outside its hours, since the order may be for later. The title then shows
  // the hours.
  const isOn = isOpen(offer.serving?.hours, wallAt(Date.now(), catalog.shop.timeZone));
  const title = isOn ? offer.name : `${offer.name} (${offer.serving?.label})`;
  /** @type {Chosen} */
  let answers = new Map();
  /** @returns {Product} */
  const meal = () => ({
    ...mealOf(title, deal, courses, answers),
    priceOf(likely, selection) {
      answers = selection;
      return priceOfMeal(offer, courses, likely);
    },
  });
  const picture = maybe("img", button.closest("li") ?? button);
  await sheet.open(meal(), { picture, about: fixedDishes(courses, catalog) }, (chosen) => {
    const problem = addMeal(app, courses, chosen);
    if (!problem) celebrate(say("Added {name}", { name: title }), picture ?? button);
    return problem;
  });

  // The form has taken an answer by the time that its event reaches the dialog.
  const dialog = find("[data-sheet]");
  const form = find("form", dialog);
  dialog.onchange = ({ target }) => {
    if (form.dataset.item || !/^dish-\d+$/.test(/** @type {HTMLInputElement} */ (target).name))
      return;
    const product = meal();
    const choices = [...answers].filter(([id]) => product.groups.some((group) => group.id === id));
    const note = findInput("[data-note]", form)?.value ?? "";
    showQuestions(form, product.groups, catalog);
    bindItemForm(form, product, catalog, { item: "", choices, quantity: 1, note }, sheet.submit);
    fill(form, { action: say("Add") });
  };
}

features.onReady.push((app, sheet) => {
  const { shop, say } = app.catalog;
  onClick(document.body, "[data-deal]", (button) => {
    const offer = shop.offers?.find(({ id }) => id === button.dataset.deal);
    if (!offer?.deal || !sheet) return;
    chooseMeal(app, sheet, offer, offer.deal, button).catch(() =>
      toast(say("The prices could not be loaded. Check your connection.")),
    );
  });
});

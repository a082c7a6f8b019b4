import { all } from "../../core/page/dom.js";
import { lineKey } from "../../core/state/cart.js";

/**
 * Groups the cart's rows that make up a set meal. The first row shows the meal's name and saving.
 * @type {(bill: Bill, catalog: Catalog) => void}
 */
export function showMeals({ lines, sale, totals }, { shop, format }) {
  const keys = lines.filter(({ price }) => price).map(({ request }) => lineKey(request));
  const meals = sale.discounts.filter(
    ({ offer }) => shop.offers?.find(({ id }) => id === offer)?.deal,
  );
  const rows = all("[data-cart-lines] > [data-line]");
  const mealOf = rows.map(({ dataset }) =>
    meals.find(({ shares }) => shares?.[keys.indexOf(dataset.line ?? "")]),
  );
  for (const [index, row] of rows.entries()) {
    const meal = mealOf[index];
    const first = meal ? mealOf.indexOf(meal) : index;
    const saving = meal && format(-totals.discounts[sale.discounts.indexOf(meal)]);
    row.style.order = meals.length ? String(first) : "";
    if (meal) row.dataset.meal = first === index ? `${meal.name} ${saving}` : "";
    else delete row.dataset.meal;
  }
}

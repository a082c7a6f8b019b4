import { all, find, maybe, onClick } from "../../core/page/dom.js";
import { modeOf } from "../../core/page/mode.js";
import { toast } from "../../core/page/toast.js";
import { addToCart } from "../cart/adding.js";

/** @import { Sheet } from "../../core/choosing/sheet.js" */

/**
 * @param {App} app
 * @param {Sheet} sheet
 * @param {HTMLElement} control The card's link or its add button.
 * @param {HTMLElement} card
 */
async function chooseFrom(app, sheet, control, card) {
  const { catalog } = app;
  const id = card.dataset.card ?? "";
  await catalog.load([id]).catch(() => {});
  const product = catalog.product(id, modeOf(app));
  // Without its prices, the item's own page is the best that can be offered.
  if (!product) return location.assign(find("a", card).getAttribute("href") ?? "");

  const picture = maybe("[data-picture] img", card);
  if (control.matches("[data-add]") && !product.groups.length) {
    const problem = addToCart(
      app,
      { item: id, choices: [], quantity: product.min, note: "" },
      picture ?? control,
    );
    if (problem) toast(problem);
    return;
  }
  const about = maybe("[data-about]", card);
  sheet.open(product, { picture, about }, (line) => addToCart(app, line, picture ?? control));
}

/**
 * Turns each card's + into how many of its dish the cart holds.
 * @type {(app: App, menu: HTMLElement) => void}
 */
function showCounts({ store }, menu) {
  const places = all('[data-card] [data-slot="in-cart"]', menu).map((place) => ({
    place,
    id: place.closest("[data-card]")?.getAttribute("data-card"),
    shown: 0,
  }));
  const draw = () => {
    const { lines } = store.cart.read();
    for (const entry of places) {
      let count = 0;
      for (const { item, quantity } of lines) if (item === entry.id) count += quantity;
      if (count !== entry.shown) entry.place.textContent = String(count || "");
      entry.shown = count;
    }
  };
  store.cart.watch(draw);
  draw();
}

/** @type {(app: App, sheet: Sheet, menu: HTMLElement) => void} */
export function startCards(app, sheet, menu) {
  showCounts(app, menu);
  onClick(menu, "[data-add], [data-details]", (control, event) => {
    const card = control.closest("[data-card]");
    if (event.ctrlKey || event.metaKey || event.shiftKey || !(card instanceof HTMLElement)) return;
    event.preventDefault();
    chooseFrom(app, sheet, control, card);
  });
}

// Updates the menu's prices and dishes when the way of ordering changes, and when offers start and
// end.
import { features } from "../core/features.js";
import { all, fill, show } from "../core/page/dom.js";
import { modeOf } from "../core/page/mode.js";
import { isFor } from "../core/rules/lines.js";

/** @type {(place: HTMLElement, product: Product, saving: number, catalog: Catalog) => void} */
function showPrice(place, product, saving, { say, format }) {
  const { ofFewest, varies, unit, min } = product;
  const lowest = ofFewest ?? product.lowest;
  let price = format(lowest - saving);
  if (varies) price = say("from {price}", { price });
  if (ofFewest !== undefined) price = say("{price} for {count}", { price, count: min });
  fill(place, { price: unit ? `${price} ${unit}` : price, was: saving ? format(lowest) : "" });
}

/** @param {App} app */
function draw(app) {
  const { catalog } = app;
  const mode = modeOf(app);
  const savingOn = features.savingsNow?.(mode, catalog.shop);
  for (const place of all("[data-priced]")) {
    const product = catalog.product(place.dataset.priced ?? "", mode);
    if (!product || product.market) continue;
    showPrice(place, product, savingOn?.(product) ?? 0, catalog);
    const card = place.closest("[data-card]");
    card?.toggleAttribute("data-unoffered", !isFor(product, mode));
    if (card) show("[data-add]", isFor(product, mode) && !product.soldOut, card);
  }
  for (const input of /** @type {HTMLInputElement[]} */ (all("[data-mode-choice] input"))) {
    input.checked = input.value === mode;
  }
}

features.onReady.push((app) => {
  const redraw = () => draw(app);
  for (const choice of all("[data-mode-choice]")) {
    choice.addEventListener("change", ({ target }) => {
      const mode = /** @type {HTMLInputElement} */ (target).value;
      app.store.checkout.update((choices) => ({ ...choices, mode }));
    });
  }
  app.menuWatchers.push(redraw);
  setInterval(redraw, 30_000);
  // Without the prices, the page keeps those that it was built with.
  app.catalog
    .load(all("[data-priced]").map(({ dataset }) => dataset.priced ?? ""))
    .then(redraw, redraw);
});

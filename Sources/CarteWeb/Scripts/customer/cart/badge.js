import { features } from "../../core/features.js";
import { all, fill, maybe } from "../../core/page/dom.js";
import { modeOf } from "../../core/page/mode.js";
import { afterPaint } from "../../core/page/painting.js";
import { priceLine } from "../../core/rules/lines.js";

/**
 * Keeps the count and the amount to pay up to date on every cart button.
 * @param {App} app
 */
export function showCartCount(app) {
  const { catalog, store } = app;
  const draw = async () => {
    const { lines } = store.cart.read();
    const count = lines.reduce((sum, line) => sum + line.quantity, 0);
    for (const badge of all("[data-cart-count]")) badge.textContent = count ? String(count) : "";
    for (const button of all("[data-cart]")) button.toggleAttribute("data-filled", count > 0);
    // An item's own form makes room for the bar that leads to the cart.
    maybe("article [data-item]")?.toggleAttribute("data-above-cart", count > 0);

    const isLoaded = await catalog.load(lines.map(({ item }) => item)).then(
      () => true,
      () => false,
    );
    const mode = modeOf(app);
    const ordered = lines.filter((line) => line.ticked && !priceLine(line, catalog, mode).problem);
    const due =
      features.billOfCart?.(app, ordered).totals.due ??
      ordered.reduce((sum, line) => sum + priceLine(line, catalog, mode).amount, 0);
    const text = isLoaded ? catalog.format(due) : "";
    for (const button of all("[data-cart]")) fill(button, { "cart-subtotal": text });
  };
  // A toast answers the tap. Pricing the cart for its bar comes a frame later.
  store.cart.watch(() => afterPaint(draw));
  app.menuWatchers.push(draw);
  draw();
}

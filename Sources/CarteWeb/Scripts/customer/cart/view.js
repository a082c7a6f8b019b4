import { find, onClick, show } from "../../core/page/dom.js";
import { modeOf } from "../../core/page/mode.js";
import { showNotices } from "../../core/page/notices.js";
import { afterPaint } from "../../core/page/painting.js";
import { priceLine } from "../../core/rules/lines.js";
import { reviewed } from "../../core/state/cart.js";
import { newerVersion } from "./adding.js";
import { cartRows, orderedLines } from "./rows.js";

/** @import { Sheet } from "../../core/choosing/sheet.js" */

/** How many milliseconds after drawing the cart is checked against the menu. */
const REVIEW_DELAY = 100;

/** @type {(cart: Cart, catalog: Catalog) => boolean} */
const needsReview = (cart, catalog) =>
  JSON.stringify(reviewed(cart, catalog)) !== JSON.stringify(cart);

/**
 * Updates the cart to match this page's menu. When the two disagree, either may be the older, so
 * the cart changes only if the menu is known to be the published one.
 * @param {App} app
 * @returns {Promise<boolean>} Whether the menu was the published one.
 */
async function review({ catalog, store, freshness }) {
  if ((await freshness.check()) !== "fresh") return false;
  await catalog.load(store.cart.read().lines.map(({ item }) => item));
  if (needsReview(store.cart.read(), catalog)) store.cart.update((cart) => reviewed(cart, catalog));
  return true;
}

/**
 * Shows the cart, priced from today's menu, now and after each change.
 * @param {App} app
 * @param {Sheet} sheet
 * @param {(ordered: CartLine[]) => void} shown Gets the ticked lines that can be ordered.
 */
export function startCartView(app, sheet, shown) {
  const { catalog, store } = app;
  const { say } = catalog;
  const showRows = cartRows(app, sheet);
  let isReloadUnexplained = store.reloaded.read().text !== "";
  const cannotLoad = () =>
    showNotices([say("The prices could not be loaded. Check your connection.")]);

  const draw = () => {
    const cart = store.cart.read();
    const mode = modeOf(app);
    const isNewer = store.cart.isNewer();
    const lines = cart.lines.flatMap((line) => {
      const priced = priceLine(line, catalog, mode);
      return priced.product ? [{ line, priced, product: priced.product }] : [];
    });
    if (cart.notices.length) isReloadUnexplained = false;
    const lasting = [
      isNewer && newerVersion(catalog),
      lines.length > 0 &&
        isReloadUnexplained &&
        say("The menu has just changed. Check your order."),
      lines.length > 0 &&
        store.cart.isFleeting() &&
        say("This browser won't save your cart, so it lasts only in this tab."),
    ];
    showNotices(
      lasting.filter((text) => text !== false),
      cart.notices,
    );
    showRows(lines);
    show("[data-cart-empty]", !cart.lines.length && !isNewer);
    show("[data-cart-filled]", lines.length);
    shown(orderedLines(lines));

    const hasUnknown = lines.length < cart.lines.length;
    // The review prices every line again, so it waits until the page has responded to the tap.
    setTimeout(() => {
      if (!needsReview(cart, catalog)) return;
      review(app).then((isDone) => isDone || (hasUnknown && cannotLoad()), cannotLoad);
    }, REVIEW_DELAY);
  };
  const loadAndDraw = () => {
    const ids = store.cart.read().lines.map(({ item }) => item);
    if (ids.every((id) => catalog.product(id))) return draw();
    // The cart isn't drawn if prices fail to load, or its items would seem to have left the menu.
    catalog.load(ids).then(draw, cannotLoad);
  };
  // The stepper or the tick that was tapped answers at once. Pricing a long cart comes a frame later.
  store.cart.watch(() => afterPaint(loadAndDraw));
  app.menuWatchers.push(loadAndDraw);
  loadAndDraw();

  onClick(find("[data-notices]"), "[data-dismiss]", (button) => {
    const text = button.closest("[data-notice]")?.getAttribute("data-notice");
    store.cart.update((cart) => ({
      ...cart,
      notices: cart.notices.filter((other) => other !== text),
    }));
  });
}

import { features } from "../../core/features.js";
import { prefersStillness } from "../../core/page/dom.js";
import { modeOf } from "../../core/page/mode.js";
import { afterPaint } from "../../core/page/painting.js";
import { toast } from "../../core/page/toast.js";
import { priceLine } from "../../core/rules/lines.js";
import { adding } from "../../core/state/cart.js";

/**
 * Tells the customer that a dish was added. In a shop with pictures, its picture also flies into
 * the cart.
 * @param {string} message
 * @param {Element} source A picture, or the button where there is none. It must still be on screen.
 */
export function celebrate(message, source) {
  toast(message);
  // Measuring the page can wait until the tap has been answered.
  if (!prefersStillness()) afterPaint(() => features.fly?.(source));
}

/** @type {(catalog: Catalog) => string} */
export const newerVersion = ({ say }) =>
  say("This was saved by a newer version of the site. Reload the page.");

/**
 * Adds a line to the saved cart, and shows that it went in.
 * @param {App} app
 * @param {LineRequest} request
 * @param {Element} source The element that flies to the cart.
 * @returns {string} Why the line couldn't be added, or an empty string.
 */
export function addToCart(app, request, source) {
  const { catalog, store } = app;
  const refusal = priceLine(request, catalog, modeOf(app)).problem;
  if (refusal) return refusal;
  if (store.cart.isNewer()) return newerVersion(catalog);
  const { cart, problem } = adding(store.cart.read(), request, catalog);
  if (problem) return problem;
  store.cart.write(cart);
  celebrate(
    catalog.say("Added {name}", { name: catalog.product(request.item)?.name ?? request.item }),
    source,
  );
  return "";
}

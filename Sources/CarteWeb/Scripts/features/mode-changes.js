// Tells the customer at checkout what another way of ordering has done to the cart.
import { features } from "../core/features.js";
import { fill } from "../core/page/dom.js";
import { priceLine } from "../core/rules/lines.js";

/**
 * What another way of ordering does to the cart's lines.
 * @type {(lines: CartLine[], from: Mode, to: Mode, catalog: Catalog) => string[]}
 */
function modeChanges(lines, from, to, catalog) {
  const { say, format } = catalog;
  return lines.flatMap((line) => {
    const before = priceLine(line, catalog, from);
    const after = priceLine(line, catalog, to);
    const name = after.product?.name ?? line.seen.name;
    if (after.problem) return before.problem ? [] : [`${name}: ${after.problem}.`];
    if (before.problem) return [say("{name} is back in the order.", { name })];
    if (before.amount === after.amount) return [];
    const values = { name, before: format(before.amount), now: format(after.amount) };
    return [say("The price of {name} has changed from {before} to {now}.", values)];
  });
}

features.onStart.push(({ store }) => {
  /** @type {Mode | undefined} */
  let shownMode;
  features.onCheckout.push((form, { state: { mode } }, catalog) => {
    if (shownMode && shownMode !== mode) {
      const changes = modeChanges(store.cart.read().lines, shownMode, mode, catalog);
      fill(form, { "mode-change": changes.join(" ") });
    }
    shownMode = mode;
  });
});

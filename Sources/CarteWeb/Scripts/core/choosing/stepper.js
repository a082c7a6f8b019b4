import { all, findInput } from "../page/dom.js";
import { quantityRule, withinRange } from "../rules/lines.js";

/**
 * Keeps a quantity input and its two buttons within the product's range.
 * @param {HTMLElement} within
 * @param {Product} product
 * @param {Catalog} catalog
 * @param {(quantity: number) => void} changed
 * @param {(problem: string) => void} complain Called when a typed number had to be corrected.
 * @returns {(quantity: number) => void} A function that shows a quantity.
 */
export function bindStepper(within, product, catalog, changed, complain) {
  const input = findInput("[data-quantity]", within);
  const buttons = all("[data-step]", within);
  const { min, max, step = 1 } = product;
  /** @type {(button: HTMLElement) => number} */
  const afterTap = ({ dataset }) => +input.value + Number(dataset.step) * step;
  /** @param {number} quantity */
  const showQuantity = (quantity) => {
    if (input.value !== String(quantity)) input.value = String(quantity);
    // The buttons use `aria-disabled`, because `disabled` would drop the focus.
    for (const button of buttons) {
      const isAtEnd = withinRange(afterTap(button), product) === quantity;
      button.setAttribute("aria-disabled", String(isAtEnd));
    }
  };
  /** @param {number} wanted */
  const setTo = (wanted) => {
    const quantity = withinRange(wanted, product);
    showQuantity(quantity);
    changed(quantity);
    return quantity === wanted;
  };
  Object.assign(input, { min, max, step });
  input.oninput = () => withinRange(+input.value, product) === +input.value && setTo(+input.value);
  input.onchange = () => setTo(+input.value) || complain(quantityRule(product, catalog));
  for (const button of buttons) button.onclick = () => setTo(afterTap(button));
  return showQuantity;
}

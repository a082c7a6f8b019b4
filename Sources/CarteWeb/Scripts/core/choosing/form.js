import { features } from "../features.js";
import { fill, find, findInput, maybe } from "../page/dom.js";
import { withinRange } from "../rules/lines.js";
import { lineAmount, linePrice } from "../rules/price.js";
import { bindStepper } from "./stepper.js";

/** @import { Choosing } from "../state/choosing.js" */

/** @type {(form: HTMLElement, product: Product, state: Choosing, catalog: Catalog) => void} */
function showChoosing(form, product, { selection, quantity }, catalog) {
  const likely = features.questions?.show(form, product, selection, catalog) ?? selection;
  const price = linePrice(product, likely) ?? { perUnit: product.lowest, perLine: 0 };
  find('[data-amount="line"]', form).textContent = product.market
    ? ""
    : catalog.format(product.priceOf?.(likely, selection) ?? lineAmount(price, quantity));
  fill(form, { problem: "" });
}

/**
 * Makes an item's form follow the rules, on its own page or in the sheet.
 * @param {HTMLElement} form
 * @param {Product} product
 * @param {Catalog} catalog
 * @param {LineRequest | undefined} line The line to start from, instead of the defaults.
 * @param {(line: LineRequest) => string} submit Returns why the line was refused, or an empty
 *   string.
 */
export function bindItemForm(form, product, catalog, line, submit) {
  const { say } = catalog;
  const note = findInput("[data-note]", form);
  const { questions } = features;
  /** @type {Choosing} */
  let state = {
    selection: new Map(),
    violations: [],
    ...questions?.settleForToday(product, new Map(line?.choices)),
    quantity: withinRange(line?.quantity ?? product.min, product),
  };
  /** @param {Choosing} next */
  const change = (next) => {
    state = next;
    showChoosing(form, product, state, catalog);
  };
  /** @param {string} problem */
  const complain = (problem) => fill(form, { problem });

  questions?.bind(form, product, state.selection, (group, chosen) => {
    const wanted = new Map(state.selection).set(group, chosen);
    change({ ...state, ...questions.settleForToday(product, wanted) });
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    const { selection, violations, quantity } = state;
    const missing = product.groups.find(({ id }) => id === violations[0]?.group);
    if (missing) return questions?.askFor(form, missing, catalog);
    const typed = note?.value.trim() ?? "";
    complain(submit({ item: product.id, choices: [...selection], quantity, note: typed }));
  };

  const showQuantity = bindStepper(
    form,
    product,
    catalog,
    (quantity) => change({ ...state, quantity }),
    complain,
  );
  showQuantity(state.quantity);
  if (note) note.value = line?.note ?? "";
  maybe('[type="submit"]', form)?.toggleAttribute(
    "disabled",
    product.soldOut === true || product.market !== undefined,
  );
  let action = line ? say("Save") : say("Add");
  if (product.market) action = product.market;
  fill(form, { action: product.soldOut ? say("Sold out") : action });
  change(state);
}

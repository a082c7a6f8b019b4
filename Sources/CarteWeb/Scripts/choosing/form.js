import { all, fill, find, findInput, maybe, prefersStillness, slot } from "../page/dom.js";
import { lineAmount, linePrice } from "../rules/price.js";
import { startingChoosing, withChosen } from "../state/choosing.js";
import { completed, priceLabels, reasonAgainst } from "./labels.js";
import { bindStepper } from "./stepper.js";

/** @import { Choosing } from "../state/choosing.js" */

/** @type {(form: HTMLElement, group: Group) => HTMLInputElement[]} */
const inputsOf = (form, group) =>
  /** @type {HTMLInputElement[]} */ (all("[data-choice] input", form)).filter(
    ({ name }) => name === group.id,
  );

/** @type {(form: HTMLElement, product: Product, state: Choosing, catalog: Catalog) => void} */
function showChoosing(form, product, { selection, quantity }, catalog) {
  const likely = completed(product, selection);
  for (const group of product.groups) {
    const chosen = selection.get(group.id);
    const labels = priceLabels(product, group, likely, catalog);
    const isFull = group.max > 1 && chosen?.length === group.max;
    for (const input of inputsOf(form, group)) {
      const index = group.choices.findIndex(({ id }) => id === input.value);
      if (index < 0) continue;
      input.checked = chosen?.includes(input.value) ?? false;
      let reason = reasonAgainst(product, group.choices[index], selection, catalog);
      const price = reason ? "" : labels[index];
      if (!reason && isFull && !input.checked)
        reason = catalog.say("At most {max}", { max: group.max });
      input.disabled = !chosen || reason !== "";
      fill(/** @type {HTMLElement} */ (input.closest("[data-choice]")), { reason, price });
      input.closest("[data-group]")?.toggleAttribute("data-collapsed", !chosen);
    }
  }
  const price = linePrice(product, likely) ?? { perUnit: product.lowest, perLine: 0 };
  find('[data-amount="line"]', form).textContent = catalog.format(lineAmount(price, quantity));
  for (const group of all("[data-missing]", form)) group.removeAttribute("data-missing");
  fill(form, { problem: "" });
}

/** @type {(form: HTMLElement, group: Group, catalog: Catalog) => void} */
function askFor(form, group, { say }) {
  const inputs = inputsOf(form, group);
  const question = inputs[0]?.closest("[data-group]");
  const firstOpen = inputs.find(({ disabled, checked }) => !disabled && !checked);
  fill(form, { problem: say("Please choose: {group}", { group: group.name }) });
  question?.setAttribute("data-missing", "");
  (firstOpen ?? slot("problem", form)).focus({ preventScroll: true });
  question?.scrollIntoView({ block: "center", behavior: prefersStillness() ? "auto" : "smooth" });
}

/**
 * Makes an item's form follow the rules, on its own page or in the sheet.
 * @param {HTMLElement} form
 * @param {Product} product
 * @param {Catalog} catalog
 * @param {LineRequest | undefined} line What to start from, instead of the defaults.
 * @param {(line: LineRequest) => string} submit Returns why it couldn't be taken, or nothing.
 */
export function bindItemForm(form, product, catalog, line, submit) {
  const { say } = catalog;
  const note = findInput("[data-note]", form);
  let state = startingChoosing(product, line);
  /** @param {Choosing} next */
  const change = (next) => {
    state = next;
    showChoosing(form, product, state, catalog);
  };
  /** @param {string} problem */
  const complain = (problem) => fill(form, { problem });

  form.onchange = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    const group = product.groups.find(({ id }) => id === input.name);
    if (!group) return;
    const checked = inputsOf(form, group).filter(
      (other) => other.checked && (group.max > 1 || other === input),
    );
    const chosen = checked.map(({ value }) => value);
    change(withChosen(state, product, group.id, chosen));
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const { selection, violations, quantity } = state;
    const missing = product.groups.find(({ id }) => id === violations[0]?.group);
    if (missing) askFor(form, missing, catalog);
    else
      complain(
        submit({
          item: product.id,
          choices: [...selection],
          quantity,
          note: note?.value.trim() ?? "",
        }),
      );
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
  maybe('[type="submit"]', form)?.toggleAttribute("disabled", product.soldOut === true);
  const action = line ? say("Save") : say("Add");
  fill(form, { action: product.soldOut ? say("Sold out") : action });
  change(state);
}

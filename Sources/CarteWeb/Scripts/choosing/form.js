import { all, fill, find, findInput, maybe, prefersStillness, slot } from "../page/dom.js";
import { lineAmount, linePrice } from "../rules/price.js";
import { timesTaken } from "../rules/selection.js";
import { startingChoosing, withChosen } from "../state/choosing.js";
import { completed, priceLabels, reasonAgainst } from "./labels.js";
import { bindRichControls, countedIn, showCount, showLeft } from "./rich.js";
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
      const question = /** @type {HTMLElement | null} */ (input.closest("[data-group]"));
      question?.toggleAttribute("data-collapsed", !chosen);
      if (group.textLimit) continue;
      const index = group.choices.findIndex(
        ({ id }) => id === (input.dataset.count ?? input.value),
      );
      const choice = group.choices[index];
      const times = choice ? timesTaken(chosen, choice) : 0;
      // The page of an item lists dishes that this way of ordering may lack.
      let reason = choice
        ? reasonAgainst(product, choice, selection, catalog)
        : catalog.say("Not offered with this way of ordering");
      const price = reason ? "" : labels[index];
      if (!globalThis.NO_RICH_CHOICES && input.dataset.count) {
        const room = group.max - (chosen?.length ?? 0) + times;
        showCount(input, times, reason ? 0 : Math.min(choice.mostTimes ?? 1, room));
        if (question) showLeft(question, group, chosen?.length ?? 0, catalog);
      } else {
        input.checked = times > 0;
        if (!reason && isFull && !times) reason = catalog.say("At most {max}", { max: group.max });
      }
      input.disabled = !chosen || reason !== "";
      fill(/** @type {HTMLElement} */ (input.closest("[data-choice]")), { reason, price });
    }
  }
  const price = linePrice(product, likely) ?? { perUnit: product.lowest, perLine: 0 };
  find('[data-amount="line"]', form).textContent = product.market
    ? ""
    : catalog.format(lineAmount(price, quantity));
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

  /** @param {HTMLInputElement} input */
  const take = (input) => {
    const group = product.groups.find(({ id }) => id === input.name);
    if (!group) return;
    const chosen = inputsOf(form, group).flatMap((other) => {
      if (!globalThis.NO_RICH_CHOICES && other.dataset.count) return countedIn(other);
      return group.textLimit || (other.checked && (group.max > 1 || other === input))
        ? [other.value]
        : [];
    });
    change(withChosen(state, product, group.id, chosen));
  };
  form.onchange = ({ target }) => take(/** @type {HTMLInputElement} */ (target));
  if (!globalThis.NO_RICH_CHOICES) {
    bindRichControls(form, take);
    for (const input of /** @type {HTMLInputElement[]} */ (all("[data-typed]", form))) {
      input.value = state.selection.get(input.name)?.[0] ?? "";
    }
  }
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
  maybe('[type="submit"]', form)?.toggleAttribute(
    "disabled",
    product.soldOut === true || product.market === true,
  );
  let action = line ? say("Save") : say("Add");
  if (product.market) action = say("Ask us for today's price");
  fill(form, { action: product.soldOut ? say("Sold out") : action });
  change(state);
}

import { all, fill, find, findInput, maybe, prefersStillness, slot } from "../core/dom.js";
import { format, say } from "../core/table.js";
import { lineAmount, linePrice } from "../rules/price.js";
import { withinRange } from "../rules/quote.js";
import { settle } from "../rules/selection.js";
import { completed, priceLabels, reasonAgainst } from "./labels.js";
import { bindStepper } from "./stepper.js";

/**
 * Settles a selection in which nothing is sold out. A required group that loses its answer gets its default back.
 * @param {Product} product
 * @param {Choices} wanted
 * @returns {{selection: Choices, violations: Violation[]}}
 */
function settleForToday(product, wanted) {
  const groups = product.groups.map((group) => ({
    ...group,
    choices: group.choices.filter(({ soldOut }) => !soldOut),
  }));
  const today = { ...product, groups };
  const { selection } = settle(today, wanted);
  for (const { id, min } of groups)
    if (min && wanted.get(id)?.length && !selection.get(id)?.length) selection.delete(id);
  return settle(today, settle(today, selection).selection);
}

/**
 * Makes an item's form follow the rules, on its own page or in the sheet.
 * @param {HTMLElement} form
 * @param {Product} product
 * @param {Wish | undefined} wish What to start from, instead of the defaults.
 * @param {(wish: Wish) => string} submit Returns why it couldn't be taken, or nothing.
 */
export function bindItemForm(form, product, wish, submit) {
  const inputs = /** @type {HTMLInputElement[]} */ (all("[data-choice] input", form));
  const note = findInput("[data-note]", form);
  const problemText = slot("problem", form);
  /** @param {Group} group */
  const inputsOf = (group) => inputs.filter((input) => input.name === group.id);
  /** @param {string} text */
  const complain = (text) => fill(form, { problem: text });

  let quantity = withinRange(wish?.quantity ?? product.min, product);
  let { selection, violations } = settleForToday(product, new Map(wish?.choices));

  /** @type {(group: Group, likely: Choices) => void} */
  const showGroup = (group, likely) => {
    const chosen = selection.get(group.id);
    const labels = priceLabels(product, group, likely);
    const isFull = group.max > 1 && chosen?.length === group.max;
    for (const input of inputsOf(group)) {
      const index = group.choices.findIndex(({ id }) => id === input.value);
      if (index < 0) continue;
      input.checked = chosen?.includes(input.value) ?? false;
      let reason = reasonAgainst(product, group.choices[index], selection);
      const price = reason ? "" : labels[index];
      if (!reason && isFull && !input.checked) reason = say("At most {max}", { max: group.max });
      input.disabled = !chosen || reason !== "";
      fill(/** @type {HTMLElement} */ (input.closest("[data-choice]")), { reason, price });
      input.closest("[data-group]")?.toggleAttribute("data-collapsed", !chosen);
    }
  };
  const refresh = () => {
    const likely = completed(product, selection);
    for (const group of product.groups) showGroup(group, likely);
    const price = linePrice(product, likely) ?? { perUnit: product.lowest, perLine: 0 };
    find('[data-amount="line"]', form).textContent = format(lineAmount(price, quantity));
    for (const group of all("[data-missing]", form)) group.removeAttribute("data-missing");
    complain("");
  };

  form.onchange = ({ target }) => {
    const input = inputs.find((candidate) => candidate === target);
    const group = product.groups.find(({ id }) => id === input?.name);
    if (!input || !group) return;
    const checked = inputsOf(group).filter((other) => other.checked && (group.max > 1 || other === input));
    const answer = checked.map(({ value }) => value);
    ({ selection, violations } = settleForToday(product, new Map(selection).set(group.id, answer)));
    refresh();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const missing = product.groups.find(({ id }) => id === violations[0]?.group);
    if (!missing)
      return void complain(
        submit({ item: product.id, choices: [...selection], quantity, note: note?.value.trim() ?? "" }),
      );
    complain(say("Please choose: {group}", { group: missing.name }));
    const first = inputsOf(missing).find(({ disabled, checked }) => !disabled && !checked);
    const question = inputsOf(missing)[0]?.closest("[data-group]");
    question?.setAttribute("data-missing", "");
    (first ?? problemText).focus({ preventScroll: true });
    question?.scrollIntoView({ block: "center", behavior: prefersStillness() ? "auto" : "smooth" });
  };

  const stepped = (/** @type {number} */ value) => {
    quantity = value;
    refresh();
  };
  bindStepper(form, product, stepped, complain)(quantity);
  if (note) note.value = wish?.note ?? "";
  maybe('[type="submit"]', form)?.toggleAttribute("disabled", product.soldOut === true);
  fill(form, { action: product.soldOut ? say("Sold out") : wish ? say("Save") : say("Add") });
  refresh();
}

// The questions in an item's form and in the sheet.

import { awaitedSize, completed, priceLabels, reasonAgainst } from "../core/choosing/labels.js";
import { features } from "../core/features.js";
import {
  all,
  fill,
  findInput,
  fromTemplate,
  maybe,
  prefersStillness,
  slot,
} from "../core/page/dom.js";
import { timesTaken } from "../core/rules/selection.js";
import { settleForToday } from "../core/state/choosing.js";

/** @type {(group: Group, catalog: Catalog) => HTMLElement} */
function questionFor(group, { shop, say }) {
  const question = fromTemplate("question", { name: group.name, hint: group.hint });
  question.dataset.group = group.id;
  for (const choice of group.choices) {
    const contained =
      choice.allergens &&
      say("Contains: {allergens}", { allergens: choice.allergens.join(shop.comma ?? ", ") });
    const texts = {
      name: choice.name,
      allergens: [contained, ...(choice.facts ?? [])].filter(Boolean).join(" · "),
    };
    if (features.richChoices && choice.mostTimes) {
      slot("answers", question).append(features.richChoices.countedAnswer(group, choice, texts));
      continue;
    }
    const answer = fromTemplate("answer", texts);
    Object.assign(findInput("input", answer), {
      type: group.inputType,
      name: group.id,
      value: choice.id,
    });
    if (choice.picture)
      answer.append(Object.assign(new Image(), { src: choice.picture, alt: "", loading: "lazy" }));
    slot("answers", question).append(answer);
  }
  features.richChoices?.addControls(question, group);
  return question;
}

/** @type {(form: HTMLElement, group: Group) => HTMLInputElement[]} */
const inputsOf = (form, group) =>
  /** @type {HTMLInputElement[]} */ (all("[data-choice] input", form)).filter(
    ({ name }) => name === group.id,
  );

/**
 * @param {HTMLElement} form
 * @param {Product} product
 * @param {Chosen} selection
 * @param {Catalog} catalog
 * @returns {Chosen} The selection with its open questions answered, which has a price.
 */
function showQuestions(form, product, selection, catalog) {
  const likely = completed(product, selection);
  for (const group of product.groups) {
    const chosen = selection.get(group.id);
    const labels = priceLabels(product, group, chosen ?? [], likely, catalog);
    const awaited = awaitedSize(product, group, selection);
    const isFull = group.max > 1 && chosen?.length === group.max;
    const inputs = inputsOf(form, group);
    const question = /** @type {HTMLElement | null} */ (inputs[0]?.closest("[data-group]"));
    question?.toggleAttribute("data-collapsed", !chosen);
    for (const input of inputs) {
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
      if (features.richChoices && input.dataset.count) {
        const room = group.max - (chosen?.length ?? 0) + times;
        features.richChoices.showCount(
          input,
          times,
          reason ? 0 : Math.min(choice.mostTimes ?? 1, room),
        );
        if (question) features.richChoices.showLeft(question, group, chosen?.length ?? 0, catalog);
      } else {
        input.checked = times > 0;
        if (!reason && isFull && !times) reason = catalog.say("At most {max}", { max: group.max });
      }
      input.disabled = !chosen || reason !== "";
      fill(/** @type {HTMLElement} */ (input.closest("[data-choice]")), {
        reason: awaited ? "" : reason,
        price,
      });
    }
    // The request to choose a size is shown once for the group, and not beside each choice.
    const hint = awaited && catalog.say("Please choose: {group}", { group: awaited.name });
    if (question && (hint || !inputs.some(({ dataset }) => dataset.count)))
      fill(question, { hint: hint ?? group.hint });
  }
  for (const group of all("[data-missing]", form)) group.removeAttribute("data-missing");
  return likely;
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
 * @param {HTMLElement} form
 * @param {Product} product
 * @param {Chosen} selection What the form starts with.
 * @param {(group: string, chosen: string[]) => void} answered
 */
function bindQuestions(form, product, selection, answered) {
  /** @param {HTMLInputElement} input */
  const take = (input) => {
    const group = product.groups.find(({ id }) => id === input.name);
    if (!group) return;
    const chosen = inputsOf(form, group).flatMap((other) => {
      if (features.richChoices && other.dataset.count) return features.richChoices.countedIn(other);
      return group.textLimit || (other.checked && (group.max > 1 || other === input))
        ? [other.value]
        : [];
    });
    answered(group.id, chosen);
  };
  form.onchange = ({ target }) => take(/** @type {HTMLInputElement} */ (target));
  features.richChoices?.bindControls(form, selection, take);
}

export const questions = {
  settleForToday,
  viewOf: questionFor,
  bind: bindQuestions,
  show: showQuestions,
  askFor,
};
features.questions = questions;

/**
 * Fills and lays out the sheet once, unseen, since the first time is slow enough to feel.
 * @type {(dialog: HTMLElement, product: Product, catalog: Catalog) => void}
 */
function rehearse(dialog, product, catalog) {
  const list = slot("questions", dialog);
  list.replaceChildren(...product.groups.map((group) => questionFor(group, catalog)));
  showQuestions(dialog, product, settleForToday(product, new Map()).selection, catalog);
  dialog.style.cssText = "display:flex;visibility:hidden";
  list.getBoundingClientRect();
  dialog.style.cssText = "";
  list.replaceChildren();
}

features.onReady.push(({ catalog }) => {
  window.requestIdleCallback?.(() => {
    const dialog = maybe("[data-sheet]:not([open])");
    const withChoices = all("[data-card]")
      .map((card) => catalog.product(card.dataset.card ?? ""))
      .find((product) => product?.groups.length);
    if (dialog && withChoices) rehearse(dialog, withChoices, catalog);
  });
});

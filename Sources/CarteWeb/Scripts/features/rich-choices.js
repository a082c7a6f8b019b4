// The controls of counted choices, typed answers and long lists.
import { features } from "../core/features.js";
import { all, fill, find, findInput, fromTemplate, slot } from "../core/page/dom.js";
import { folded, matcher } from "../core/rules/matching.js";
import { repeated } from "../core/rules/selection.js";

/** @type {(group: Group, choice: Choice, texts: Record<string, string>) => HTMLElement} */
function countedAnswer(group, choice, texts) {
  const answer = fromTemplate("counted", texts);
  const input = findInput("input", answer);
  input.name = group.id;
  input.dataset.count = choice.id;
  for (const control of all("[aria-label]", answer)) {
    control.setAttribute("aria-label", `${control.getAttribute("aria-label")}: ${choice.name}`);
  }
  return answer;
}

/** @type {(question: HTMLElement, group: Group) => void} */
function addControls(question, group) {
  const answers = slot("answers", question);
  if (group.searchable) answers.before(fromTemplate("finder"));
  if (!group.textLimit) return;
  answers.append(fromTemplate("typed"));
  const input = findInput("input", answers);
  input.name = group.id;
  input.maxLength = group.textLimit;
  input.setAttribute("aria-label", group.name);
}

/**
 * @param {HTMLInputElement} input
 * @param {number} times
 * @param {number} most The highest count that the group's and the choice's limits allow.
 */
function showCount(input, times, most) {
  input.max = String(most);
  if (document.activeElement !== input || input.value !== "") input.value = String(times);
  for (const button of all("[data-count-step]", input.parentElement ?? input)) {
    const next = times + Number(button.dataset.countStep);
    // The buttons use `aria-disabled`, because `disabled` would drop the focus.
    button.setAttribute("aria-disabled", String(next < 0 || next > most));
  }
}

/**
 * The id of a counted input's choice, repeated as often as the input says, up to its maximum.
 * @type {(input: HTMLInputElement) => string[]}
 */
function countedIn(input) {
  const times = Math.min(Math.max(Math.trunc(+input.value) || 0, 0), +input.max);
  return repeated(input.dataset.count ?? "", times);
}

/**
 * Adds to a counted group's hint how many are left to choose.
 * @type {(question: HTMLElement, group: Group, taken: number, catalog: Catalog) => void}
 */
function showLeft(question, { hint, min, max }, taken, { say }) {
  const count = (taken < min ? min : max) - taken;
  fill(question, {
    hint: taken && count ? `${hint} · ${say("{count} left to choose", { count })}` : hint,
  });
}

/**
 * Makes the steppers and search fields of a form work, and takes answers as they are typed.
 * @type {(form: HTMLElement, selection: Chosen, changed: (input: HTMLInputElement) => void) => void}
 */
function bindControls(form, selection, changed) {
  for (const button of all("[data-count-step]", form)) {
    button.onclick = () => {
      const input = findInput("input", button.parentElement ?? form);
      input.value = String(+input.value + Number(button.dataset.countStep));
      changed(input);
    };
  }
  for (const input of /** @type {HTMLInputElement[]} */ (all("[data-count], [data-typed]", form))) {
    if (input.matches("[data-typed]")) input.value = selection.get(input.name)?.[0] ?? "";
    input.oninput = () => changed(input);
  }
  for (const finder of /** @type {HTMLInputElement[]} */ (all("[data-find]", form))) {
    finder.onkeydown = (event) => {
      if (event.key === "Enter") event.preventDefault();
    };
    finder.oninput = () => {
      const matches = matcher(finder.value);
      for (const row of all("[data-choice]", finder.closest("[data-group]") ?? form)) {
        row.hidden = !matches(folded(find('[data-slot="name"]', row).textContent ?? ""));
      }
    };
  }
}

export const richChoices = {
  countedAnswer,
  addControls,
  showCount,
  countedIn,
  showLeft,
  bindControls,
};
features.richChoices = richChoices;

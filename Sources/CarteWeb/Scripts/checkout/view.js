import { sumsOf } from "../documents/receipt.js";
import { showSums } from "../orders/receipt-view.js";
import { all, maybe } from "../page/dom.js";
import { dayOf, formatWall, MINUTE, wallAt, wallToISO } from "../rules/hours.js";

/** @import { Assessment } from "../state/checkout.js" */

/** @type {(form: HTMLElement, name: string) => HTMLInputElement[]} */
export const inputsNamed = (form, name) =>
  /** @type {HTMLInputElement[]} */ (all(`[name="${name}"]`, form));

/** @type {(form: HTMLElement, state: Checkout) => void} */
export function showAnswers(form, { customer, mode, table, tipRate }) {
  const answers = { ...customer, mode, table, tip: String(tipRate) };
  for (const input of /** @type {HTMLInputElement[]} */ (all("[name]", form))) {
    const value = Object.entries(answers).find(([name]) => name === input.name)?.[1];
    if (value === undefined) continue;
    if (input.type === "radio") input.checked = input.value === value;
    else input.value = value;
  }
}

/** @type {(slots: Slot[], catalog: Catalog) => HTMLOptionElement[]} */
function slotOptions(slots, { shop, say }) {
  const today = dayOf(wallAt(Date.now(), shop.timeZone));
  const clock = new Intl.DateTimeFormat(shop.language, { timeStyle: "short", timeZone: "UTC" });
  const dayNames = new Map([
    [today, say("Today")],
    [today + 1, say("Tomorrow")],
  ]);
  return slots.map(({ wall }) => {
    const name =
      dayNames.get(dayOf(wall)) ??
      formatWall(wall, shop.language, { weekday: "short", month: "short", day: "numeric" });
    dayNames.set(dayOf(wall), name);
    return new Option(`${name} ${clock.format(wall * MINUTE)}`, wallToISO(wall));
  });
}

/** @type {(select: HTMLSelectElement, assessment: Assessment, catalog: Catalog) => void} */
function showSlots(select, { slots, state }, catalog) {
  const needsPrompt = !state.time && slots.length > 0;
  const values = [...slots.map(({ wall }) => wallToISO(wall)), ...(needsPrompt ? [""] : [])];
  // Replacing the options would close a list that is open.
  if (values.join() !== Array.from(select.options, ({ value }) => value).join()) {
    const prompt = Object.assign(new Option(catalog.say("Choose a time"), ""), {
      hidden: true,
      disabled: true,
    });
    select.replaceChildren(...slotOptions(slots, catalog), ...(needsPrompt ? [prompt] : []));
  }
  select.value = state.time;
}

/**
 * Puts each problem beside its field, or by the button where the theme has no place for it.
 * @type {(form: HTMLElement, problems: Problem[]) => void}
 */
function showProblems(form, problems) {
  const places = all("[data-problem]", form);
  const names = places.map(({ dataset }) => dataset.problem);
  for (const place of places) {
    const own = problems.filter(
      ({ field }) => (names.includes(field) ? field : "order") === place.dataset.problem,
    );
    const text = own.map((problem) => problem.text).join(" ");
    if (place.textContent !== text) place.textContent = text;
  }
  for (const input of all('[name]:not([type="radio"])', form)) {
    input.setAttribute(
      "aria-invalid",
      String(problems.some(({ field }) => field === input.getAttribute("name"))),
    );
  }
}

/**
 * Takes the customer to the first field on the page that has a problem.
 * @type {(form: HTMLElement, problems: Problem[]) => void}
 */
export function focusProblem(form, problems) {
  const inputs = problems.map(
    ({ field }) => `[name="${field}"]:is(:not([type="radio"]), :checked)`,
  );
  (maybe(inputs.join(), form) ?? maybe('[data-problem="order"]', form))?.focus();
}

/** @type {(form: HTMLElement, assessment: Assessment, catalog: Catalog) => void} */
export function showCheckout(form, assessment, catalog) {
  const { mode } = assessment.state;
  for (const part of all("[data-modes]", form))
    part.hidden = !part.dataset.modes?.split(" ").includes(mode);
  for (const select of all('select[name="time"]', form)) {
    showSlots(/** @type {HTMLSelectElement} */ (select), assessment, catalog);
  }
  showSums(form, sumsOf(assessment.bill, catalog));
  showProblems(form, assessment.problems);
}

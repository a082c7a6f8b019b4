import { all, findInput, maybe } from "../core/dom.js";
import { isTable } from "../core/seating.js";
import { say, shop } from "../core/table.js";
import { oneLine } from "../orders/ticket.js";

/**
 * What a field holds, if the chosen mode shows it.
 * @type {(form: HTMLElement, name: string) => string}
 */
export function fieldValue(form, name) {
  const input = findInput(`[name="${name}"]:is(:not([type="radio"]), :checked)`, form);
  return input && !input.closest("[data-modes][hidden]") ? oneLine(input.value) : "";
}

/** @type {(form: HTMLElement, name: string, value: string) => void} */
export function setField(form, name, value) {
  for (const input of /** @type {HTMLInputElement[]} */ (all(`[name="${name}"]`, form))) {
    if (input.type !== "radio") input.value = value;
    else if (input.value === value) input.checked = true;
  }
}

/**
 * Blanks and invisible characters don't count as an answer.
 * @param {Pick<Order, "mode" | "table" | "customer">} order
 * @returns {Record<string, string>} By field.
 */
export function detailProblems({ mode, table, customer }) {
  /** @param {string} text */
  const isBlank = (text) => !/[^\s\p{Default_Ignorable_Code_Point}]/u.test(text);
  /** @type {[field: string, isWrong: unknown, problem: string][]} */
  const checks = [
    ["table", mode === "table" && !isTable(table, shop.ordering.table), say("Enter the number on your table.")],
    ["name", mode !== "table" && isBlank(customer.name), say("Enter your name.")],
    ["phone", mode !== "table" && (customer.phone.match(/\p{Nd}/gu)?.length ?? 0) < 3, say("Enter your phone number.")],
    ["street", mode === "delivery" && isBlank(customer.street), say("Enter the street and number.")],
    ["city", mode === "delivery" && isBlank(customer.city), say("Enter the city.")],
    ["postcode", mode === "delivery" && isBlank(customer.postcode), say("Enter the postcode.")],
  ];
  return Object.fromEntries(checks.filter(([, isWrong]) => isWrong).map(([field, , problem]) => [field, problem]));
}

/**
 * Puts each problem beside its field.
 * @param {HTMLElement} form
 * @param {Record<string, string | undefined>} problems
 * @returns {HTMLElement | undefined} Where to take the customer: the first field that has one.
 */
export function showProblems(form, problems) {
  let first;
  for (const place of all("[data-problem]", form)) {
    const name = place.dataset.problem ?? "";
    const input = maybe(`[name="${name}"]:is(:not([type="radio"]), :checked)`, form);
    if (place.textContent !== (problems[name] ?? "")) place.textContent = problems[name] ?? "";
    if (!input?.matches('[type="radio"]')) input?.setAttribute("aria-invalid", String(Boolean(problems[name])));
    if (problems[name]) first ??= input ?? place;
  }
  return first;
}

import { all, fill, find, findInput, fromTemplate, maybe, onClick, slot } from "../core/dom.js";
import { onSwipe } from "../core/swipe.js";
import { say } from "../core/table.js";
import { bindItemForm } from "./form.js";

const sheet = /** @type {HTMLDialogElement} */ (find("[data-sheet]"));
const panel = /** @type {HTMLElement} */ (sheet.firstElementChild);
/** Settles once the sheet's history entry is gone, so that a quick next tap doesn't get closed by it. */
let leaving = Promise.resolve();

/** @type {(group: Group) => HTMLElement} */
function questionFor(group) {
  const question = fromTemplate("question", { name: group.name, hint: group.hint });
  question.dataset.group = group.id;
  for (const choice of group.choices) {
    const allergens = choice.allergens ? say("Contains: {allergens}", { allergens: choice.allergens.join(", ") }) : "";
    const answer = fromTemplate("answer", { name: choice.name, allergens });
    Object.assign(findInput("input", answer), { type: group.inputType, name: group.id, value: choice.id });
    slot("answers", question).append(answer);
  }
  return question;
}

/**
 * @param {Product} product
 * @param {{picture?: Element | null, about?: Element | null, wish?: Wish}} contents Elements to copy, and a line to edit.
 * @param {(wish: Wish) => string} submit Returns why it couldn't be taken, or nothing to close the sheet.
 */
export async function openSheet(product, { picture, about, wish }, submit) {
  await leaving;
  if (sheet.open) return;
  const form = find("form", sheet);
  form.setAttribute("data-item", product.id);
  fill(sheet, { title: product.name });
  for (const [name, source] of Object.entries({ picture, about })) {
    maybe(`[data-slot="${name}"]`, sheet)?.replaceChildren(source?.cloneNode(true) ?? "");
  }
  maybe("img[sizes]", sheet)?.setAttribute("sizes", "min(100vw, 32rem)");
  slot("questions", sheet).replaceChildren(...product.groups.map(questionFor));
  bindItemForm(form, product, wish, (chosen) => {
    const problem = submit(chosen);
    if (!problem) closeSheet();
    return problem;
  });
  history.pushState({ sheet: true }, "");
  // `showModal` would restyle every item of the menu to make it inert, which a slow phone feels.
  sheet.show();
  maybe("[data-close]", sheet)?.focus({ preventScroll: true });
}

/**
 * Lays the sheet out once, unseen, since a browser's first layout of form controls is slow enough to feel.
 * @param {Product} product
 */
export function rehearseSheet(product) {
  if (sheet.open) return;
  slot("questions", sheet).replaceChildren(...product.groups.map(questionFor));
  sheet.style.cssText = "display:flex;visibility:hidden";
  panel.getBoundingClientRect();
  sheet.style.cssText = "";
  slot("questions", sheet).replaceChildren();
}

function hideSheet() {
  panel.scrollTop = 0;
  sheet.close();
}

function closeSheet() {
  hideSheet();
  if (!history.state?.sheet) return;
  leaving = new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true }));
  history.back();
}

/** @param {KeyboardEvent} event */
function keepFocusInside(event) {
  const stops = all("button:enabled", sheet);
  const [leaves, enters] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (document.activeElement !== leaves && sheet.contains(document.activeElement)) return;
  event.preventDefault();
  enters?.focus();
}

/** Back, Escape, the close button, a tap beside the sheet and a swipe down all close it. */
export function startSheet() {
  sheet.ariaModal = "true";
  if (history.state?.sheet) history.replaceState(null, "");
  addEventListener("popstate", () => sheet.open && hideSheet());
  addEventListener("keydown", (event) => {
    if (sheet.open && event.key === "Escape") closeSheet();
    if (sheet.open && event.key === "Tab") keepFocusInside(event);
  });
  sheet.addEventListener("wheel", (event) => event.target === sheet && event.preventDefault(), { passive: false });
  sheet.addEventListener("click", ({ target }) => target === sheet && closeSheet());
  onClick(sheet, "[data-close]", closeSheet);
  onSwipe(sheet, "y", {
    accepts: (distance) => distance > 0 && panel.scrollTop <= 0,
    drag: (distance) => panel.style.setProperty("--drag", `${Math.max(distance, 0)}px`),
    done: (direction) => direction > 0 && closeSheet(),
  });
}

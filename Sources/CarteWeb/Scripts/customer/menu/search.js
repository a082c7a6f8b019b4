import { features } from "../../core/features.js";
import { all, fill, findInput, maybe, onClick, show } from "../../core/page/dom.js";
import { folded, matcher } from "../../core/rules/matching.js";

/**
 * Hides the cards that don't match.
 * @param {HTMLElement} menu
 * @param {HTMLElement} form
 * @returns {(query: string) => Promise<number>} A search that resolves to the number of cards left,
 *   or to -1 if there is no query or filter.
 */
function cardFilter(menu, form) {
  /** @type {Map<HTMLElement, string> | undefined} */
  let texts;
  /** @param {HTMLElement} card */
  const wordsOf = (card) =>
    [
      card.closest("[data-section]")?.getAttribute("data-section"),
      ...all("[data-searched]", card).map((part) => part.textContent),
    ].join(" ");

  return async (query) => {
    texts ??= new Map(all("[data-card]", menu).map((card) => [card, folded(wordsOf(card))]));
    const matches = matcher(query);
    for (const [card, text] of texts) card.hidden = !matches(text);
    const isNarrowed = features.filterCards?.(form, [...texts.keys()]) || query !== "";
    for (const section of all("[data-section]", menu))
      section.hidden = isNarrowed && !maybe("[data-card]:not([hidden])", section);
    return isNarrowed ? all("[data-card]:not([hidden])", menu).length : -1;
  };
}

/**
 * @param {App} app
 * @param {HTMLElement} menu
 * @param {() => void} narrowed Called after each change.
 */
export function startSearch(app, menu, narrowed) {
  const form = /** @type {HTMLFormElement | null} */ (maybe("form[data-search]"));
  if (!form) return;
  const field = findInput('[type="search"]', form);
  const results = maybe("[data-results]");
  const search = (results && features.searchIndex?.(app, results)) ?? cardFilter(menu, form);
  const update = async () => {
    const count = await search(field.value.trim());
    show("[data-nothing-found]", count === 0);
    fill(form, { found: count < 0 ? "" : app.catalog.say("Found: {count}", { count }) });
    document.body.toggleAttribute("data-narrowed", count >= 0);
    // The form follows the scroll, so what it found may lie above the screen.
    if (menu.getBoundingClientRect().top < 0) menu.scrollIntoView({ behavior: "instant" });
    narrowed();
  };
  addEventListener("click", ({ target }) => {
    if (!form.contains(/** @type {Node} */ (target)))
      maybe("[open]", form)?.removeAttribute("open");
  });
  form.oninput = update;
  form.onsubmit = (event) => {
    event.preventDefault();
    field.blur();
    update();
  };
  onClick(document.body, "[data-clear-search]", () => {
    form.reset();
    field.focus();
    update();
  });
  // Going back restores what was typed and ticked.
  addEventListener("pageshow", () => (field.value || maybe(":checked", form)) && update());
}

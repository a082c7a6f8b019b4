import { features } from "../features.js";
import { modal } from "../page/dialog.js";
import { fill, find, maybe, slot } from "../page/dom.js";
import { onSwipe } from "../page/swipe.js";
import { bindItemForm } from "./form.js";

/** @typedef {ReturnType<typeof startSheet>} Sheet */

/**
 * @typedef {object} Contents
 * @property {Element | null} [picture] To copy.
 * @property {Element | null} [about] To copy.
 * @property {LineRequest} [line] To edit.
 * @property {"" | "pick" | "options"} [step] Set while a deal is picked together.
 * @property {string} [action] What the button then says.
 */

/**
 * The sheet in which choices are made.
 * Back, Escape, the close button, a tap beside it and a swipe down all close it.
 * @param {Catalog} catalog
 */
export function startSheet(catalog) {
  const dialog = find("[data-sheet]");
  const panel = /** @type {HTMLElement} */ (dialog.firstElementChild);
  /**
   * Settles once the sheet's history entry is gone, so that a quick next tap doesn't get closed by
   * it.
   */
  let leaving = Promise.resolve();

  /** @param {Group[]} groups */
  const showQuestions = (groups) => {
    const { questions } = features;
    if (questions)
      slot("questions", dialog).replaceChildren(
        ...groups.map((group) => questions.viewOf(group, catalog)),
      );
  };
  const hide = () => {
    panel.scrollTop = 0;
    cover.close();
  };
  const close = () => {
    hide();
    if (!history.state?.sheet) return;
    leaving = new Promise((resolve) =>
      addEventListener("popstate", () => resolve(), { once: true }),
    );
    history.back();
  };

  const cover = modal(dialog, close);
  if (history.state?.sheet) history.replaceState(null, "");
  addEventListener("popstate", () => cover.isOpen() && hide());
  onSwipe(dialog, "y", {
    accepts: (distance) => distance > 0 && panel.scrollTop <= 0,
    drag: (distance) => panel.style.setProperty("--drag", `${Math.max(distance, 0)}px`),
    done: (direction) => direction > 0 && close(),
  });

  return {
    /**
     * @param {Product} product
     * @param {Contents} contents
     * @param {(line: LineRequest) => string} submit Returns why it couldn't be taken, or nothing to
     *   close the sheet.
     */
    async open(product, { picture, about, line, step = "", action }, submit) {
      await leaving;
      if (cover.isOpen()) return;
      const form = find("form", dialog);
      form.setAttribute("data-item", product.id);
      fill(dialog, { title: product.name });
      for (const [name, source] of Object.entries({ picture, about })) {
        maybe(`[data-slot="${name}"]`, dialog)?.replaceChildren(source?.cloneNode(true) ?? "");
      }
      maybe("img[sizes]", dialog)?.setAttribute("sizes", "min(100vw, 32rem)");
      showQuestions(product.groups);
      bindItemForm(form, product, catalog, line, (chosen) => {
        const problem = submit(chosen);
        if (!problem) close();
        return problem;
      });
      dialog.dataset.dealStep = step;
      if (action) fill(form, { action });
      history.pushState({ sheet: true }, "");
      cover.open();
    },

    /**
     * Fills and lays out the sheet once, unseen, since the first time is slow enough to feel.
     * @param {Product} product
     */
    rehearse(product) {
      if (cover.isOpen()) return;
      showQuestions(product.groups);
      bindItemForm(find("form", dialog), product, catalog, undefined, () => "");
      dialog.style.cssText = "display:flex;visibility:hidden";
      panel.getBoundingClientRect();
      dialog.style.cssText = "";
      showQuestions([]);
    },
  };
}

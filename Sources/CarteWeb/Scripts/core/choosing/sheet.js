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
 * @property {string} [action] What the button says.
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

  /** @type {(line: LineRequest) => string} */
  let take = () => "";
  /** @param {LineRequest} chosen */
  const finish = (chosen) => {
    const problem = take(chosen);
    if (!problem) close();
    return problem;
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
    /** For a form that is bound anew while the sheet is open. */
    submit: finish,
    /**
     * @param {Product} product
     * @param {Contents} contents
     * @param {(line: LineRequest) => string} submit Returns why it couldn't be taken, or nothing to
     *   close the sheet.
     */
    async open(product, { picture, about, line, action }, submit) {
      await leaving;
      if (cover.isOpen()) return;
      const form = find("form", dialog);
      form.setAttribute("data-item", product.id);
      fill(dialog, { title: product.name });
      for (const [name, source] of Object.entries({ picture, about })) {
        maybe(`[data-slot="${name}"]`, dialog)?.replaceChildren(source?.cloneNode(true) ?? "");
      }
      maybe("img[sizes]", dialog)?.setAttribute("sizes", "min(100vw, 32rem)");
      slot("questions", dialog).replaceChildren(
        ...product.groups.flatMap((group) => features.questions?.viewOf(group, catalog) ?? []),
      );
      take = submit;
      bindItemForm(form, product, catalog, line, finish);
      if (action) fill(form, { action });
      history.pushState({ sheet: true }, "");
      cover.open();
    },
  };
}

import { features } from "../features.js";
import { modal } from "../page/dialog.js";
import { fill, find, maybe, slot } from "../page/dom.js";
import { afterPaint } from "../page/painting.js";
import { onSwipe } from "../page/swipe.js";
import { bindItemForm } from "./form.js";

/** @typedef {ReturnType<typeof startSheet>} Sheet */

/**
 * @typedef {object} Contents
 * @property {Element | null} [picture] The dish's picture, which is copied into the sheet.
 * @property {Element | null} [about] The dish's description, which is copied into the sheet.
 * @property {LineRequest} [line] The line to edit. It is left out for a new line.
 * @property {string} [action] The label of the submit button.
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
   * This promise settles once the sheet's history entry is gone. `open` waits for it, or the late
   * `popstate` event would close a sheet that was quickly opened again.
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
    /** The submit handler to pass to `bindItemForm` when the open sheet's form is bound again. */
    submit: finish,
    /**
     * @param {Product} product
     * @param {Contents} contents
     * @param {(line: LineRequest) => string} submit Returns why the line was refused, or an empty
     *   string to close the sheet.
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
      // The page dims at once. The panel takes longer to lay out, and starts to rise a frame later.
      panel.hidden = true;
      cover.open();
      afterPaint(() => {
        panel.hidden = false;
        // The focus could not move into the panel while that was hidden.
        if (cover.isOpen()) cover.open();
      });
    },
  };
}

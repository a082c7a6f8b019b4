import { all, maybe, onClick } from "./dom.js";

/** @type {(dialog: HTMLElement, event: KeyboardEvent) => void} */
function keepFocusInside(dialog, event) {
  const stops = all("button:enabled, input:enabled, a[href], [tabindex='0']", dialog).filter(
    (stop) => stop.offsetWidth,
  );
  if (event.shiftKey) stops.reverse();
  const { activeElement } = document;
  if (activeElement !== stops.pop() && dialog.contains(activeElement)) return;
  event.preventDefault();
  stops[0]?.focus();
}

/**
 * Makes a dialog modal by setting its `open` attribute. iOS before 15.4 has no dialog methods, and
 * `showModal` restyles every item of the menu, which is noticeable on a slow phone.
 * @param {HTMLElement} dialog
 * @param {() => void} dismiss Called for Escape, the close button and a tap beside it.
 */
export function modal(dialog, dismiss) {
  /** @type {HTMLElement | undefined} */
  let opener;
  const isOpen = () => dialog.hasAttribute("open");

  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  addEventListener("keydown", (event) => {
    if (isOpen() && event.key === "Escape") dismiss();
    if (isOpen() && event.key === "Tab") keepFocusInside(dialog, event);
  });
  dialog.onwheel = (event) => event.target !== dialog;
  dialog.addEventListener("click", ({ target }) => target === dialog && dismiss());
  onClick(dialog, "[data-close]", dismiss);

  return {
    isOpen,
    open() {
      opener = /** @type {HTMLElement} */ (document.activeElement);
      dialog.setAttribute("open", "");
      maybe("[data-close]", dialog)?.focus({ preventScroll: true });
    },
    close() {
      dialog.removeAttribute("open");
      opener?.focus({ preventScroll: true });
    },
  };
}

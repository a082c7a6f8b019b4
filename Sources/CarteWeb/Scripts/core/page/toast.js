import { fill, maybe, show } from "./dom.js";

/**
 * Shows a short message for a moment. Screen readers announce it too.
 * @param {string} text
 * @param {() => void} [undo]
 */
export function toast(text, undo) {
  const element = maybe("[data-toast]");
  if (!element) return;
  const hide = () => {
    // The toast stays while it has the focus, so that a keyboard user has time to press Undo.
    if (element.contains(document.activeElement)) element.toastTimer = setTimeout(hide, 2000);
    else toast("");
  };
  // The timer is kept on the element, since each feature has its own copy of this function.
  clearTimeout(element.toastTimer);
  fill(element, { toast: text }).toggleAttribute("data-open", text !== "");
  show("[data-undo]", undo, element);
  element.onclick = (event) => {
    if (!(/** @type {HTMLElement} */ (event.target).closest("[data-undo]"))) return;
    toast("");
    undo?.();
  };
  if (text) element.toastTimer = setTimeout(hide, undo ? 10_000 : 2500);
}

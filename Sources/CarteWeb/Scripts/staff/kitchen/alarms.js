import { find, onClick } from "../../core/page/dom.js";
import { showNotices } from "../../core/page/notices.js";

/**
 * Shows the warnings at the top of the board. `data-board` lists the names of the active ones.
 * @returns {Kitchen["alarm"]}
 */
export function startAlarms() {
  /** @type {Map<string, {text: string, dismiss?: () => void}>} */
  const standing = new Map();
  /** @param {boolean} canDismiss */
  const texts = (canDismiss) =>
    [...standing.values()]
      .filter(({ dismiss }) => Boolean(dismiss) === canDismiss)
      .map(({ text }) => text);

  onClick(find("[data-notices]"), "[data-dismiss]", (button) => {
    const shown = button.closest("[data-notice]")?.getAttribute("data-notice");
    [...standing.values()].find(({ text }) => text === shown)?.dismiss?.();
  });
  return (name, text, dismiss) => {
    if (text) standing.set(name, { text, dismiss });
    else if (!standing.delete(name)) return;
    showNotices(texts(false), texts(true));
    find("[data-board]").dataset.board = [...standing.keys()].join(" ");
  };
}

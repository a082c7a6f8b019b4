import { maybe, onClick } from "./dom.js";

/**
 * Binds the print buttons of a ticket or a receipt, and remembers the chosen paper width.
 * @param {App} app
 */
export function startPrinting({ store }) {
  const { dataset } = document.documentElement;
  const field = /** @type {HTMLSelectElement | null} */ (maybe("[data-paper-width]"));
  if (field) {
    field.value = store.paper.read().text === "58" ? "58" : "80";
    dataset.paper = field.value;
    field.onchange = () => {
      store.paper.write({ text: field.value });
      dataset.paper = field.value;
    };
  }
  onClick(document.body, "[data-print]", (button) => {
    dataset.printing = button.dataset.print;
    print();
  });
}

import { bindStepper } from "../../core/choosing/stepper.js";
import { detailsOf, typedIn } from "../../core/documents/receipt.js";
import * as dom from "../../core/page/dom.js";
import { modeOf } from "../../core/page/mode.js";
import { afterPaint } from "../../core/page/painting.js";
import { onSwipe } from "../../core/page/swipe.js";
import { toast } from "../../core/page/toast.js";
import { nameOf } from "../../core/rules/lines.js";
import * as edits from "../../core/state/cart.js";

/** @import { Sheet } from "../../core/choosing/sheet.js" */
/** @typedef {{line: CartLine, priced: PricedLine, product: Product}} ShownLine */

/**
 * @typedef {object} Row
 * @property {HTMLElement} element
 * @property {(quantity: number) => void} showQuantity
 * @property {string} [shown] The values that the row was last drawn from, so that an unchanged row
 *   is skipped.
 */

/** @type {(app: App, key: string, name: string) => void} */
function removeLine({ catalog, store }, key, name) {
  const cart = store.cart.read();
  const position = edits.positionOf(cart, key);
  if (position < 0) return;
  store.cart.write(edits.without(cart, key));
  const undo = () =>
    store.cart.update((later) => edits.withLineAt(later, cart.lines[position], position));
  toast(catalog.say("Removed {name}", { name }), undo);
}

/** @type {(app: App, sheet: Sheet, key: string, product: Product, picture: Element | null) => void} */
function editLine(app, sheet, key, product, picture) {
  const { catalog, store } = app;
  const line = store.cart.read().lines.find((other) => edits.lineKey(other) === key);
  if (!line) return;
  sheet.open(catalog.product(product.id, modeOf(app)) ?? product, { picture, line }, (edited) => {
    const { cart, problem } = edits.replacing(store.cart.read(), key, edited, catalog);
    if (!problem) store.cart.write(cart);
    return problem;
  });
}

/** @type {(app: App, sheet: Sheet, key: string, product: Product) => Row} */
function makeRow(app, sheet, key, product) {
  const element = dom.fromTemplate("cart-line");
  /** @param {Partial<CartLine>} values */
  const change = (values) => app.store.cart.update((cart) => edits.withValues(cart, key, values));
  /** @param {number} quantity */
  const changeQuantity = (quantity) => {
    change({ quantity });
    afterPaint(() => {
      const due = dom.maybe('[data-slot="to-pay"], [data-slot="cart-subtotal"]')?.textContent;
      dom.fill(document.body, {
        announced: `${quantity} × ${product.name}. ${app.catalog.say("To pay")}: ${due}`,
      });
    });
  };
  element.dataset.line = key;
  const remove = () => removeLine(app, key, product.name);

  // Each row has the same controls, so their names say which row.
  for (const control of dom.all("[aria-label]", element)) {
    control.setAttribute("aria-label", `${control.getAttribute("aria-label")}: ${product.name}`);
  }
  if (product.picture) {
    const picture = Object.assign(new Image(), { src: app.site.file(product.picture), alt: "" });
    dom.maybe('[data-slot="picture"]', element)?.append(picture);
  }
  const tick = dom.findInput("[data-tick]", element);
  tick.onchange = () => change({ ticked: tick.checked });
  /** @param {MouseEvent} event */
  const removeByButton = (event) => {
    remove();
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) dom.maybe("[data-undo]")?.focus();
  };
  dom.onClick(element, "[data-remove]", (_, event) => removeByButton(event));
  dom.onClick(element, "[data-edit]", () =>
    editLine(app, sheet, key, product, dom.maybe("img", element)),
  );
  onSwipe(element, "x", {
    drag(distance) {
      element.style.setProperty("--drag", `${distance}px`);
      element.toggleAttribute("data-dragged", distance !== 0);
    },
    done: remove,
  });
  const showStepper = bindStepper(element, product, app.catalog, changeQuantity, toast);
  const minus = dom.maybe('[data-step="-1"]', element);
  /** @param {number} quantity */
  const showQuantity = (quantity) => {
    showStepper(quantity);
    // At the smallest quantity, the minus button removes the line.
    minus?.setAttribute("aria-disabled", "false");
    if (minus) minus.onclick = quantity > product.min ? stepDown : removeByButton;
  };
  const stepDown = minus?.onclick ?? null;
  return { element, showQuantity };
}

/** @type {(row: Row, shown: ShownLine, catalog: Catalog) => void} */
function showRow({ element, showQuantity }, { line, priced, product }, { shop, say, format }) {
  const { problem } = priced;
  const typed = product.groups.flatMap((group) => typedIn(group, priced.selection));
  const parts = [product, ...priced.choices];
  const comma = shop.comma ?? ", ";
  const allergens = [...new Set(parts.flatMap((part) => part.allergens ?? []))].join(comma);
  const facts = [
    allergens && say("Contains: {allergens}", { allergens }),
    ...parts.flatMap((part) => part.facts ?? []),
  ];
  dom.fill(element, {
    name: [product.number, nameOf(priced)].filter(Boolean).join(" "),
    details: [...detailsOf(priced), ...typed].join(comma),
    facts: [...new Set(facts)].filter(Boolean).join(" · "),
    note: line.note,
    amount: problem ? "" : format(priced.amount),
    problem,
  });
  const tick = dom.findInput("[data-tick]", element);
  tick.checked = line.ticked && !problem;
  tick.disabled = problem !== "";
  element.toggleAttribute("data-left-out", !tick.checked);
  dom.show("[data-edit]", !product.soldOut, element);
  showQuantity(line.quantity);
}

/**
 * The lines that an order would have: those that are ticked and can be ordered.
 * @type {(lines: ShownLine[]) => CartLine[]}
 */
export const orderedLines = (lines) =>
  lines.filter(({ line, priced }) => line.ticked && !priced.problem).map(({ line }) => line);

/**
 * Updates rows in place, so that focus stays on the button that was just pressed.
 * @param {App} app
 * @param {Sheet} sheet
 * @returns {(lines: ShownLine[]) => void}
 */
export function cartRows(app, sheet) {
  const list = dom.find("[data-cart-lines]");
  /** @type {Map<string, Row>} */
  const rows = new Map();
  return (lines) => {
    const keys = lines.map(({ line }) => edits.lineKey(line));
    for (const [key, { element }] of rows) {
      if (!keys.includes(key) && rows.delete(key)) element.remove();
    }
    lines.forEach((entry, index) => {
      const { line, priced, product } = entry;
      const row = rows.get(keys[index]) ?? makeRow(app, sheet, keys[index], product);
      const { element } = row;
      const { amount, problem, choices } = priced;
      const shown = [line.quantity, line.ticked, amount, problem, choices.length].join();
      if (row.shown !== shown) showRow(row, entry, app.catalog);
      rows.set(keys[index], { ...row, shown });
      if (list.children[index] !== element)
        list.insertBefore(element, list.children[index] ?? null);
    });
  };
}

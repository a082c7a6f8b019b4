import { openSheet } from "../choosing/sheet.js";
import { bindStepper } from "../choosing/stepper.js";
import { all, fill, find, findInput, fromTemplate, maybe, onClick, show } from "../core/dom.js";
import { fileLink } from "../core/links.js";
import { onSwipe } from "../core/swipe.js";
import { format, say } from "../core/table.js";
import { toast } from "../core/toast.js";
import { addLine } from "./adding.js";
import { changeCart, lineKey, readCart } from "./store.js";

/** @type {Map<string, {row: HTMLElement, setQuantity: (quantity: number) => void}>} */
const cartRows = new Map();

/** @type {(cart: Cart, key: string) => number} */
const positionOf = (cart, key) => cart.lines.findIndex((line) => lineKey(line) === key);

/** @type {(key: string, values: Partial<CartLine>) => unknown} */
const changeLine = (key, values) =>
  changeCart((cart) => Object.assign(cart.lines[positionOf(cart, key)] ?? {}, values));

/** @param {string} key */
function removeLine(key) {
  const hadFocus = cartRows.get(key)?.row.querySelector(":focus-visible");
  changeCart((cart) => {
    const position = positionOf(cart, key);
    if (position < 0) return;
    const [line] = cart.lines.splice(position, 1);
    toast(say("Removed {name}", { name: line.seen.name }), () =>
      changeCart(({ lines }) => lines.splice(position, 0, line)),
    );
  });
  if (hadFocus) maybe("[data-undo]")?.focus();
}

/** @type {(key: string, product: Product, picture: Element | null) => void} */
function editLine(key, product, picture) {
  const line = readCart().lines.find((other) => lineKey(other) === key);
  if (!line) return;
  openSheet(product, { picture, wish: line }, (wish) =>
    changeCart((cart) => {
      const position = positionOf(cart, key);
      const others = { ...cart, lines: cart.lines.filter((_, index) => index !== position) };
      const problem = addLine(others, wish, Math.max(position, 0));
      if (problem) return problem;
      if (others.lines.length === cart.lines.length && position >= 0) others.lines[position].ticked = line.ticked;
      cart.lines = others.lines;
      return "";
    }),
  );
}

/** @type {(key: string, product: Product) => {row: HTMLElement, setQuantity: (quantity: number) => void}} */
function makeRow(key, product) {
  const row = fromTemplate("cart-line");
  // Each row has the same controls, so their names say which row.
  for (const control of all("[aria-label]", row)) control.ariaLabel += `: ${product.name}`;
  if (product.picture) {
    const picture = Object.assign(new Image(), { src: fileLink(product.picture), alt: "" });
    maybe('[data-slot="picture"]', row)?.append(picture);
  }
  const tick = findInput("[data-tick]", row);
  tick.onchange = () => changeLine(key, { ticked: tick.checked });
  onClick(row, "[data-remove]", () => removeLine(key));
  onClick(row, "[data-edit]", () => editLine(key, product, maybe("img", row)));
  onSwipe(row, "x", {
    drag: (distance) => row.style.setProperty("--drag", `${distance}px`),
    done: () => removeLine(key),
  });
  return { row, setQuantity: bindStepper(row, product, (quantity) => changeLine(key, { quantity }), toast) };
}

/**
 * Updates rows in place, so that focus stays on the button that was just pressed.
 * @param {{line: CartLine, quote: Quote}[]} entries
 */
export function showRows(entries) {
  const list = find("[data-cart-lines]");
  const keys = entries.map(({ line }) => lineKey(line));
  for (const [key, { row }] of cartRows) {
    if (!keys.includes(key) && cartRows.delete(key)) row.remove();
  }
  entries.forEach(({ line, quote: { product, details, amount, problem } }, index) => {
    if (!product) return;
    const entry = cartRows.get(keys[index]) ?? makeRow(keys[index], product);
    const { row } = entry;
    cartRows.set(keys[index], entry);
    fill(row, { name: product.name, details: details.join(", "), note: line.note, problem });
    fill(row, { amount: problem ? "" : format(amount) });
    Object.assign(findInput("[data-tick]", row), { checked: line.ticked && !problem, disabled: problem !== "" });
    row.toggleAttribute("data-left-out", !line.ticked || problem !== "");
    show("[data-edit]", !product.soldOut, row);
    entry.setQuantity(line.quantity);
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
}

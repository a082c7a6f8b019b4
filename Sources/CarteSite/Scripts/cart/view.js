import { find, fromTemplate, onClick, show } from "../core/dom.js";
import { catalog, say } from "../core/table.js";
import { quote } from "../rules/quote.js";
import { review } from "./review.js";
import { showRows } from "./rows.js";
import { changeCart, readCart, savedCart, watchCart } from "./store.js";

/** @type {(texts: string[], canDismiss: boolean) => HTMLElement[]} */
const noticesFor = (texts, canDismiss) =>
  texts.map((text) => {
    const notice = fromTemplate("notice", { text });
    notice.dataset.notice = text;
    show("[data-dismiss]", canDismiss, notice);
    return notice;
  });

/** @type {(dismissible: string[], lasting: string[]) => void} */
function showNotices(dismissible, lasting) {
  const list = find("[data-notices]");
  const texts = JSON.stringify([dismissible, lasting]);
  // A screen reader would read them all out again.
  if (list.dataset.notices === texts) return;
  list.dataset.notices = texts;
  list.replaceChildren(...noticesFor(dismissible, true), ...noticesFor(lasting, false));
}

/**
 * Shows the cart, priced from today's menu, now and after each change.
 * @param {(ordered: CartLine[]) => void} shown Gets the ticked lines that can be ordered.
 */
export function startCartView(shown) {
  const render = () => {
    const cart = readCart();
    const before = JSON.stringify(cart);
    review(cart);
    if (JSON.stringify(cart) !== before) return changeCart(review);

    const entries = cart.lines.map((line) => ({ line, quote: quote(line, catalog) }));
    const isFleeting = savedCart.isForThisTabOnly() && entries.length > 0;
    showNotices(
      cart.notices,
      isFleeting ? [say("This browser won't save your cart, so it lasts only in this tab.")] : [],
    );
    showRows(entries);
    show("[data-cart-empty]", !entries.length);
    show("[data-cart-filled]", entries.length);
    shown(entries.filter(({ line, quote }) => line.ticked && !quote.problem).map(({ line }) => line));
  };
  watchCart(() => {
    const ids = readCart().lines.map(({ item }) => item);
    if (ids.every(catalog.product)) return render();
    // A piece that failed to load must not pass for items that left the menu.
    catalog
      .load(ids)
      .then(render, () => showNotices([], [say("The prices could not be loaded. Check your connection.")]));
  });
  onClick(find("[data-notices]"), "[data-dismiss]", (button) => {
    const text = button.closest("[data-notice]")?.getAttribute("data-notice");
    changeCart((cart) => Object.assign(cart, { notices: cart.notices.filter((other) => other !== text) }));
  });
}

import { stored } from "../core/storage.js";
import { isWish } from "../rules/quote.js";

const CART_VERSION = 1;
export const MOST_LINES = 200;

export const savedCart = stored("cart");
/** @type {(() => void)[]} */
const cartWatchers = [];

/**
 * Always from storage, since another tab may have changed it. Whatever there is unusable is passed over.
 * @returns {Cart}
 */
export function readCart() {
  const saved = savedCart.read();
  /** @type {(value: unknown) => any[]} */
  const listed = (value) => (saved?.version === CART_VERSION && Array.isArray(value) ? value : []);
  return {
    lines: listed(saved?.lines)
      .slice(0, MOST_LINES)
      .flatMap((line) => {
        const kept = {
          ticked: line?.ticked !== false,
          seen: { ...line?.seen, name: String(line?.seen?.name ?? line?.item) },
        };
        return isWish(line) ? [{ ...line, ...kept }] : [];
      }),
    notices: listed(saved?.notices).map(String),
  };
}

/**
 * @template T
 * @param {(cart: Cart) => T} change
 * @returns {T}
 */
export function changeCart(change) {
  const cart = readCart();
  const result = change(cart);
  savedCart.write({ version: CART_VERSION, ...cart });
  for (const watcher of cartWatchers) watcher();
  return result;
}

/**
 * Calls back now, and after each change in this tab or another.
 * @param {() => void} watcher
 */
export function watchCart(watcher) {
  cartWatchers.push(watcher);
  addEventListener("storage", ({ key }) => (key === savedCart.key || key === null) && watcher());
  addEventListener("pageshow", ({ persisted }) => persisted && watcher());
  watcher();
}

/**
 * Lines are the same only when item, choices and note all are.
 * @type {(wish: Wish) => string}
 */
export const lineKey = ({ item, choices, note }) =>
  JSON.stringify([item, choices.filter(([, ids]) => ids.length), note]);

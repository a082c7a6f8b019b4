import { all, fill } from "../core/dom.js";
import { catalog, format } from "../core/table.js";
import { quote } from "../rules/quote.js";
import { readCart, watchCart } from "./store.js";

/** Keeps the count and subtotal on every cart button true. */
export function showCartCount() {
  watchCart(async () => {
    const { lines } = readCart();
    const count = lines.reduce((sum, line) => sum + line.quantity, 0);
    for (const badge of all("[data-cart-count]")) badge.textContent = count ? String(count) : "";
    for (const button of all("[data-cart]")) button.toggleAttribute("data-filled", count > 0);

    const isLoaded = await catalog.load(lines.map(({ item }) => item)).then(
      () => true,
      () => false,
    );
    const quotes = lines.filter(({ ticked }) => ticked).map((line) => quote(line, catalog));
    const subtotal = quotes.reduce((sum, { amount, problem }) => sum + (problem ? 0 : amount), 0);
    for (const button of all("[data-cart]")) fill(button, { "cart-subtotal": isLoaded ? format(subtotal) : "" });
  });
}

// The cart beside the menu. Only a wide screen loads this, so that a phone pays nothing for it.
import { features } from "../core/features.js";
import { all, maybe } from "../core/page/dom.js";
import { modeOf } from "../core/page/mode.js";
import { priceLine } from "../core/rules/lines.js";
import { showMeals } from "../customer/cart/meals.js";
import { cartRows, orderedLines } from "../customer/cart/rows.js";

/**
 * Takes the template for a row and its styles from the cart's own page, so that a theme has each once.
 * @type {(app: App, panel: HTMLElement) => Promise<void>}
 */
async function borrowFromCartPage({ catalog, site }, panel) {
  const address = new URL(site.page(`${catalog.shop.folder}cart/`), location.href);
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const template = maybe('template[data-template="cart-line"]', page);
  if (!template) throw new Error("The cart's page has no template for a line");
  panel.append(template);

  const present = /** @type {HTMLLinkElement[]} */ (all('link[rel="stylesheet"]'));
  const wanted = all('link[rel="stylesheet"]', page).map(
    (link) => new URL(link.getAttribute("href") ?? "", address).href,
  );
  const loading = wanted
    .filter((href) => !present.some((link) => link.href === href))
    .map(
      (href) =>
        new Promise((onload) =>
          // The cart's style sheets go after the common one, and before the owner's.
          present[0].after(
            Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload }),
          ),
        ),
    );
  await Promise.all(loading);
}

features.startSideCart = (app, sheet, panel) => {
  const { catalog, store } = app;
  const showRows = cartRows(app, sheet);
  /** @type {Promise<void> | undefined} */
  let borrowed;
  const draw = async () => {
    const ids = store.cart.read().lines.map(({ item }) => item);
    if (ids.length) borrowed ??= borrowFromCartPage(app, panel);
    await Promise.all([borrowed, catalog.load(ids)]);
    const lines = store.cart.read().lines.flatMap((line) => {
      const priced = priceLine(line, catalog, modeOf(app));
      return priced.product ? [{ line, priced, product: priced.product }] : [];
    });
    showRows(lines);
    const bill = features.billOfCart?.(app, orderedLines(lines));
    if (bill) showMeals(bill, catalog);
    panel.toggleAttribute("data-filled", lines.length > 0);
  };
  // If the rows can't be loaded, the panel still shows the bar that leads to the cart.
  const redraw = () => draw().catch(() => panel.toggleAttribute("data-filled", true));
  store.cart.watch(redraw);
  app.menuWatchers.push(redraw);
  redraw();
};

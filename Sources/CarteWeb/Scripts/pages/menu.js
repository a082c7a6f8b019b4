import { startSheet } from "../core/choosing/sheet.js";
import { features } from "../core/features.js";
import { find, maybe } from "../core/page/dom.js";
import { startPage } from "../customer/cart/start.js";
import { startCards } from "../customer/menu/cards.js";
import { showOpening } from "../customer/menu/opening.js";
import { refreshOnPull } from "../customer/menu/pulling.js";
import { startSearch } from "../customer/menu/search.js";
import { startTabs } from "../customer/menu/tabs.js";

const app = startPage();
const menu = find("[data-menu]");
showOpening(app);
const sheet = startSheet(app.catalog);
startCards(app, sheet, menu);
startSearch(app, menu, startTabs(menu));
refreshOnPull();
for (const start of features.onReady) start(app, sheet);

const side = maybe("[data-side-cart]");
const watcher = new ResizeObserver(() => {
  if (!side?.offsetWidth) return;
  watcher.disconnect();
  const src = document.head.querySelector('[name="side-cart"]')?.getAttribute("content") ?? "";
  const onload = () => features.startSideCart?.(app, sheet, side);
  document.head.append(Object.assign(document.createElement("script"), { src, onload }));
});
if (side) watcher.observe(side);
app.freshness.keepChecking();

import { startSheet } from "../core/choosing/sheet.js";
import { features } from "../core/features.js";
import { find, maybe } from "../core/page/dom.js";
import { leadToMenu } from "../core/page/front.js";
import { startPage } from "../customer/cart/start.js";
import { startCards } from "../customer/menu/cards.js";
import { showOpening } from "../customer/menu/opening.js";

const app = startPage();
leadToMenu(app);
addEventListener("hashchange", () => leadToMenu(app));
showOpening(app);
// A theme's front page need not have a sheet.
if (maybe("[data-sheet]")) {
  const sheet = startSheet(app.catalog);
  startCards(app, sheet, find("[data-home]"));
  for (const start of features.onReady) start(app, sheet);
}

import { startSheet } from "../core/choosing/sheet.js";
import { features } from "../core/features.js";
import { find } from "../core/page/dom.js";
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
app.freshness.keepChecking();

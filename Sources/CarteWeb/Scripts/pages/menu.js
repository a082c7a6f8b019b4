import { startSheet } from "../choosing/sheet.js";
import { startCards } from "../menu/cards.js";
import { showOpening } from "../menu/opening.js";
import { startSearch } from "../menu/search.js";
import { startTabs } from "../menu/tabs.js";
import { startWelcome } from "../menu/welcome.js";
import { find } from "../page/dom.js";
import { startPage } from "../page/start.js";

const app = startPage();
const menu = find("[data-menu]");
showOpening(app);
startCards(app, startSheet(app.catalog), menu);
startSearch(app, menu, startTabs(menu));
startWelcome(app);
app.freshness.keepChecking();

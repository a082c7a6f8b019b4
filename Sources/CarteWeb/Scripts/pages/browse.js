// Every page of a menu that takes no orders.
import { showOpening } from "../menu/opening.js";
import { refreshOnPull } from "../menu/pulling.js";
import { startSearch } from "../menu/search.js";
import { startTabs } from "../menu/tabs.js";
import { maybe, onClick } from "../page/dom.js";
import { leadToMenu } from "../page/front.js";
import { keepForOffline } from "../page/offline.js";
import { openPage } from "../page/open.js";

const app = openPage();
const menu = maybe("[data-menu]");
keepForOffline(app);
onClick(document.body, "[data-print]", () => print());
if (maybe("[data-home]")) leadToMenu(app);
showOpening(app);
if (menu) {
  startSearch(app, menu, startTabs(menu));
  refreshOnPull();
}
if (maybe("[data-freshness]")) app.freshness.keepChecking();

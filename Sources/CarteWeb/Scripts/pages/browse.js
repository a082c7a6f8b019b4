// Every page of a menu that takes no orders.
import { showOpening } from "../menu/opening.js";
import { startSearch } from "../menu/search.js";
import { startTabs } from "../menu/tabs.js";
import { startWelcome } from "../menu/welcome.js";
import { maybe, onClick } from "../page/dom.js";
import { keepForOffline } from "../page/offline.js";
import { openPage } from "../page/open.js";

const app = openPage();
const menu = maybe("[data-menu]");
keepForOffline(app);
onClick(document.body, "[data-print]", () => print());
if (menu) {
  showOpening(app);
  startSearch(app, menu, startTabs(menu));
  startWelcome(app);
}
if (maybe("[data-freshness]")) app.freshness.keepChecking();

import { features } from "../../core/features.js";
import { loadPrices } from "../../core/page/prices.js";
import { startPrinting } from "../../core/page/printing.js";
import { openCatalog } from "../../core/rules/catalog.js";
import { startEntry } from "../entry/start.js";
import { startActions } from "./actions.js";
import { startAlarms } from "./alarms.js";
import { startAllDay } from "./all-day-view.js";
import { startBell } from "./bell.js";
import { startCalls } from "./calls-view.js";
import { startClosing } from "./closing-view.js";
import { startConnection } from "./connection.js";
import { openDesk } from "./desk.js";
import { startKeys } from "./keys-view.js";
import { startLanes } from "./lanes.js";
import { startLinks } from "./links.js";
import { openMenu, withBoardPhrases } from "./menu.js";
import { startPrinters } from "./printing-view.js";
import { openBoardStore } from "./records.js";
import { startRefusals } from "./refusals-view.js";
import { startStock } from "./stock-view.js";
import { startTables } from "./tables-view.js";
import { startViewSettings } from "./view-settings.js";
import { stayAwake } from "./wakefulness.js";

const RETRY_DELAY = 5000;

/**
 * Loads the board's phrases in the page's language. Tickets stay in the shop's own language.
 * @param {App} app
 */
async function loadWords({ site, catalog: { shop } }) {
  const file = /** @type {BoardFile} */ (await loadPrices(site, shop.folder, "kitchen"));
  return openCatalog(withBoardPhrases(shop, file), () => Promise.reject()).say;
}

/** @type {(app: App, alarm?: Kitchen["alarm"]) => Promise<void>} */
export async function startKitchen(app, alarm = startAlarms()) {
  const store = openBoardStore(app.site);
  if (store.board.isNewer() || store.keys.isNewer()) {
    const text = app.catalog.say("This was saved by a newer version of the site. Reload the page.");
    return alarm("newer", text);
  }
  const loaded = await Promise.all([loadWords(app), openMenu(app.site)]).catch(() => undefined);
  const failure = app.catalog.say("The prices could not be loaded. Check your connection.");
  alarm("prices", !loaded && failure);
  if (!loaded) return void setTimeout(() => startKitchen(app, alarm), RETRY_DELAY);

  const [say, menu] = loaded;
  const desk = openDesk(store.board, () => menu.catalog().shop);
  /** @type {Kitchen} */
  const kitchen = { app, say, store, menu, alarm, desk };
  store.device.write({ isBoard: true });
  // Without this, a browser that runs short of room may clear the keys and the day's sales.
  navigator.storage?.persist?.().catch(() => {});
  for (const start of features.onBoard) start(kitchen);
  startViewSettings(kitchen);
  const printers = startPrinters(kitchen);
  startActions(kitchen, startLanes(kitchen), printers, startEntry(kitchen));
  startTables(kitchen, printers);
  startCalls(kitchen);
  startAllDay(kitchen);
  startRefusals(kitchen);
  startBell(kitchen);
  stayAwake(kitchen);
  startStock(kitchen);
  startClosing(kitchen);
  startPrinting(app);
  startKeys(kitchen);
  startConnection(kitchen);
  startLinks(kitchen);
}

import { features } from "../core/features.js";
import { all, maybe } from "../core/page/dom.js";
import { keepForOffline } from "../core/page/offline.js";
import { openPage } from "../core/page/open.js";
import { showOpening } from "../customer/menu/opening.js";
import { startScreen } from "../paper/screen.js";

/** Milliseconds between checks. A screen shares the relay's limits with the shop's guests. */
const CHECK_INTERVAL = 60_000;

// If the network fails in the middle of a reload, the prices are missing and `openPage` throws.
const retry = setTimeout(() => location.reload(), CHECK_INTERVAL);
const app = openPage();
clearTimeout(retry);
const screen = maybe("[data-screen]");
const ids = all("[data-card]").map(({ dataset }) => dataset.card ?? "");
keepForOffline(app);
showOpening(app);
for (const start of features.onReady) start(app);

/** Each of these may fail for hours, and the screen then goes on with what it has. */
function check() {
  app.freshness.check();
  app.notices?.check();
  app.catalog.load(ids).catch(() => {});
}

/** @type {WakeLockSentinel | undefined} */
let lock;
async function stayAwake() {
  if (!lock || lock.released)
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
}

if (screen) startScreen(app, screen);
for (const task of [check, stayAwake]) {
  task();
  setInterval(task, CHECK_INTERVAL);
}

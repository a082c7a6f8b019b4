// What the board has said of a pause, a wait and sold-out dishes, on the pages that take orders.

import { features } from "../core/features.js";
import { all, fill, maybe, show } from "../core/page/dom.js";
import { modeOf } from "../core/page/mode.js";
import { openBrowserStore } from "../core/page/shelves.js";
import { trueNow } from "../core/relay/clock.js";
import * as noticeRules from "../core/relay/notices.js";
import { poll } from "../core/relay/ntfy.js";
import { assembler } from "../core/relay/parts.js";
import { topicOf } from "../core/relay/public-key.js";
import { verifiedPart } from "../core/relay/signed.js";
import { isFor } from "../core/rules/lines.js";
import { draftOrder } from "../core/state/kept-orders.js";
import { discard, listOf } from "../core/state/records.js";

/** @import { RecordKind } from "../core/state/records.js" */

/** How long an order waits to hear from the relay, in milliseconds. */
const POLL_TIMEOUT = 3000;
/** How often a paused shop is asked again. Guests on one network share the relay's limits. */
const PAUSE_CHECK = 120_000;

/** The notices that the relay last had, with the key that signed them. */
const HEARD = {
  /** @type {RecordKind<{key: string, notices: KitchenNotice[]}>} */
  notices: {
    lifetime: "device",
    migrations: [discard],
    parse: ({ key, notices }) => ({
      key: String(key),
      notices: listOf(notices).filter((notice) => notice?.settings instanceof Object),
    }),
  },
};

/**
 * Fetches the kitchen's settings. If the relay refuses or doesn't answer, the stored notices apply
 * until they expire.
 * @type {(shop: Shop, heard: StoreOf<typeof HEARD>["notices"]) => Promise<NoticeSettings>}
 */
async function fetchSettings({ kitchen }, heard) {
  const { relay = "", key = "" } = kitchen ?? {};
  const events = await poll(relay, await topicOf(key, "notices"), "all", POLL_TIMEOUT);
  const earlier = heard.read();
  let notices = earlier.key === key ? earlier.notices : [];
  if (typeof events !== "string") {
    const parts = await Promise.all(events.map((event) => verifiedPart(event, key)));
    notices = parts.map(assembler()).filter(Boolean);
    if (notices.length || earlier.notices.length) heard.write({ key, notices });
  }
  return noticeRules.settingsInForce(notices, trueNow());
}

/** @type {(settings: NoticeSettings, catalog: Catalog) => string} */
function noticeText(settings, { say }) {
  if (noticeRules.settingIn(settings, "pause")) return say("We are not taking orders right now.");
  const count = noticeRules.settingIn(settings, "wait");
  return count ? say("We are busy. Orders take about {count} minutes longer.", { count }) : "";
}

/** @type {(store: Store) => string[]} */
function promisedDishes(store) {
  const draft = draftOrder(store);
  return draft?.answer?.state === "accepted" ? draft.order.lines.map(({ item }) => item) : [];
}

/** @param {App} app */
async function showStock(app) {
  const { catalog } = app;
  const cards = all("[data-card]");
  await catalog.load(cards.map(({ dataset }) => dataset.card ?? "")).catch(() => {});
  for (const card of cards) {
    const product = catalog.product(card.dataset.card ?? "", modeOf(app));
    if (!product) continue;
    card.toggleAttribute("data-sold-out", product.soldOut === true);
    fill(card, { stock: product.soldOut ? catalog.say("Sold out") : "" });
    show("[data-add]", !product.soldOut && isFor(product, modeOf(app)), card);
  }
}

/**
 * Keeps the page's catalogue up to date with the kitchen's notices.
 * @param {App} app
 */
export function startNotices(app) {
  const { catalog } = app;
  const published = { ...catalog, shop: { ...catalog.shop } };
  /** @type {NoticeSettings} */
  let known = {};
  let latestAsk = 0;
  const stored = openBrowserStore(app.site, HEARD).notices;

  /** @returns {Promise<boolean>} Whether anything has changed. */
  async function check() {
    latestAsk += 1;
    const ask = latestAsk;
    const heard = await fetchSettings(catalog.shop, stored).catch(() => ({}));
    const settings = noticeRules.withDishesInStock(heard, promisedDishes(app.store));
    if (ask < latestAsk || noticeRules.effectOf(settings) === noticeRules.effectOf(known))
      return false;
    known = settings;
    const { shop, product } = noticeRules.catalogUnder(published, settings);
    // The catalogue is changed in place, since every part of the page holds this one object.
    catalog.product = product;
    catalog.shop.ordering = shop.ordering;
    const text = published.shop.ordering.paused ? "" : noticeText(settings, catalog);
    fill(document.body, { "kitchen-notice": text });
    if (maybe("[data-card]")) showStock(app);
    for (const watcher of app.menuWatchers) watcher();
    return true;
  }

  requestAnimationFrame(() => setTimeout(check));
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(
    () => !document.hidden && noticeRules.settingIn(known, "pause") && check(),
    PAUSE_CHECK,
  );
  return {
    check,
    settings: () => known,
    isPaused: () => noticeRules.settingIn(known, "pause") > 0,
  };
}

features.onStart.push((app) => {
  app.notices = startNotices(app);
});

import { features } from "../features.js";
import { all, fill, maybe, onClick } from "./dom.js";
import { loadPrices } from "./prices.js";

/** How many milliseconds an order waits to hear whether its prices are current. */
const PATIENCE = 4000;

/** @typedef {"fresh" | "stale" | "unknown"} Freshness */

/** Reloads the page once no sheet is open and no order is being sent. */
function reloadWhenIdle() {
  if (maybe('dialog[open][data-sheet], [aria-busy="true"]')) setTimeout(reloadWhenIdle, 500);
  else location.reload();
}

/**
 * Says when the menu was last checked, which matters only where it may be out of date.
 * @type {(isFresh: boolean, checked: number, catalog: Catalog) => void}
 */
function showFreshness(isFresh, checked, { shop, say }) {
  let text = say("The menu could not be checked for changes");
  if (checked) {
    const time = new Date(checked).toLocaleString(shop.language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    text = say("This menu may be out of date. Last checked {time}", { time });
  }
  for (const element of all("[data-freshness]")) {
    fill(element, { checked: isFresh ? "" : text }).dataset.freshness = isFresh ? "fresh" : "stale";
  }
}

/**
 * Finds out whether the published prices are still those that the page shows.
 * @param {Pick<App, "catalog" | "store" | "site">} app
 */
export function freshnessOf({ catalog, store, site }) {
  /**
   * Checks the prices, and reloads a stale page. Unless the customer asked, it reloads only once
   * for each revision, because a host may keep serving the old page.
   * @param {boolean} [isAsked] Whether the customer is waiting for the answer.
   * @returns {Promise<Freshness>}
   */
  async function check(isAsked = false) {
    const published = await loadPrices(site, catalog.shop.folder, "revision", Math.random()).catch(
      () => "",
    );
    const isFresh =
      (await features.stampedPage?.isCurrent(published)) ??
      published === document.documentElement.dataset.revision;
    if (isFresh) {
      store.checked.write({ text: String(Date.now()) });
      store.reloaded.erase();
    } else if (published && (isAsked || store.reloaded.read().text !== published)) {
      store.reloaded.write({ text: String(published) });
      reloadWhenIdle();
    }
    showFreshness(isFresh, Number(store.checked.read().text), catalog);
    if (isFresh) return "fresh";
    return published ? "stale" : "unknown";
  }

  return {
    /**
     * Checks the prices with a timeout, since on a poor network an order can still go by text
     * message.
     * @type {(isAsked?: boolean) => Promise<Freshness>}
     */
    check: (isAsked) =>
      Promise.race([
        check(isAsked),
        new Promise((resolve) => setTimeout(resolve, PATIENCE, "unknown")),
      ]),

    /** Checks now, and whenever the customer comes back to the page. */
    keepChecking() {
      check();
      document.addEventListener("visibilitychange", () => document.hidden || check());
      addEventListener("pageshow", (event) => event.persisted && check());
      addEventListener("online", () => check());
      onClick(document.body, "[data-refresh]", () => check(true));
    },
  };
}

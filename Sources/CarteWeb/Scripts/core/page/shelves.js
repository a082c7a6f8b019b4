import { openStore } from "../state/store.js";

/** @import { RecordKind } from "../state/records.js" */
/** @import { Shelf, Shelves } from "../state/store.js" */

/**
 * Wraps one kind of web storage. Even reading `window.localStorage` throws where storage is
 * blocked, so that is put off until each call.
 * @type {(kind: "localStorage" | "sessionStorage") => Shelf}
 */
const storageShelf = (kind) => ({
  getItem: (key) => window[kind].getItem(key),
  setItem: (key, text) => window[kind].setItem(key, text),
  removeItem: (key) => window[kind].removeItem(key),
});

/** @returns {Record<string, string>} */
function tabEntries() {
  try {
    return { ...JSON.parse(window.name || "{}").carte };
  } catch {
    return {};
  }
}

/** @type {(key: string, text: string | undefined) => void} */
function setTabEntry(key, text) {
  window.name = JSON.stringify({ carte: { ...tabEntries(), [key]: text } });
}

/** @returns {Shelves} */
const browserShelves = () => ({
  device: storageShelf("localStorage"),
  visit: storageShelf("sessionStorage"),
  tab: {
    getItem: (key) => tabEntries()[key] ?? null,
    setItem: setTabEntry,
    removeItem(key) {
      if (key in tabEntries()) setTabEntry(key, undefined);
    },
  },
});

/**
 * Opens a store in this browser. Its watchers are also told of changes made in other tabs.
 * @template {Record<string, RecordKind<any>>} Kinds
 * @param {App["site"]} site
 * @param {Kinds} kinds
 * @returns {StoreOf<Kinds>}
 */
export function openBrowserStore(site, kinds) {
  const store = openStore(`carte:${new URL(site.root).pathname}:`, browserShelves(), kinds);
  addEventListener("storage", ({ key }) => store.noticeChange(key));
  addEventListener("pageshow", ({ persisted }) => persisted && store.noticeChange(null));
  return store;
}

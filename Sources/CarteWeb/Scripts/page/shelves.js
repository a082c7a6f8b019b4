/** @import { Shelf, Shelves } from "../state/store.js" */

/**
 * Even naming a storage throws where it is blocked, so that is left until it is used.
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
    return { ...JSON.parse(window.name).carte };
  } catch {
    return {};
  }
}

/** @type {(key: string, text: string | undefined) => void} */
function setTabEntry(key, text) {
  window.name = JSON.stringify({ carte: { ...tabEntries(), [key]: text } });
}

/** @returns {Shelves} */
export const browserShelves = () => ({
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

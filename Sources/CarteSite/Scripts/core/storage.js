import { siteRoot } from "./links.js";

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Shelf */

// Several shops can share a host, so each keeps to the keys under its own folder.
const keyPrefix = `carte:${new URL(siteRoot).pathname}:`;

/** @returns {Record<string, string>} */
function tabEntries() {
  try {
    return { ...JSON.parse(window.name).carte };
  } catch {
    return {};
  }
}

/**
 * A tab's name lasts from page to page even where storage is blocked.
 * @type {Shelf}
 */
const tabShelf = {
  getItem: (key) => tabEntries()[key] ?? null,
  setItem(key, value) {
    window.name = JSON.stringify({ carte: { ...tabEntries(), [key]: value } });
  },
  removeItem(key) {
    if (key in tabEntries()) window.name = JSON.stringify({ carte: { ...tabEntries(), [key]: undefined } });
  },
};

/**
 * Gives nothing where the browser refuses.
 * @template T
 * @param {() => T} action
 * @returns {T | undefined}
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * One named value, kept as JSON. What the browser won't store is kept for this tab instead.
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} [kind]
 */
export function stored(name, kind = "localStorage") {
  const key = keyPrefix + name;
  return {
    key,
    /** @returns {any} */
    read: () => attempt(() => JSON.parse(tabShelf.getItem(key) ?? window[kind].getItem(key) ?? "")),
    /** @param {unknown} value */
    write(value) {
      try {
        window[kind].setItem(key, JSON.stringify(value));
        tabShelf.removeItem(key);
      } catch {
        tabShelf.setItem(key, JSON.stringify(value));
      }
    },
    isForThisTabOnly: () => tabShelf.getItem(key) !== null,
    erase() {
      tabShelf.removeItem(key);
      attempt(() => window[kind].removeItem(key));
    },
  };
}

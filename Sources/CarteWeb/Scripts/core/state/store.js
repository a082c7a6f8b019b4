import { RECORDS } from "./records.js";

/** @import { RecordKind } from "./records.js" */

/**
 * @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Shelf A place to keep texts. Any
 *   of its methods may throw.
 */

/**
 * @typedef {object} Shelves
 * @property {Shelf} device
 * @property {Shelf} visit
 * @property {Shelf} tab Lasts from page to page where all storage is blocked, but other sites can
 *   read it.
 */

/**
 * Runs an action on storage, and returns undefined if the browser refuses it.
 * @type {<Result>(action: () => Result) => Result | undefined}
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @returns {Shelf} */
export function memoryShelf() {
  const texts = new Map();
  return {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => void texts.set(key, text),
    removeItem: (key) => void texts.delete(key),
  };
}

/**
 * @template Value
 * @param {string} key
 * @param {RecordKind<Value>} kind
 * @param {Shelf[]} shelves The preferred shelf, followed by its fallbacks.
 * @param {(() => void)[]} watchers
 * @returns {Stored<Value>}
 */
function openRecord(key, { migrations, parse }, shelves, watchers) {
  // A copy on a later shelf is there only because an earlier one refused it, and so is the newer.
  const holder = () => shelves.filter((shelf) => attempt(() => shelf.getItem(key))).pop();
  const saved = () => attempt(() => JSON.parse(holder()?.getItem(key) ?? "null")) ?? undefined;
  /** @param {any} value */
  const versionOf = (value) => (Number.isInteger(value?.version) ? Math.max(value.version, 0) : 0);
  /**
   * Removes the record from every shelf but one.
   * @param {Shelf} [kept]
   */
  const settle = (kept) => {
    for (const shelf of shelves) if (shelf !== kept) attempt(() => shelf.removeItem(key));
  };
  const tell = () => {
    for (const watcher of watchers) watcher();
  };

  /** @type {Stored<Value>} */
  const record = {
    isNewer: () => versionOf(saved()) > migrations.length,
    isFleeting: () => ![undefined, shelves[0]].includes(holder()),
    read() {
      const value = saved();
      if (value === undefined || versionOf(value) > migrations.length) return parse({});
      return parse(
        migrations.slice(versionOf(value)).reduce((older, migrate) => migrate(older), value),
      );
    },
    write(value) {
      if (record.isNewer()) return;
      const text = JSON.stringify({ ...value, version: migrations.length });
      const kept = shelves.find((shelf) => attempt(() => shelf.setItem(key, text) ?? true));
      if (kept === shelves[0]) settle(kept);
      tell();
    },
    update: (change) => record.write(change(record.read())),
    erase() {
      settle();
      tell();
    },
    watch: (watcher) => void watchers.push(watcher),
  };
  return record;
}

/**
 * Opens the records that the site keeps in a browser.
 * @template {Record<string, RecordKind<any>>} [Kinds=typeof RECORDS]
 * @param {string} prefix Several shops can share a host, so each keeps to its own keys.
 * @param {Shelves} shelves
 * @param {Kinds} [kinds] The kinds of record. The default is the customer's `RECORDS`.
 * @returns {StoreOf<Kinds>}
 */
export function openStore(prefix, shelves, kinds) {
  const memory = memoryShelf();
  /** @type {Map<string, (() => void)[]>} */
  const watchers = new Map();
  const records = Object.entries(kinds ?? RECORDS).map(([name, untyped]) => {
    const kind = /** @type {RecordKind<any>} */ (untyped);
    const key = prefix + name;
    const fallbacks = kind.isPersonal ? [shelves.visit, memory] : [shelves.tab];
    // The first release also kept personal records on the tab's shelf, which other sites can read.
    // Any that are found there move into memory.
    const exposed = kind.isPersonal && shelves.tab.getItem(key);
    if (exposed) {
      memory.setItem(key, exposed);
      shelves.tab.removeItem(key);
    }
    /** @type {(() => void)[]} */
    const own = [];
    watchers.set(key, own);
    return [name, openRecord(key, kind, [shelves[kind.lifetime], ...fallbacks], own)];
  });
  return {
    ...Object.fromEntries(records),
    /** @param {string | null} key */
    noticeChange(key) {
      for (const [watched, list] of watchers) {
        if (key === null || key === watched) for (const watcher of list) watcher();
      }
    },
  };
}

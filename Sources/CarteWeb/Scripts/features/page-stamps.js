// Pages that a site has many of, such as items' pages, don't name the revision of all prices.
// Otherwise each changed price would rewrite them all. Each has a stamp of only what it shows, and
// asks the host for the revision.
import { features } from "../core/features.js";
import { loadPrices } from "../core/page/prices.js";

/**
 * Whether the host's copy of this page has the same stamp. On a disk, no cache can have kept an old one.
 * @type {(stamp: string) => Promise<boolean>}
 */
async function isAsPublished(stamp) {
  if (location.protocol === "file:") return true;
  const response = await fetch(location.pathname, { cache: "no-cache" });
  return (await response.text()).includes(`data-stamp="${stamp}"`);
}

/** @type {(app: App, stamp: string) => {revision: () => Promise<any>, isCurrent: (published: unknown) => Promise<boolean>}} */
export function stampedPage({ site, catalog }, stamp) {
  /** @type {Promise<unknown> | undefined} */
  let asked;
  /** @type {unknown} */
  let confirmed;
  return {
    /** The revision under which to load further prices. */
    revision() {
      asked ??= loadPrices(site, catalog.shop.folder, "revision", Math.random()).catch(() => stamp);
      return asked;
    },
    /** Whether the page holds the prices of the revision that is published now. */
    async isCurrent(published) {
      if (published && !confirmed && (await isAsPublished(stamp).catch(() => true)))
        confirmed = published;
      return published === confirmed;
    },
  };
}

features.onStart.push((app) => {
  const { stamp } = document.documentElement.dataset;
  if (stamp) features.stampedPage = stampedPage(app, stamp);
});

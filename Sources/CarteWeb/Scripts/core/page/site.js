import { all } from "./dom.js";

/**
 * The addresses of the site that this page is part of.
 * @param {string} pageAddress
 * @param {string} wayToRoot The relative path to the top of the site, such as `../../`.
 */
export function siteAt(pageAddress, wayToRoot) {
  const root = new URL(wayToRoot || ".", pageAddress).href;
  // Links name `index.html` so that they work anywhere. This page's own address shows whether the
  // host also serves a folder without that name.
  const servesFolders = new URL(pageAddress).pathname.endsWith("/");
  return {
    root,
    servesFolders,
    /** @param {string} path A page's folder, such as `cart/`. */
    page: (path) => root + path + (servesFolders ? "" : "index.html"),
    /** @param {string} path */
    file: (path) => root + path.split("/").map(encodeURIComponent).join("/"),
  };
}

/** Takes `index.html` out of the page's links. */
export function tidyLinks() {
  for (const link of all('a[href*="index.html"]:not([href*="//"])')) {
    link.setAttribute(
      "href",
      link.getAttribute("href")?.replace(/(^|\/)index\.html(?=$|[?#])/, "$1") || "./",
    );
  }
}

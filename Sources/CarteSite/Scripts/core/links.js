import { all } from "./dom.js";

export const siteRoot = new URL(document.documentElement.dataset.root || ".", location.href).href;

// Links name `index.html` so that they work anywhere. This page's own address shows whether folders do too.
const servesFolders = location.pathname.endsWith("/");

/** @type {(path: string) => string} */
export const pageLink = (path) => siteRoot + path + (servesFolders ? "" : "index.html");

/** @type {(path: string) => string} */
export const fileLink = (path) => siteRoot + path.split("/").map(encodeURIComponent).join("/");

export function tidyLinks() {
  if (!servesFolders) return;
  for (const link of all('a[href*="index.html"]:not([href*="//"])')) {
    link.setAttribute("href", link.getAttribute("href")?.replace(/(^|\/)index\.html(?=$|[?#])/, "$1") || "./");
  }
}

/** An order's page is nothing without its fragment. */
export function keepPlaceAcrossLanguages() {
  for (const link of /** @type {HTMLAnchorElement[]} */ (all("a[hreflang]"))) {
    link.addEventListener("click", () => Object.assign(link, { hash: location.hash }));
  }
}

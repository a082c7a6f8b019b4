/**
 * Redirects from the front page to the menu when the address names a table or a category. Such
 * links point at the top of the site, which is the menu only in a shop without a front page.
 * @param {App} app
 */
export function leadToMenu({ catalog, site }) {
  const { search, hash } = location;
  const isAtTable = new URLSearchParams(search).has("table");
  const namesCategory = hash.length > 1 && !document.querySelector(":target");
  if (isAtTable || namesCategory)
    location.replace(site.page(`${catalog.shop.folder}menu/`) + search + hash);
}

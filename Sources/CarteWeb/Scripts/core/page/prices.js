/**
 * Loads one file of `prices/`. They are scripts because `file://` forbids `fetch`.
 * @param {App["site"]} site
 * @param {string} folder The folder of a language.
 * @param {string} name
 * @param {string | number} [query] A query string that bypasses cached copies.
 * @returns {Promise<unknown>}
 */
export function loadPrices(site, folder, name, query = document.documentElement.dataset.revision) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${site.root}${folder}prices/${name}.js?${query}`;
    script.onload = script.onerror = () => {
      script.remove();
      if (script.carte) resolve(script.carte);
      else reject(new Error(`Could not load ${script.src}`));
    };
    document.head.append(script);
  });
}

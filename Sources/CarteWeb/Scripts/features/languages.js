// Keeps a page's fragment when the language is changed, since an order's page reads the order from
// it.
import { features } from "../core/features.js";
import { all } from "../core/page/dom.js";

features.onStart.push(() => {
  for (const link of /** @type {HTMLAnchorElement[]} */ (all("a[hreflang]"))) {
    link.addEventListener("click", () => {
      link.hash = location.hash;
    });
  }
});

import { maybe, onClick } from "../core/page/dom.js";
import { openPage } from "../core/page/open.js";
import { startPage } from "../customer/cart/start.js";
import { layOutFlyer } from "../paper/flyer.js";
import { layOutLeaves } from "../paper/leaves.js";

if (maybe("[data-cart]")) startPage();
else openPage();
// WebKit may run this script before the style sheets have arrived, and nothing can be measured then.
addEventListener("load", () => {
  const [leaves, flyer] = [maybe("[data-leaves]"), maybe("[data-flyer]")];
  if (leaves) layOutLeaves(leaves);
  if (flyer) layOutFlyer(flyer);
});
onClick(document.body, "[data-print]", () => print());

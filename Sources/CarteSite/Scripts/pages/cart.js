import "./plain.js";
import { showSums, sumsOf } from "../cart/sums.js";
import { startCartView } from "../cart/view.js";
import { startSheet } from "../choosing/sheet.js";
import { keepFresh } from "../core/freshness.js";
import { catalog, shop } from "../core/table.js";
import { totalOrder } from "../rules/totals.js";

startSheet();
startCartView((ordered) =>
  showSums(document.body, sumsOf(totalOrder({ lines: ordered.map(({ quote }) => quote) }, shop.pricing), catalog)),
);
keepFresh();

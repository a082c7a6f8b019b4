import { bindItemForm } from "../core/choosing/form.js";
import { features } from "../core/features.js";
import { find, maybe } from "../core/page/dom.js";
import { modeOf } from "../core/page/mode.js";
import { addToCart } from "../customer/cart/adding.js";
import { startPage } from "../customer/cart/start.js";

const app = startPage();
const form = find("form[data-item]");
const source = maybe("[data-picture] img") ?? find('[type="submit"]', form);

/** @type {Product | undefined} */
let bound;

function bind() {
  const product = app.catalog.product(form.getAttribute("data-item") ?? "", modeOf(app));
  // Binding again clears what the customer has chosen.
  if (!product || product === bound) return;
  bound = product;
  bindItemForm(form, product, app.catalog, undefined, (line) => addToCart(app, line, source));
}

bind();
app.menuWatchers.push(bind);
for (const start of features.onReady) start(app);
app.freshness.keepChecking();

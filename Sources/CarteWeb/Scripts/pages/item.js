import { addToCart } from "../cart/adding.js";
import { bindItemForm } from "../choosing/form.js";
import { find, maybe } from "../page/dom.js";
import { startPage } from "../page/start.js";

const app = startPage();
const form = find("form[data-item]");
const product = app.catalog.product(form.getAttribute("data-item") ?? "");
if (product) {
  const source = maybe("[data-picture] img") ?? find('[type="submit"]', form);
  bindItemForm(form, product, app.catalog, undefined, (line) => addToCart(app, line, source));
}
app.freshness.keepChecking();

import "./plain.js";
import { addToCart } from "../cart/adding.js";
import { bindItemForm } from "../choosing/form.js";
import { find, maybe } from "../core/dom.js";
import { keepFresh } from "../core/freshness.js";
import { catalog } from "../core/table.js";

const itemForm = find("form[data-item]");
const pageProduct = catalog.product(itemForm.getAttribute("data-item") ?? "");
if (pageProduct) {
  const source = maybe("[data-picture] img") ?? find('[type="submit"]', itemForm);
  bindItemForm(itemForm, pageProduct, undefined, (wish) => addToCart(wish, source));
}
keepFresh();

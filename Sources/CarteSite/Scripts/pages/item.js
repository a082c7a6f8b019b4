import "./plain.js";
import { addToCart } from "../cart/adding.js";
import { celebrate } from "../cart/flight.js";
import { bindItemForm } from "../choosing/form.js";
import { find, maybe } from "../core/dom.js";
import { keepFresh } from "../core/freshness.js";
import { catalog } from "../core/table.js";

const itemForm = find("form[data-item]");
const pageProduct = catalog.product(itemForm.getAttribute("data-item") ?? "");
if (pageProduct) {
  bindItemForm(itemForm, pageProduct, undefined, (wish) => {
    const problem = addToCart(wish);
    if (!problem) celebrate(pageProduct.name, maybe("[data-picture] img") ?? find('[type="submit"]', itemForm));
    return problem;
  });
}
keepFresh();

import { showCartCount } from "../cart/badge.js";
import { keepForOffline } from "./offline.js";
import { openPage } from "./open.js";
import { takeSeat } from "./seating.js";

/**
 * Every page of a shop that takes orders starts here.
 * @returns {App}
 */
export function startPage() {
  const app = openPage();
  takeSeat(app);
  showCartCount(app);
  keepForOffline(app, `${app.catalog.shop.folder}cart/`);
  return app;
}

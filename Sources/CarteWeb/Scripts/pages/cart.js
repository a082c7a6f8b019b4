import { startSheet } from "../core/choosing/sheet.js";
import { features } from "../core/features.js";
import { isWaiting } from "../core/state/history.js";
import { draftOrder } from "../core/state/kept-orders.js";
import { startPage } from "../customer/cart/start.js";
import { startCartView } from "../customer/cart/view.js";
import { startCheckout } from "../customer/checkout/form.js";
import { showOpening } from "../customer/menu/opening.js";
import { startSending } from "../customer/sending/panel.js";

const app = startPage();
const { catalog, store } = app;
const sending = startSending(app);
const checkOut = startCheckout(app, sending.send);
let isFirstView = true;
showOpening(app);
startCartView(app, startSheet(catalog), (lines) => {
  // Emptying the cart ends the draft, so that what is added next is a new order and not a change.
  if (!store.cart.read().lines.length && !store.cart.isNewer()) store.draft.erase();
  const { request } = checkOut(lines);
  const draft = isFirstView ? draftOrder(store) : undefined;
  // An order that has left the cart is the draft only because the customer wants to change it.
  const hasLeftCart = draft && features.relay?.standsUnanswered(draft);
  if (draft && !hasLeftCart && isWaiting(draft, request, catalog.shop)) sending.resume(draft);
  else if (isFirstView) {
    const followed = features.relay?.orderToShow(store);
    if (followed) sending.resume(followed);
  }
  isFirstView = false;
});
for (const start of features.onReady) start(app);
app.freshness.keepChecking();

// How an order that has gone is paid: the way that the customer picked, with its amount filled in.
import { paymentLink } from "../core/documents/pay-link.js";
import { features } from "../core/features.js";
import { all, fill, maybe, show } from "../core/page/dom.js";
import { wayOf } from "../core/rules/payment.js";

/**
 * The way to pay that is shown for an order. A customer who chose to pay on collection may still
 * use a shop's only way, unless that is Stripe. The board asks Stripe only about orders that chose
 * it, so staff would collect the money a second time.
 * @type {(order: OrderRequest, shop: Shop) => WayToPay | undefined}
 */
function wayOffered(order, shop) {
  const way = wayOf(order, shop);
  const isOpenToAll = shop.waysToPay?.length === 1 && !way?.isStripe;
  return order.paysAhead || isOpenToAll || !shop.ordering.asksForPayment ? way : undefined;
}

/**
 * What is left to pay of a changed order, for a customer who says that they paid for it before the
 * change. The page can't know that by itself.
 * @type {(view: HTMLElement, entry: PlacedOrder, catalog: Catalog) => number}
 */
function amountLeft(view, entry, catalog) {
  const { order, standingAmount = 0, answer } = entry;
  const isChanged =
    standingAmount > 0 && standingAmount !== order.quoted && answer?.keeps === undefined;
  const box = /** @type {HTMLInputElement | null} */ (maybe("[data-paid-before] input", view));
  show("[data-paid-before]", isChanged && wayOffered(order, catalog.shop), view);
  if (!box) return order.quoted;
  const amount = catalog.format(standingAmount);
  fill(view, { "paid-before": catalog.say("I have paid {amount} already", { amount }) });
  // The box is unticked for each new change, since the tick was about an earlier one.
  const about = `${order.slug}.${order.change}`;
  if (box.value !== about) Object.assign(box, { value: about, checked: false });
  box.onchange = () => features.showWayToPay?.(view, entry, catalog);
  return order.quoted - (isChanged && box.checked ? standingAmount : 0);
}

/** @type {(order: OrderRequest, isOffered: boolean, catalog: Catalog) => string} */
function closingWords({ paysAhead }, isOffered, { shop, say }) {
  if (paysAhead || shop.ordering.mustPayAhead)
    return say("If you have paid, there is nothing more to do.");
  return isOffered ? say("Or pay when you get your order.") : say("Pay when you get your order.");
}

features.showWayToPay = (view, entry, catalog) => {
  const { shop, say } = catalog;
  const { order } = entry;
  const due = { amount: amountLeft(view, entry, catalog), reference: order.reference };
  const way = due.amount > 0 ? wayOffered(order, shop) : undefined;
  const link = maybe("[data-pay]", view);
  show("[data-pay]", way?.link, view);
  if (way?.link && link) {
    link.setAttribute("href", paymentLink(way, due, shop.money));
    if (order.payWay) link.textContent = say("Pay with {service}", { service: way.name });
  }
  for (const picture of all("[data-pay-picture]", view))
    picture.hidden = picture.dataset.payPicture !== way?.id;
  fill(view, {
    "pay-later": due.amount > 0 ? closingWords(order, way !== undefined, catalog) : "",
  });
  // A phone opens a link itself. A desktop shows it as a code, for the phone that has the app.
  const isDesktop = matchMedia("(pointer: fine) and (min-width: 40rem)").matches;
  features.showPayCode?.(view, way?.bank || isDesktop ? way : undefined, due, catalog);
};

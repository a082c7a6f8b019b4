import { reminder } from "../../core/documents/calendar.js";
import { handoverOf, joinedAnswers } from "../../core/documents/ticket.js";
import { features } from "../../core/features.js";
import { all, fill, find, fromTemplate, maybe, onClick, show, slot } from "../../core/page/dom.js";
import { download } from "../../core/page/download.js";
import { showForMode } from "../../core/page/mode.js";
import { receiptView } from "../../core/page/receipt-view.js";
import { orderLink, orderPage } from "../../core/page/shop-side.js";
import { toast } from "../../core/page/toast.js";
import { trueNow } from "../../core/relay/clock.js";
import { formatWall, wallFromISO } from "../../core/rules/hours.js";
import { withOrderAgain } from "../../core/state/cart.js";
import {
  agreedOrder,
  asItStands,
  canChange,
  isCurrent,
  isPayable,
} from "../../core/state/history.js";
import { keptOrders } from "../../core/state/kept-orders.js";
import { newerVersion } from "../cart/adding.js";
import { statusLabel } from "./status.js";

/**
 * Puts an old order's lines in the cart, which then reprices them and says what changed.
 * @type {(app: App, entry: PlacedOrder, isChange: boolean) => void}
 */
function reorder({ catalog, store, site }, { order }, isChange) {
  store.cart.update((cart) => withOrderAgain(cart, order.lines, isChange, catalog));
  store.checkout.erase();
  if (isChange) store.draft.write({ text: order.reference });
  else store.draft.erase();
  location.assign(site.page(`${catalog.shop.folder}cart/`));
}

/** @type {(app: App, entry: PlacedOrder) => void} */
function remind(app, { order, instant = 0, receipt }) {
  const { shop, say } = app.catalog;
  const event = {
    id: order.slug,
    change: order.change,
    instant,
    now: trueNow(),
    title: say("Pick up order {reference} at {shop}", {
      reference: order.reference,
      shop: shop.name,
    }),
    place: shop.address ?? "",
    notes: [...receipt.lines.map(({ name }) => name), receipt.due, orderLink(app, order)].join(
      "\n",
    ),
  };
  download(`${order.reference}.ics`, "text/calendar", reminder(event));
}

/**
 * The receipt from the checkout. If the shop accepted a different total, a last row shows that
 * total.
 * @type {(entry: PlacedOrder, catalog: Catalog) => Receipt}
 */
function acceptedReceipt({ receipt, quotedText }, { say }) {
  if (!quotedText) return receipt;
  const settlement = [
    ...receipt.sums.settlement.filter(({ hook }) => hook !== "due"),
    { hook: "due", name: say("To pay, as accepted by the shop"), amount: receipt.due },
  ];
  return { ...receipt, sums: { ...receipt.sums, settlement } };
}

/** @type {(app: App, entry: PlacedOrder) => HTMLElement} */
function entryView(app, entry) {
  const { catalog } = app;
  const { order, receipt } = entry;
  const view = fromTemplate("entry", {
    title: catalog.say("Order {reference}", { reference: order.reference }),
    handover: handoverOf(agreedOrder(entry), catalog),
    status: statusLabel(entry, catalog),
    due: receipt.due,
  });
  slot("receipt", view).append(receiptView(order, acceptedReceipt(entry, catalog), catalog));
  maybe("[data-order-link]", view)?.setAttribute("href", orderPage(app, order));
  // The link holds the order as it was placed.
  show("[data-order-link]", !entry.amended, view);
  view.dataset.entry = order.reference;
  if (features.relay && entry.relay) view.dataset.orderState = features.relay.orderState(entry);
  showForMode(view, order.mode);
  show("[data-pay], [data-payment]", isPayable(entry), view);
  if (isPayable(entry)) {
    const showWay = () => features.showWayToPay?.(view, entry, catalog);
    // A long history has many codes, so a past order's is drawn only when it is unfolded.
    if (isCurrent(entry, trueNow()) || !view.matches("details")) showWay();
    else view.addEventListener("toggle", showWay);
  }
  show("[data-change]", canChange(entry, trueNow()), view);
  show("[data-remind]", order.mode === "pickup" && (entry.instant ?? 0) > trueNow(), view);
  onClick(view, "[data-again]", () => reorder(app, entry, false));
  onClick(view, "[data-change]", () => reorder(app, entry, true));
  onClick(view, "[data-remind]", () => remind(app, entry));
  return view;
}

/** @param {App} app */
function showHistory(app) {
  const { catalog, store } = app;
  const { shop } = catalog;
  const entries = keptOrders(store).sort((a, b) => b.order.placed.localeCompare(a.order.placed));
  /** @type {Map<string, HTMLElement>} */
  const months = new Map();
  const unfolded = all("[data-entry][open]").map(({ dataset }) => dataset.entry);
  for (const entry of entries) {
    const month = formatWall(wallFromISO(entry.order.placed), shop.language, {
      month: "long",
      year: "numeric",
    });
    const section = months.get(month) ?? fromTemplate("month", { month });
    months.set(month, section);
    const view = entryView(app, asItStands(entry));
    if (unfolded.includes(entry.order.reference)) view.setAttribute("open", "");
    section.append(view);
  }
  const isNewer = store.orders.isNewer();
  find("[data-history]").replaceChildren(...(isNewer ? [newerVersion(catalog)] : months.values()));

  const customer = store.customer.read();
  const answers = Object.fromEntries(
    shop.fields.map(({ id }) => [`customer-${id}`, customer[id] ?? ""]),
  );
  fill(document.body, { ...answers, "customer-address": joinedAnswers(customer, "address", shop) });
  show("[data-no-orders]", !entries.length && !isNewer);
  show("[data-customer]", entries.length || Object.values(answers).some(Boolean));
}

/** @param {App} app */
function forget({ catalog, store }) {
  /** @type {Stored<any>[]} */
  const records = [
    store.orders,
    store.customer,
    store.draft,
    store.checkout,
    store.cart,
    store.table,
  ];
  const values = records.map((record) => record.read());
  for (const record of records) record.erase();
  toast(catalog.say("Your details and orders are gone from this device"), () => {
    for (const [index, record] of records.entries()) record.write(values[index]);
  });
}

/** @param {App} app */
export function startHistory(app) {
  const draw = () => showHistory(app);
  app.store.orders.watch(draw);
  app.store.customer.watch(draw);
  app.menuWatchers.push(draw);
  onClick(document.body, "[data-forget]", () => forget(app));
  draw();
}

// The bill behind the cart bar and the side cart, in a shop with offers, charges or added tax.
import { features } from "../core/features.js";
import { modeOf } from "../core/page/mode.js";
import { billFor } from "../core/rules/bill.js";
import { wallAt, wallToISO } from "../core/rules/hours.js";
import { priceLine, timedDishes } from "../core/rules/lines.js";
import { scheduleFor, slotsFor } from "../core/rules/slots.js";

features.billOfCart = (app, lines) => {
  const { catalog, store } = app;
  const { shop } = catalog;
  const mode = modeOf(app);
  const { time, code, tip } = store.checkout.read();
  const priced = lines.map((line) => priceLine(line, catalog, mode));
  // An offer with hours depends on the handover time. Until one is chosen, this uses the first
  // slot, as the checkout does.
  const isTimed = mode !== "table" && !time && shop.offers?.some(({ serving }) => serving);
  const [first] = isTimed ? slotsFor(scheduleFor(mode, timedDishes(priced), shop), Date.now()) : [];
  const request = {
    placed: wallToISO(wallAt(Date.now(), shop.timeZone)),
    mode,
    time: time || (first ? wallToISO(first.wall) : ""),
    table: "",
    customer: store.customer.read(),
    lines,
    tipRate: shop.ordering.tips.find((rate) => rate === Number(tip)) ?? 0,
    code,
  };
  return billFor(request, catalog, priced);
};

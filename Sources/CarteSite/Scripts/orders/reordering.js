import { changeCart, lineKey } from "../cart/store.js";
import { download } from "../core/download.js";
import { pageLink } from "../core/links.js";
import { say, shop } from "../core/table.js";
import { reminder } from "./calendar.js";
import { savedChoices, savedDraft } from "./history.js";
import { orderLink } from "./shop-side.js";

/**
 * Puts an old order's lines in the cart, which then reprices them and says what changed.
 * @param {Entry} entry
 * @param {boolean} isChange Whether it keeps its reference. Other lines then stay in the cart, but unticked.
 */
export function reorder({ order }, isChange) {
  const keys = order.lines.map(lineKey);
  changeCart((cart) => {
    const others = cart.lines.filter((line) => !keys.includes(lineKey(line)));
    cart.lines = [...order.lines, ...others.map((line) => ({ ...line, ticked: line.ticked && !isChange }))];
  });
  savedChoices.erase();
  if (isChange) savedDraft.write(order.reference);
  else savedDraft.erase();
  location.assign(pageLink(`${shop.folder}cart/`));
}

/** @param {Entry} entry */
export function remind({ order, instant = 0, receipt }) {
  const title = say("Pick up order {reference} at {shop}", { reference: order.reference, shop: shop.name });
  const notes = [...receipt.lines.map(({ name }) => name), receipt.due, orderLink(order)].join("\n");
  const event = {
    id: order.slug,
    change: order.change,
    instant,
    now: Date.now(),
    title,
    place: shop.address ?? "",
    notes,
  };
  download(`${order.reference}.ics`, "text/calendar", reminder(event));
}

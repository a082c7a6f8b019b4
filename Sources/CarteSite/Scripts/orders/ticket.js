import { sumsOf } from "../cart/sums.js";
import { formatWall, wallFromISO } from "../rules/hours.js";
import { chosenIn } from "../rules/selection.js";

/**
 * Keeps a customer's words on one line, so that they can't pose as a line of the order.
 * @type {(text: string) => string}
 */
export const oneLine = (text) => text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();

/** @type {(order: Order, menu: Catalog) => string} */
export function handover({ mode, table, time }, menu) {
  if (mode === "table") return menu.say("Table {number}", { number: oneLine(table) });
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  const when = time && formatWall(wallFromISO(time), menu.shop.language, style);
  return `${mode === "pickup" ? menu.say("Pickup") : menu.say("Delivery")} ${when}`;
}

/**
 * An order as a cook reads it, for the message and the kitchen ticket.
 * @param {Order} order
 * @param {Bill} bill
 * @param {Catalog} menu
 */
export function ticketFor(order, bill, menu) {
  const { name, phone, street, city, postcode } = order.customer;
  const { reference } = order;
  const lines = order.lines.map(({ item, quantity, note }, index) => {
    const { product, selection, problem } = bill.quotes[index];
    /** @param {boolean} isPerLine */
    const answers = (isPerLine) =>
      (product?.groups ?? [])
        .map((group) => ({
          group,
          chosen: chosenIn(group, selection).filter(({ perLine }) => !!perLine === isPerLine),
        }))
        .filter(({ chosen }) => chosen.length)
        .map(({ group, chosen }) => `${group.name}: ${chosen.map((choice) => choice.name).join(", ")}`)
        .join(" · ");
    const each =
      quantity > 1 && answers(false) ? menu.say("each with {choices}", { choices: answers(false) }) : answers(false);
    const chosen = (product?.groups ?? []).flatMap((group) => chosenIn(group, selection));
    const allergens = [...new Set([product, ...chosen].flatMap((part) => part?.allergens ?? []))].join(", ");
    return {
      allergens: allergens && menu.say("Contains: {allergens}", { allergens }),
      name: oneLine(`${quantity} × ${product?.name ?? item}`),
      details: oneLine([each, answers(true)].filter(Boolean).join(" | ")),
      note: oneLine(note) && menu.say("Note: {note}", { note: oneLine(note) }),
      problem,
    };
  });
  return {
    title: order.change
      ? menu.say("CHANGE {count} to order {reference}", { count: order.change, reference })
      : menu.say("Order {reference}", { reference }),
    handover: handover(order, menu),
    contact: oneLine([name, phone].filter(Boolean).join(" · ")),
    address: oneLine([street, city, postcode].filter(Boolean).join(", ")),
    lines,
  };
}

/**
 * The message for the shop, whole and as a summary that leaves the lines to the link.
 * @param {Order} order
 * @param {Bill} bill
 * @param {Catalog} menu In the shop's own language.
 * @param {string} link
 * @returns {{title: string, whole: string, summary: string}}
 */
export function messageFor(order, bill, menu, link) {
  const { title, handover, contact, address, lines } = ticketFor(order, bill, menu);
  const sums = sumsOf(bill.totals, menu);
  const total = [{ name: menu.say("Total"), amount: sums.total }, ...sums.settlement];
  /** @param {{name: string, amount: string}[]} rows */
  const figures = (rows) => rows.map(({ name, amount }) => `${name}: ${amount}`);
  /** @param {string[][]} blocks */
  const joined = (...blocks) => blocks.map((block) => block.filter(Boolean).join("\n")).join("\n\n");
  const head = [title, handover, contact, address];
  const listed = lines.flatMap(({ name, details, note }) => [name, details && `  ${details}`, note && `  ${note}`]);
  return {
    title,
    whole: joined(head, listed, figures([...sums.adjustments, ...total]), [link]),
    summary: joined(head, figures(total), [menu.say("Open the link for the items."), link]),
  };
}

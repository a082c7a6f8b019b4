import { checksum } from "../core/checksum.js";
import { wallFromISO, wallToISO } from "../rules/hours.js";
import { isWish } from "../rules/quote.js";

// An order link's fragment is `VERSION.DATA.CHECK`. docs/ordering.md describes the data.
const LINK_VERSION = "1";
const LONGEST_FRAGMENT = 200_000;
/** @type {Mode[]} */
const MODES = ["pickup", "delivery", "table"];
export const CUSTOMER_FIELDS = /** @type {const} */ (["name", "phone", "street", "city", "postcode"]);

/** @type {(order: Order) => string} */
export function encodeOrder(order) {
  const placed = wallFromISO(order.placed);
  const data = [
    [order.reference, order.slug, order.change, placed, MODES.indexOf(order.mode)],
    [order.time ? wallFromISO(order.time) - placed : null, order.table, order.tipRate, order.quoted],
    CUSTOMER_FIELDS.map((field) => order.customer[field]),
    ...order.lines.map(({ item, quantity, note, choices }) => [
      item,
      quantity,
      note,
      ...choices.map((pair) => pair.flat().join(" ")),
    ]),
  ];
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(data)), (byte) => String.fromCharCode(byte));
  const text = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${LINK_VERSION}.${text}.${checksum(text).toString(36)}`;
}

/** @type {(text: string) => Order} */
function unpack(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const [[reference, slug, change, placed, mode], [wait, table, tipRate, quoted], details, ...lines] = JSON.parse(
    new TextDecoder("utf-8", { fatal: true }).decode(bytes),
  );
  const [name, phone, street, city, postcode] = details;
  return {
    ...{ reference, slug, change, table, tipRate, quoted },
    placed: wallToISO(placed),
    mode: MODES[mode],
    time: wait === null ? "" : wallToISO(placed + wait),
    customer: { name, phone, street, city, postcode },
    lines: lines.map((/** @type {any[]} */ [item, quantity, note, ...groups]) => ({
      ...{ item, quantity, note },
      choices: groups.map((group) => [group.split(" ")[0], group.split(" ").slice(1)]),
    })),
  };
}

/**
 * Anyone can write a link or edit storage, so nothing in either is trusted.
 * @type {(order: any) => order is Order}
 */
export const isOrder = (order) =>
  [order?.reference, order?.slug].every((id) => typeof id === "string" && /^[\w-]{1,40}$/.test(id)) &&
  [order.change, order.tipRate, order.quoted].every((number) => Number.isSafeInteger(number) && number >= 0) &&
  order.tipRate <= 100_000_000 &&
  MODES.includes(order.mode) &&
  [order.placed, order.time || order.placed].every(
    (time) => /^2\d{3}-\d\d-\d\dT\d\d:\d\d$/.test(time) && wallFromISO(time),
  ) &&
  [order.table, ...CUSTOMER_FIELDS.map((field) => order.customer?.[field])].every((text) => typeof text === "string") &&
  Array.isArray(order.lines) &&
  order.lines.length > 0 &&
  order.lines.length <= 200 &&
  order.lines.every(isWish);

/**
 * @param {string} fragment Without its `#`.
 * @returns {Order | "missing" | "newer" | "damaged"}
 */
export function decodeOrder(fragment) {
  if (!fragment) return "missing";
  // A chat app may take the full stop or bracket after a link for a part of it.
  const [version, text = "", check] = fragment.replace(/[.,;:!?)\]]{1,5}$/, "").split(".");
  if (/^\d+$/.test(version) && +version > +LINK_VERSION && check) return "newer";
  if (version !== LINK_VERSION || text.length > LONGEST_FRAGMENT || check !== checksum(text).toString(36))
    return "damaged";
  try {
    const order = unpack(text);
    return isOrder(order) ? order : "damaged";
  } catch {
    return "damaged";
  }
}

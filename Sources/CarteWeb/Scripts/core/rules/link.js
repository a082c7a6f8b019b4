import { bytesOf, fromBase64, textOf, toBase64 } from "./bytes.js";
import { checksum } from "./checksum.js";
import { wallFromISO, wallToISO } from "./hours.js";
import { isLineRequest, MOST_LINES } from "./lines.js";

// An order link's fragment is `VERSION.DATA.CHECK`, as docs/reference/formats.md describes.
// The port of `OrderLink` in Swift.
const VERSIONS = ["1", "2"];
const LONGEST_DATA = 200_000;
/** @type {Mode[]} */
const MODES = ["pickup", "delivery", "table"];

/** @type {(words: string[]) => boolean} */
const hasSpace = (words) => words.some((word) => word.includes(" "));

/**
 * Whether format 1 can hold an order. That format has no code or payment, takes each choice once,
 * and separates choices with spaces.
 * @type {(request: OrderRequest) => boolean}
 */
const fitsFormat1 = ({ code, paysAhead, lines }) =>
  !code &&
  !paysAhead &&
  lines.every(({ choices }) =>
    choices.every(([, ids]) => new Set(ids).size === ids.length && !hasSpace(ids)),
  );

/** @type {(request: OrderRequest, fields: {id: string, isNote?: true}[]) => string} */
export function encodeLink(request, fields) {
  const placed = wallFromISO(request.placed);
  const wait = request.time ? wallFromISO(request.time) - placed : null;
  const lines = request.lines.map(({ item, quantity, note, choices }) => {
    const groups = choices
      .map((pair) => pair.flat())
      .map((words) => (hasSpace(words) ? words : words.join(" ")));
    return [item, quantity, note, ...groups];
  });
  const { code = "" } = request;
  const way = request.payWay ? [request.payWay] : [];
  const laterTerms = request.paysAhead ? [code, 1, ...way] : [code].filter(Boolean);
  const answers = fields.map(({ id }) => request.customer[id] ?? "");
  // Empty notes at the end are dropped, so that an order without notes has the same link in every
  // release.
  while (fields[answers.length - 1]?.isNote && !answers[answers.length - 1]) answers.pop();
  const json = JSON.stringify([
    [request.reference, request.slug, request.change, placed, MODES.indexOf(request.mode)],
    [wait, request.table, request.tipRate, request.quoted, ...laterTerms],
    answers,
    ...lines,
  ]);
  const data = toBase64(bytesOf(json));
  return `${fitsFormat1(request) ? 1 : 2}.${data}.${checksum(data).toString(36)}`;
}

/** @type {(packed: any[]) => LineRequest} */
function unpackLine([item, quantity, note, ...groups]) {
  const choices = groups.map((group) => {
    const [id, ...chosen] = Array.isArray(group) ? group : group.split(" ");
    return /** @type {[string, string[]]} */ ([id, chosen]);
  });
  return { item, quantity, note, choices };
}

/**
 * Decodes a link's data. It throws or returns undefined if the data hasn't the shape of an order.
 * @type {(data: string, fields: {id: string}[]) => unknown}
 */
function unpack(data, fields) {
  const [identity, terms, answers, ...lines] = JSON.parse(textOf(fromBase64(data)));
  const [reference, slug, change, placed, mode] = identity;
  const [wait, table, tipRate, quoted, code = "", paysAhead, payWay] = terms;
  const numbers = [placed, mode, wait === null ? 0 : wait];
  if (!numbers.every(Number.isInteger) || !Array.isArray(answers)) return undefined;
  return {
    reference,
    slug,
    change,
    placed: wallToISO(placed),
    mode: MODES[mode],
    time: wait === null ? "" : wallToISO(placed + wait),
    table,
    // A link from before a field was added lacks its answer.
    customer: Object.fromEntries(
      fields.map(({ id }, index) => [id, index < answers.length ? answers[index] : ""]),
    ),
    lines: lines.map(unpackLine),
    tipRate,
    quoted,
    ...(code === "" ? {} : { code }),
    ...(paysAhead === 1 ? { paysAhead: true } : {}),
    ...(paysAhead === 1 && payWay && typeof payWay === "string" ? { payWay } : {}),
  };
}

/** @type {(text: any) => boolean} */
const isCode = (text) => typeof text === "string" && /^[\w-]{1,40}$/.test(text);

/** @type {(text: any) => boolean} */
const isTime = (text) => /^2\d{3}-\d\d-\d\dT\d\d:\d\d$/.test(text) && wallFromISO(text) > 0;

/**
 * Checks every member of an order, since anyone can write a link or edit storage.
 * @type {(request: any) => request is OrderRequest}
 */
export const isOrderRequest = (request) =>
  isCode(request?.reference) &&
  isCode(request.slug) &&
  [request.change, request.tipRate, request.quoted].every(
    (number) => Number.isSafeInteger(number) && number >= 0,
  ) &&
  request.tipRate <= 100_000_000 &&
  MODES.includes(request.mode) &&
  isTime(request.placed) &&
  (request.time === "" || isTime(request.time)) &&
  request.customer instanceof Object &&
  request.code !== null &&
  [request.table, request.code ?? "", ...Object.values(request.customer)].every(
    (text) => typeof text === "string",
  ) &&
  Array.isArray(request.lines) &&
  request.lines.length > 0 &&
  request.lines.length <= MOST_LINES &&
  request.lines.every(isLineRequest);

/**
 * @param {string} fragment The link's fragment, without its `#`.
 * @param {{id: string}[]} fields
 * @returns {OrderRequest | "missing" | "newer" | "damaged"}
 */
export function decodeLink(fragment, fields) {
  if (!fragment) return "missing";
  // A chat app may take the full stop or bracket after a link for a part of it.
  const [version, data = "", check] = fragment.replace(/[.,;:!?)\]]{1,5}$/, "").split(".");
  if (/^\d+$/.test(version) && +version > VERSIONS.length && check) return "newer";
  const isWhole =
    VERSIONS.includes(version) &&
    data.length <= LONGEST_DATA &&
    check === checksum(data).toString(36);
  try {
    const request = isWhole && unpack(data, fields);
    return isOrderRequest(request) ? request : "damaged";
  } catch {
    return "damaged";
  }
}

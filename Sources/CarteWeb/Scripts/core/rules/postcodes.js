import { narrowed } from "./text.js";

/**
 * The length of the district in each shape of code that has one, where A is a letter and 9 a digit.
 */
const DISTRICTS = new Map([
  // United Kingdom
  ["A99AA", 2],
  ["A999AA", 3],
  ["A9A9AA", 3],
  ["AA99AA", 3],
  ["AA999AA", 4],
  ["AA9A9AA", 4],
  // Canada, the Netherlands, and ZIP+4
  ["A9A9A9", 3],
  ["9999AA", 4],
  ["999999999", 5],
]);

/** @type {(text: string) => string} */
const spaced = (text) =>
  narrowed(text)
    .replace(/[a-z]/g, (letter) => letter.toUpperCase())
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trimStart();

/** @type {(text: string) => string} */
const compact = (text) => spaced(text).replaceAll(" ", "");

/** @type {(code: string) => string} */
const shapeOf = (code) => code.replace(/[A-Z]/g, "A").replace(/[0-9]/g, "9");

/** @type {(code: string) => string} */
function districtOf(code) {
  const shape = shapeOf(code);
  const isEircode = /^A9[9A][9A]{4}$/.test(shape);
  return code.slice(0, DISTRICTS.get(shape) ?? (isEircode ? 3 : code.length));
}

/**
 * Whether `start` is the area of a numeric postcode. Japan and Portugal write 100-0001 and
 * 1100-148, and Brazil 01310-100. The part before the dash is an area.
 * @type {(code: string, start: string) => boolean}
 */
const isAreaOf = (code, start) =>
  /^\d+$/.test(code) &&
  code.startsWith(start) &&
  ["3 7", "4 7", "5 8"].includes(`${start.length} ${code.length}`);

/**
 * Whether a postcode matches an entry in the owner's list. The entry may be a whole postcode, a
 * district, a range, or a prefix that ends in `*`. Where the customer puts spaces makes no
 * difference. The port of `Postcode` in Swift.
 * @param {string} postcode
 * @param {string} listed
 * @returns {boolean}
 */
export function matchesPostcode(postcode, listed) {
  const code = compact(postcode);
  const district = districtOf(code);
  const start = compact(listed);
  if (!code) return false;
  const [lowest, highest, ...more] = listed.split(/\.\.\.|…/).map(compact);
  if (!more.length && lowest.length === highest?.length && /^\d+$/.test(lowest + highest)) {
    const head = code.slice(0, lowest.length);
    const isWhole = head === code || head === district || isAreaOf(code, head);
    return (
      /^\d+$/.test(head) &&
      head.length === lowest.length &&
      isWhole &&
      lowest <= head &&
      head <= highest
    );
  }
  if (!narrowed(listed).trim().endsWith("*"))
    return start === code || start === district || isAreaOf(code, start);

  // "LS1 *" is one district, and so doesn't reach LS17.
  const written = spaced(narrowed(listed).trim().slice(0, -1));
  const hasDistricts = district !== code || shapeOf(code).startsWith("A");
  if (written.includes(" ") && hasDistricts)
    return `${district} ${code.slice(district.length)}`.startsWith(written);
  // "LS17*" doesn't reach LS1 7AB.
  return (/^AA?(9[9A]?)?$/.test(shapeOf(start)) ? district : code).startsWith(start);
}

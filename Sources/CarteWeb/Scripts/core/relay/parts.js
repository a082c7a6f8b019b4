import { randomBytes, toBase64 } from "../rules/bytes.js";

// ntfy takes at most 4,095 bytes, so a value goes as parts: `ID.INDEX.COUNT.PIECE`.
// Each part is sealed or signed by itself, so nobody can spoil a message by adding one.

const MOST_PARTS = 200;
/** How many messages may wait for their other parts. */
const MOST_UNFINISHED = 100;

/**
 * Writes JSON in ASCII only, so that each character is one byte.
 * @type {(value: unknown) => string}
 */
const asciiJSON = (value) =>
  JSON.stringify(value).replace(
    /[^!-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** @type {(value: unknown, pieceLength: number) => string[]} */
export function partsOf(value, pieceLength) {
  const text = asciiJSON(value);
  const id = toBase64(randomBytes(9));
  const count = Math.ceil(text.length / pieceLength);
  return Array.from({ length: count }, (_, index) => {
    const piece = text.slice(index * pieceLength, (index + 1) * pieceLength);
    return `${id}.${index}.${count}.${piece}`;
  });
}

/**
 * Makes a function that takes parts in any order, and returns the value once it has all of them.
 * @returns {(part: string) => any}
 */
export function assembler() {
  /** @type {Map<string, Map<number, string>>} */
  const unfinished = new Map();
  return (part) => {
    const [, id, index, count, piece] = /^([\w-]{1,20})\.(\d+)\.(\d+)\.(.+)$/.exec(part) ?? [];
    if (!id || +count > MOST_PARTS || +index >= +count) return undefined;
    const pieces = (unfinished.get(id) ?? new Map()).set(+index, piece);
    unfinished.delete(id);
    if (pieces.size < +count) {
      unfinished.set(id, pieces);
      const [oldest] = unfinished.keys();
      if (unfinished.size > MOST_UNFINISHED) unfinished.delete(oldest);
      return undefined;
    }
    try {
      return JSON.parse(Array.from({ length: +count }, (_, place) => pieces.get(place)).join(""));
    } catch {
      return undefined;
    }
  };
}

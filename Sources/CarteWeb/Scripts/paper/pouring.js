import { all } from "../core/page/dom.js";

// Browsers disagree on columns across printed pages, and WebKit has none. So blocks are measured, and
// dealt into columns here. No block is split, and a heading never ends a column.

/**
 * @typedef {object} Block
 * @property {HTMLElement} element
 * @property {number} height
 * @property {boolean} isHeading
 * @property {HTMLElement[]} repeated What its heading says again where the block starts a column.
 * @property {number} repeatedHeight
 */

/** @type {(element: HTMLElement) => number} */
const heightOf = (element) => element.getBoundingClientRect().height;

/**
 * The elements must be laid out in a column of the final width.
 * @type {(elements: HTMLElement[]) => Block[]}
 */
export function measured(elements) {
  /** @type {HTMLElement[]} */
  let ofHeading = [];
  return elements.map((element) => {
    const isHeading = element.hasAttribute("data-heading");
    if (isHeading) ofHeading = all("[data-repeated]", element);
    const repeated = isHeading ? [] : ofHeading;
    const repeatedHeight = repeated.reduce((sum, part) => sum + heightOf(part), 0);
    return { element, height: heightOf(element), isHeading, repeated, repeatedHeight };
  });
}

/**
 * A block that is taller than any column gets one of its own, which then grows.
 * @type {(blocks: Block[], roomIn: (column: number) => number) => Block[][]}
 */
export function dealt(blocks, roomIn) {
  /** @type {Block[][]} */
  const columns = [[]];
  let used = 0;
  for (const [index, block] of blocks.entries()) {
    const needed = block.height + (block.isHeading ? (blocks[index + 1]?.height ?? 0) : 0);
    const column = columns[columns.length - 1];
    const mayBreak = column.length > 0 && !blocks[index - 1].isHeading;
    if (mayBreak && used + needed > roomIn(columns.length - 1)) {
      columns.push([]);
      used = 0;
    }
    if (!columns[columns.length - 1].length) used = block.repeatedHeight;
    columns[columns.length - 1].push(block);
    used += block.height;
  }
  return columns;
}

/**
 * Deals blocks that fit into `count` columns as evenly as they go.
 * @type {(blocks: Block[], count: number, room: number) => Block[][]}
 */
export function balanced(blocks, count, room) {
  let [tooLow, enough] = [0, room];
  while (enough - tooLow > 1) {
    const middle = (tooLow + enough) / 2;
    if (dealt(blocks, () => middle).length > count) tooLow = middle;
    else enough = middle;
  }
  return dealt(blocks, () => enough);
}

/**
 * Fills each leaf's columns, and evens out those of the last.
 * @type {(blocks: Block[], perLeaf: number, roomOn: (leaf: number) => number) => Block[][]}
 */
export function dealtOntoLeaves(blocks, perLeaf, roomOn) {
  const columns = dealt(blocks, (column) => roomOn(Math.floor(column / perLeaf)));
  const last = Math.floor((columns.length - 1) / perLeaf);
  const rest = columns.splice(last * perLeaf).flat();
  return [...columns, ...balanced(rest, perLeaf, roomOn(last))];
}

/** @type {(places: HTMLElement[], columns: Block[][]) => void} */
export function pour(places, columns) {
  for (const [index, place] of places.entries()) {
    const blocks = columns[index] ?? [];
    const again = blocks[0]?.repeated.map((part) => part.cloneNode(true)) ?? [];
    place.replaceChildren(...again, ...blocks.map(({ element }) => element));
  }
}

/** @type {(column: HTMLElement) => HTMLElement[]} */
export const blocksIn = (column) => all(":scope > *", column);

/**
 * A copy of a leaf, with empty columns and without what only the first has.
 * @type {(leaf: HTMLElement) => HTMLElement}
 */
export function blankCopy(leaf) {
  const copy = /** @type {HTMLElement} */ (leaf.cloneNode(true));
  for (const column of all("[data-column]", copy)) column.replaceChildren();
  for (const part of all("[data-first-only]", copy)) part.remove();
  return copy;
}

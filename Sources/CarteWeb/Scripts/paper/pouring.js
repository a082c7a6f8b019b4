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
 * Measures the elements, which must be laid out in a column of the final width.
 * @type {(elements: HTMLElement[]) => Block[]}
 */
export function measured(elements) {
  /** @type {HTMLElement[]} */
  let ofHeading = [];
  return elements.map((element) => {
    const isHeading = element.hasAttribute("data-heading");
    if (isHeading) ofHeading = all("[data-repeated]", element);
    const repeated = isHeading || element.hasAttribute("data-footnote") ? [] : ofHeading;
    const repeatedHeight = repeated.reduce((sum, part) => sum + heightOf(part), 0);
    return { element, height: heightOf(element), isHeading, repeated, repeatedHeight };
  });
}

/** A heading goes to the next column unless this many of its blocks fit below it. */
const FEWEST_UNDER_A_HEADING = 2;
/** How much taller than an even split the columns may be, if that keeps each category in one piece. */
const MOST_UNEVENNESS = 1.25;

/**
 * The height of a heading with the first blocks below it.
 * @type {(blocks: Block[], heading: number, count: number) => number}
 */
function heightFrom(blocks, heading, count) {
  let height = blocks[heading].height;
  for (const block of blocks.slice(heading + 1, heading + 1 + count)) {
    if (block.isHeading) break;
    height += block.height;
  }
  return height;
}

/**
 * Deals the blocks into columns, in their order. A block that is taller than any column gets a
 * column of its own, which then grows.
 * @param {Block[]} blocks
 * @param {(column: number) => number} roomIn
 * @param {number} keptWithHeading How many of its blocks must fit below a heading.
 * @returns {Block[][]}
 */
export function dealt(blocks, roomIn, keptWithHeading = FEWEST_UNDER_A_HEADING) {
  /** @type {Block[][]} */
  const columns = [[]];
  let used = 0;
  for (const [index, block] of blocks.entries()) {
    const needed = block.isHeading ? heightFrom(blocks, index, keptWithHeading) : block.height;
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
 * Deals blocks that fit into `count` columns as evenly as they go. Categories stay in one piece
 * where there is room to spare.
 * @type {(blocks: Block[], count: number, room: number) => Block[][]}
 */
export function balanced(blocks, count, room) {
  /** @type {(fits: (height: number) => boolean) => number} */
  function lowestHeight(fits) {
    let [tooLow, enough] = [0, room];
    while (enough - tooLow > 1) {
      const middle = (tooLow + enough) / 2;
      if (fits(middle)) enough = middle;
      else tooLow = middle;
    }
    return enough;
  }
  /** @type {(height: number) => Block[][]} */
  const unsplit = (height) => dealt(blocks, () => height, blocks.length);
  /** @type {(height: number) => boolean} */
  function fitsUnsplit(height) {
    const columns = unsplit(height);
    return columns.length <= count && columns.every(([first]) => first?.isHeading);
  }

  const even = lowestHeight((height) => dealt(blocks, () => height).length <= count);
  const uneven = lowestHeight(fitsUnsplit);
  const isWorthIt = uneven <= Math.max(even * MOST_UNEVENNESS, room / 2);
  return isWorthIt && fitsUnsplit(uneven) ? unsplit(uneven) : dealt(blocks, () => even);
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

/**
 * Puts each column's blocks into its place on the page.
 * @type {(places: HTMLElement[], columns: Block[][]) => void}
 */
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

import { all, find } from "../core/page/dom.js";
import { blankCopy, blocksIn, dealtOntoLeaves, measured, pour } from "./pouring.js";

/** The part of a column that is filled, since a printer sets text a little differently from a screen. */
export const SAFE_PART = 0.98;
/** The larger type sizes, in points, that a menu gets if it still fits on one leaf. */
const LARGE_TYPE_SIZES = [13, 12, 11];

/**
 * The height that is left for the columns of a leaf, whose own are empty.
 * @type {(leaf: HTMLElement) => number}
 */
function roomOn(leaf) {
  const whole = leaf.offsetHeight;
  leaf.style.minHeight = "0";
  const taken = leaf.offsetHeight;
  leaf.style.minHeight = "";
  return (whole - taken) * SAFE_PART;
}

/**
 * Makes as many upright leaves of the first as its blocks need.
 * @param {HTMLElement} leaves
 */
export function layOutLeaves(leaves) {
  const first = find("[data-leaf]", leaves);
  const places = all("[data-column]", first);
  leaves.dataset.leaves = "measuring";
  const elements = blocksIn(places[0]);
  const further = blankCopy(first);

  /** @param {string} type A type size, or "" for the style sheet's. */
  function columnsIn(type) {
    leaves.style.setProperty("--type", type);
    places[0].replaceChildren(...elements);
    const blocks = measured(elements);
    places[0].replaceChildren();
    const rooms = [roomOn(first), roomOn(leaves.appendChild(further))];
    further.remove();
    return dealtOntoLeaves(blocks, places.length, (leaf) => rooms[Math.min(leaf, 1)]);
  }

  /** @type {(type: string) => boolean} */
  const fitsOneLeaf = (type) => columnsIn(type).length <= places.length;
  const larger = fitsOneLeaf("") ? LARGE_TYPE_SIZES.map((size) => `${size}pt`) : [];
  const columns = columnsIn(larger.find(fitsOneLeaf) ?? "");
  while (leaves.children.length * places.length < columns.length) leaves.append(blankCopy(further));
  pour(all("[data-column]", leaves), columns);
  leaves.dataset.leaves = "done";
}

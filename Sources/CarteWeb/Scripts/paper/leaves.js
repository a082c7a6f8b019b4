import { all, find } from "../core/page/dom.js";
import { blankCopy, blocksIn, dealtOntoLeaves, measured, pour } from "./pouring.js";

/** A printer sets text a little differently from a screen. */
export const SAFE_PART = 0.98;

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
  const blocks = measured(blocksIn(places[0]));
  places[0].replaceChildren();
  const further = leaves.appendChild(blankCopy(first));
  const rooms = [roomOn(first), roomOn(further)];
  further.remove();

  const columns = dealtOntoLeaves(blocks, places.length, (leaf) => rooms[Math.min(leaf, 1)]);
  while (leaves.children.length * places.length < columns.length) leaves.append(blankCopy(further));
  pour(all("[data-column]", leaves), columns);
  leaves.dataset.leaves = "done";
}

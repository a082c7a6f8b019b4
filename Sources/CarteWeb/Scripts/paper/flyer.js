import { all, find, maybe } from "../core/page/dom.js";
import { SAFE_PART } from "./leaves.js";
import { balanced, blankCopy, blocksIn, dealt, measured, pour } from "./pouring.js";

/** The type sizes to try, in points. The smallest is the least that is fair to read. */
const TYPE_SIZES = [14, 13, 12, 11, 10, 9.5, 9, 8.5, 8, 7.5];
const PANELS_ON_A_SIDE = 3;
/** The first sheet has one panel fewer for the menu, because of its front. */
const PANELS_ON_A_SHEET = 6;

/** @type {(panels: number) => number} */
const sheetsFor = (panels) => Math.ceil((panels + 1) / PANELS_ON_A_SHEET);

/**
 * Sets the flyer on as few sheets as it fits, in the largest type that keeps to those.
 * @param {HTMLElement} flyer
 */
export function layOutFlyer(flyer) {
  const [outside, inside] = all("[data-leaf]", flyer);
  const elements = blocksIn(find("[data-column]", inside));
  flyer.dataset.flyer = "measuring";
  const room = Number.parseFloat(getComputedStyle(inside).minHeight) * SAFE_PART;
  /** @param {number} size */
  const blocksAt = (size) => {
    flyer.style.setProperty("--type", `${size}pt`);
    return measured(elements);
  };
  /** @param {number} size */
  const panelsAt = (size) => dealt(blocksAt(size), () => room).length;
  const sheets = sheetsFor(panelsAt(Math.min(...TYPE_SIZES)));
  // A short menu keeps to the inside, as long as that needs no small type.
  const size =
    TYPE_SIZES.find((size) => size >= 9 && panelsAt(size) <= PANELS_ON_A_SIDE) ??
    TYPE_SIZES.find((size) => sheetsFor(panelsAt(size)) <= sheets) ??
    Math.min(...TYPE_SIZES);
  const count = Math.max(panelsAt(size), PANELS_ON_A_SIDE);
  const columns = balanced(blocksAt(size), count, room);

  // The flyer is read from the inside on to the flap and the back, and then to any further sheets.
  const [flap, back] = all("[data-column]", outside);
  const places = [...all("[data-column]", inside), flap, back];
  while (places.length < columns.length)
    places.push(...all("[data-column]", flyer.appendChild(blankCopy(inside))));
  pour(places, columns);
  const contact = maybe("[data-for-the-back]", outside);
  if (contact && !back.children.length) {
    // The phone number stays on the front too.
    const phone = maybe("strong", contact)?.cloneNode(true) ?? "";
    const front = /** @type {HTMLElement} */ (contact.cloneNode());
    front.append(phone);
    contact.replaceWith(front);
    back.append(contact);
  }
  flyer.dataset.flyer = "done";
}

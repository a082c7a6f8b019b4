import { all, fill, find } from "../core/page/dom.js";
import { trueNow } from "../core/relay/clock.js";
import { isOpen, wallAt } from "../core/rules/hours.js";
import { blankCopy, blocksIn, dealtOntoLeaves, measured, pour } from "./pouring.js";

/** How long a page is shown, in milliseconds. */
const PAGE_TIME = 12_000;

/**
 * What is served now, under its headings. A closed shop shows what it serves on every day that it is open.
 * @type {(elements: HTMLElement[], catalog: Catalog) => HTMLElement[]}
 */
function servedNow(elements, catalog) {
  const { hours, timeZone, offers } = catalog.shop;
  const now = wallAt(trueNow(), timeZone);
  /** @type {(element: HTMLElement) => boolean} */
  const isServed = ({ dataset }) => {
    const timed = dataset.card
      ? catalog.product(dataset.card)
      : offers?.find(({ id }) => id === dataset.offer);
    return (
      isOpen(timed?.serving?.hours, now) ||
      (!isOpen(hours, now) && timed?.serving?.hours?.week.some(({ length }) => length) === true)
    );
  };
  /** @type {HTMLElement[][]} */
  const courses = [];
  for (const element of elements) {
    if (element.hasAttribute("data-heading")) courses.push([]);
    if (isServed(element)) courses[courses.length - 1]?.push(element);
  }
  return courses
    .filter((course) => course.some(({ dataset }) => dataset.card ?? dataset.offer))
    .flat();
}

/**
 * Marks the choices that are sold out. A list that names no group has a dish's sizes.
 * @type {(screen: HTMLElement, catalog: Catalog) => void}
 */
function markSoldOutChoices(screen, catalog) {
  for (const list of all("[data-choices-of]", screen)) {
    const { choicesOf = "", groupName } = list.dataset;
    const product = catalog.product(choicesOf);
    const group = product?.groups.find(({ id, name }) =>
      groupName === undefined ? id === product.sizedBy : name === groupName,
    );
    for (const element of all("[data-choice-name]", list)) {
      const choice = group?.choices.find(({ name }) => name === element.dataset.choiceName);
      element.toggleAttribute("data-sold-out", choice?.soldOut === true);
    }
  }
}

/**
 * Pours the menu into pages of the screen's size, and turns them.
 * @type {(app: App, screen: HTMLElement) => void}
 */
export function startScreen({ catalog, menuWatchers }, screen) {
  const pages = find("[data-pages]", screen);
  const blank = blankCopy(find("[data-leaf]", pages));
  const elements = blocksIn(find("[data-column]", pages));
  /** What isn't shown stays in the page, where its stock and its price are kept true. */
  const store = Object.assign(screen.appendChild(document.createElement("div")), { hidden: true });
  let laidOut = "";
  let page = 0;

  /** @param {number} perPage */
  const addPage = (perPage) => {
    const leaf = pages.appendChild(blankCopy(blank));
    while (leaf.children.length < perPage) leaf.append(leaf.children[0].cloneNode());
    return leaf;
  };

  function layOut() {
    const served = servedNow(elements, catalog);
    const about = JSON.stringify([
      pages.offsetWidth,
      pages.offsetHeight,
      served.map(({ textContent }) => textContent),
    ]);
    if (about === laidOut) return;
    laidOut = about;
    const perPage = innerWidth > innerHeight ? 2 : 1;
    store.append(...elements);
    pages.replaceChildren();
    find("[data-column]", addPage(perPage)).append(...served);
    const columns = dealtOntoLeaves(measured(served), perPage, () => pages.clientHeight);
    while (pages.children.length * perPage < columns.length) addPage(perPage);
    pour(all("[data-column]", pages), columns);
  }

  function draw() {
    layOut();
    markSoldOutChoices(screen, catalog);
    const leaves = all("[data-leaf]", pages);
    page %= leaves.length;
    for (const [index, leaf] of leaves.entries()) leaf.hidden = index !== page;
    fill(screen, { page: leaves.length > 1 ? `${page + 1} / ${leaves.length}` : "" });
  }

  draw();
  menuWatchers.push(draw);
  // WebKit may run this script before the style sheets have arrived.
  for (const event of ["load", "resize"]) addEventListener(event, draw);
  setInterval(() => {
    page += 1;
    draw();
  }, PAGE_TIME);
}

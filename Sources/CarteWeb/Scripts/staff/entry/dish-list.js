import { fromTemplate } from "../../core/page/dom.js";
import { isFor } from "../../core/rules/lines.js";
import { folded, matcher } from "../../core/rules/matching.js";
import { linePrice } from "../../core/rules/price.js";
import { offered } from "../../core/rules/selection.js";
import { settleForToday } from "../../core/state/choosing.js";

/**
 * @typedef {object} Pick One button of the staff's menu.
 * @property {Product} product
 * @property {string} name
 * @property {Chosen} selection
 * @property {number} [price] Set where no question is open, so that one tap adds it.
 */

/**
 * The most dishes that are listed. Drawing more would slow a tap, so staff search a longer menu.
 */
const MOST_DISHES = 200;
/** A dish whose one open question has no more answers than this gets a button for each. */
const MOST_ANSWERS = 4;

/** @type {(product: Product, name: string, wanted: Chosen) => Pick & {open: string[]}} */
function pickOf(product, name, wanted) {
  const { selection, violations } = settleForToday(product, wanted);
  const price = violations.length ? undefined : linePrice(product, selection);
  const open = violations.map(({ group }) => group);
  return { product, name, selection, open, price: price && price.perUnit + price.perLine };
}

/**
 * The buttons for one dish. Each size gets a button even where there is a default, since that is
 * the choice that callers make most.
 * @type {(product: Product) => Pick[]}
 */
function picksOf(product) {
  const name = [product.number, product.name].filter(Boolean).join(" ");
  const plain = pickOf(product, name, new Map());
  const asked = plain.open.length ? plain.open : [product.sizedBy];
  const group = asked.length === 1 ? product.groups.find(({ id }) => id === asked[0]) : undefined;
  const answers =
    group?.max === 1 ? offered(group, plain.selection).filter(({ soldOut }) => !soldOut) : [];
  if (!group || product.soldOut || !answers.length || answers.length > MOST_ANSWERS) return [plain];
  return answers.map((answer) =>
    pickOf(product, `${name} · ${answer.name}`, new Map([[group.id, [answer.id]]])),
  );
}

/**
 * The dishes that a search finds, by category. A dish whose number is typed is found alone.
 * @type {(categories: BoardFile["categories"], catalog: Catalog, mode: Mode, query: string) => {name: string, products: Product[]}[]}
 */
function searchDishes(categories, catalog, mode, query) {
  const shelves = categories.map(({ name, items }) => ({
    name,
    products: items
      .flatMap((id) => catalog.product(id, mode) ?? [])
      .filter((product) => isFor(product, mode)),
  }));
  const wanted = folded(query).replace(/^#/, "");
  const matches = matcher(wanted);
  /** @param {Product} product */
  const hasNumber = ({ number }) => number !== undefined && folded(number) === wanted;
  const isNumber = shelves.some(({ products }) => products.some(hasNumber));
  let room = MOST_DISHES;
  return shelves.map(({ name, products }) => {
    const own = products
      .filter((product) =>
        isNumber
          ? hasNumber(product)
          : matches(folded(`${product.number ?? ""} ${product.name} ${name}`)),
      )
      .slice(0, room);
    room -= own.length;
    return { name, products: own };
  });
}

/** @type {(textContent: string) => HTMLElement} */
const heading = (textContent) => Object.assign(fromTemplate("dish-heading"), { textContent });

/**
 * @param {HTMLElement} list
 * @param {BoardFile["categories"]} categories
 * @param {Catalog} catalog With what is sold out tonight.
 * @param {{mode: Mode, query: string}} wanted
 * @param {(pick: Pick) => void} picked
 */
export function showDishes(list, categories, catalog, { mode, query }, picked) {
  /** @param {Pick} pick */
  const button = (pick) => {
    const { product, name, price } = pick;
    const cost =
      price === undefined ? `${catalog.format(product.lowest)} …` : catalog.format(price);
    const view = fromTemplate("dish-button", {
      name,
      price: product.soldOut ? catalog.say("Sold out") : (product.market ?? cost),
    });
    view.dataset.dish = product.id;
    view.toggleAttribute("disabled", Boolean(product.soldOut || product.market));
    view.onclick = () => picked(pick);
    return view;
  };
  const views = searchDishes(categories, catalog, mode, query)
    .filter(({ products }) => products.length)
    .flatMap(({ name, products }) => [heading(name), ...products.flatMap(picksOf).map(button)]);
  list.replaceChildren(...(views.length ? views : [heading(catalog.say("Nothing matches"))]));
}

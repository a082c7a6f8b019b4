import { all, fill, find, findInput, fromTemplate, maybe } from "../../core/page/dom.js";
import { choiceSetting, dishSetting, settingIn } from "../../core/relay/notices.js";
import { withSetting } from "../board/moves.js";
import { portionsLeft, withPortions } from "../board/portions.js";

/** The most names in a list: of dishes under a choice, or of sold-out things at the top. */
const MOST_NAMED = 3;

/**
 * @typedef {object} Stock Something that can be sold out.
 * @property {string} setting
 * @property {string} name
 * @property {string} [item] The id of a dish.
 * @property {string[]} dishes For a choice, the names of the dishes that offer it.
 * @property {boolean} [isGone] Whether the published menu has it sold out.
 */

/** @type {(names: string[]) => string} */
function someOf(names) {
  const rest = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (rest > 0 ? ` +${rest}` : "");
}

/** @type {(products: Product[]) => Stock[]} */
function choicesOf(products) {
  /** @type {Map<string, Stock>} */
  const choices = new Map();
  for (const product of products) {
    for (const group of product.groups.filter(({ listsDishes }) => !listsDishes)) {
      for (const choice of group.choices.filter(({ soldOut }) => !soldOut)) {
        const setting = choiceSetting(product, group, choice);
        const name = `${group.name}: ${choice.name}`;
        const stock = choices.get(setting) ?? { setting, name, dishes: [] };
        stock.dishes.push(product.name);
        choices.set(setting, stock);
      }
    }
  }
  return [...choices.values()];
}

/** @type {(kitchen: Kitchen) => {name: string, stocks: Stock[]}[]} */
function shelvesOf({ menu, say }) {
  /** @param {string[]} ids */
  const products = (ids) => ids.flatMap((id) => menu.catalog().product(id) ?? []);
  const dishes = menu.categories().map(({ name, items }) => ({
    name,
    stocks: products(items).map((product) => ({
      setting: dishSetting(product.id),
      name: product.name,
      item: product.id,
      dishes: [],
      isGone: product.soldOut,
    })),
  }));
  const choices = choicesOf(products(menu.categories().flatMap(({ items }) => items)));
  const shelves = [...dishes, { name: say("Choices"), stocks: choices }];
  return shelves.filter(({ stocks }) => stocks.length);
}

/** @type {(stock: Stock, say: Catalog["say"]) => HTMLElement} */
function stockView({ setting, name, item, dishes, isGone = false }, say) {
  const view = fromTemplate("stock", { name, dishes: someOf(dishes) });
  const input = findInput("input", view);
  input.dataset.setting = setting;
  if (item) input.dataset.stock = item;
  input.disabled = isGone;
  const portions = /** @type {HTMLInputElement | null} */ (maybe("[data-portions]", view));
  if (!item || isGone) portions?.remove();
  else if (portions) {
    portions.dataset.portions = item;
    portions.setAttribute("aria-label", say("Portions left of {name}", { name }));
  }
  return view;
}

/** @type {(list: HTMLElement, query: string) => void} */
function narrow(list, query) {
  for (const shelf of all("fieldset", list)) {
    const rows = all(":scope > :not(legend)", shelf);
    for (const row of rows)
      row.hidden = !row.textContent?.toLowerCase().includes(query.trim().toLowerCase());
    shelf.hidden = rows.every(({ hidden }) => hidden);
  }
}

/**
 * Lets staff pause orders, lengthen the wait, count portions and mark things sold out, and shows
 * what stands.
 * @param {Kitchen} kitchen
 */
export function startStock(kitchen) {
  const { desk, menu, say } = kitchen;
  const panel = maybe("[data-stock-panel]");
  if (!panel) return;
  const list = find("[data-stock-list]", panel);
  // A board with no relay has no pause switch and no choice of wait.
  const pause = /** @type {HTMLInputElement | null} */ (maybe("[data-pause]", panel));
  const wait = /** @type {HTMLInputElement | null} */ (maybe("[data-wait]", panel));
  const search = findInput("[data-stock-search]", panel);
  /** @type {Stock[]} */
  let stocks = [];
  /** @type {EventTarget | null} */
  let beingTyped = null;

  const draw = () => {
    const board = desk.read();
    const { settings } = board;
    const count = settingIn(settings, "wait");
    const gone = stocks.filter(({ setting }) => settingIn(settings, setting));
    for (const input of /** @type {HTMLInputElement[]} */ (all("[data-setting]", list)))
      input.checked = !input.disabled && !settingIn(settings, input.dataset.setting ?? "");
    for (const input of /** @type {HTMLInputElement[]} */ (all("[data-portions]", list))) {
      const left = portionsLeft(board, input.dataset.portions ?? "");
      const text = left === undefined ? "" : String(Math.max(left, 0));
      if (input !== beingTyped && input.value !== text) input.value = text;
    }
    const isPaused = settingIn(settings, "pause") > 0;
    if (pause) pause.checked = isPaused;
    if (wait) wait.value = String(count);
    const standing = [
      isPaused && say("Orders are paused"),
      count && `${say("Longer wait")}: ${say("+{count} min", { count })}`,
      gone.length && `${say("Sold out")}: ${someOf(gone.map(({ name }) => name))}`,
    ];
    fill(document.body, { standing: standing.filter(Boolean).join(" · ") });
  };
  const build = () => {
    const shelves = shelvesOf(kitchen);
    stocks = shelves.flatMap((shelf) => shelf.stocks);
    list.replaceChildren();
    for (const shelf of shelves) {
      const view = fromTemplate("stock-group", { name: shelf.name });
      view.append(...shelf.stocks.map((stock) => stockView(stock, say)));
      list.append(view);
    }
    narrow(list, search.value);
    draw();
  };
  /** @type {(name: string, value: number) => void} */
  const set = (name, value) =>
    desk.change("staff", (board, now) => withSetting(board, name, value, now));

  /** @type {(item: string, count: number | undefined) => void} */
  const countPortions = (item, count) =>
    desk.change("staff", (board, now) => {
      const counted = withPortions(board, item, count, now);
      // Whoever types a count has some of the dish, even if it was unticked before.
      const isUnticked = count && settingIn(board.settings, dishSetting(item));
      return isUnticked ? withSetting(counted, dishSetting(item), 0, now) : counted;
    });

  list.addEventListener("input", ({ target }) => {
    beingTyped = target;
  });
  list.addEventListener("change", ({ target }) => {
    const { dataset, checked, value, validity } = /** @type {HTMLInputElement} */ (target);
    beingTyped = null;
    if (dataset.portions && !validity.valid) return draw();
    if (dataset.portions) return countPortions(dataset.portions, value === "" ? undefined : +value);
    // Ticking a dish whose portions are used up takes its limit away.
    if (checked && dataset.stock && (portionsLeft(desk.read(), dataset.stock) ?? 1) <= 0)
      countPortions(dataset.stock, undefined);
    set(dataset.setting ?? "", checked ? 0 : 1);
  });
  pause?.addEventListener("change", () => set("pause", pause.checked ? 1 : 0));
  wait?.addEventListener("change", () => set("wait", Number(wait.value)));
  search.addEventListener("input", () => narrow(list, search.value));
  desk.watch(draw);
  menu.watch(build);
  build();
}

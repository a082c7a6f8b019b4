// Picking the dishes of a set meal together.
import { features } from "../core/features.js";
import { onClick } from "../core/page/dom.js";
import { modeOf } from "../core/page/mode.js";
import { toast } from "../core/page/toast.js";
import { isOpen, wallAt } from "../core/rules/hours.js";
import { adding } from "../core/state/cart.js";
import { candidatesFor, pickerFor } from "../core/state/deals.js";
import { newerVersion } from "../customer/cart/adding.js";
import { celebrate } from "../customer/cart/flight.js";

/** @import { Sheet } from "../core/choosing/sheet.js" */

/**
 * Asks one thing in the sheet. If the customer closes that instead, this never settles.
 * @type {(sheet: Sheet, product: Product, step: "pick" | "options", action: string) => Promise<LineRequest>}
 */
const ask = (sheet, product, step, action) =>
  new Promise((resolve) => {
    sheet.open(product, { step, action }, (line) => {
      resolve(line);
      return "";
    });
  });

/**
 * Leads through a deal's sets, and adds ordinary lines once all are chosen.
 * @type {(app: App, sheet: Sheet, offer: Offer, deal: Deal, card: HTMLElement) => Promise<void>}
 */
async function pickTogether(app, sheet, offer, deal, card) {
  const { catalog, store } = app;
  const { say } = catalog;
  await catalog.load(deal.sets.flatMap(({ dishes }) => dishes.items));
  const steps = deal.sets.flatMap((set) => Array(set.count).fill(set));
  const candidates = steps.map((set) => candidatesFor(set, modeOf(app), catalog));
  if (offer.modes && !offer.modes.includes(modeOf(app))) return toast(offer.onlyFor ?? "");
  if (candidates.some(({ length }) => !length)) return toast(say("Sold out"));

  // It may be wanted for later, so it can be picked outside its hours, but with a word on them.
  const isOn = isOpen(offer.serving?.hours, wallAt(Date.now(), catalog.shop.timeZone));
  const title = isOn ? offer.name : `${offer.name} (${offer.serving?.label})`;
  const lines = [];
  for (const [index, dishes] of candidates.entries()) {
    const action = index + 1 === steps.length ? say("Add") : say("Next");
    const picker = pickerFor(title, steps[index].name, `${index + 1} / ${steps.length}`, dishes);
    const picked = await ask(sheet, picker, "pick", action);
    const dish = dishes.find(({ id }) => id === picked.choices[0][1][0]) ?? dishes[0];
    const plain = { item: dish.id, choices: [], quantity: dish.min, note: "" };
    lines.push(dish.groups.length ? await ask(sheet, dish, "options", action) : plain);
  }

  if (store.cart.isNewer()) return toast(newerVersion(catalog));
  let cart = store.cart.read();
  for (const line of lines) {
    const outcome = adding(cart, line, catalog);
    if (outcome.problem) return toast(outcome.problem);
    cart = outcome.cart;
  }
  store.cart.write(cart);
  celebrate(say("Added {name}", { name: title }), card);
}

features.onReady.push((app, sheet) => {
  const { shop, say } = app.catalog;
  onClick(document.body, "[data-deal]", (button) => {
    const offer = shop.offers?.find(({ id }) => id === button.dataset.deal);
    if (!offer?.deal || !sheet) return;
    pickTogether(app, sheet, offer, offer.deal, button).catch(() =>
      toast(say("The prices could not be loaded. Check your connection.")),
    );
  });
});

// What the menu does with dishes that aren't served now: it stresses their hours, folds their
// category away, or drops them where their last date has passed.
import { features } from "../core/features.js";
import { all, maybe } from "../core/page/dom.js";
import { isOpen, wallAt, wallToISO } from "../core/rules/hours.js";

/** @type {(hours: Hours, now: number) => boolean} */
function isOver(hours, now) {
  const today = wallToISO(now).slice(0, 10);
  const comes = Object.entries(hours.dates).some(([date, spans]) => date >= today && spans.length);
  return !comes && !isOpen(hours, now) && hours.week.every((spans) => !spans.length);
}

features.onReady.push(({ catalog }) => {
  /** Each category is folded only when its hours begin or end, so that it stays as the customer leaves it. */
  const wasServed = new Map();
  const draw = () => {
    const now = wallAt(Date.now(), catalog.shop.timeZone);
    for (const card of all("[data-card]")) {
      const serving = catalog.product(card.dataset.card ?? "")?.serving;
      if (!serving) continue;
      card.toggleAttribute("data-unserved", !isOpen(serving.hours, now));
      card.toggleAttribute("data-past", isOver(serving.hours, now));
    }
    for (const section of all("[data-section]")) {
      const isPast =
        Boolean(maybe("[data-past]", section)) && !maybe("[data-card]:not([data-past])", section);
      for (const part of [
        section,
        ...all("[data-tabs] a").filter((tab) => tab.getAttribute("href") === `#${section.id}`),
      ])
        part.toggleAttribute("data-past", isPast);
    }
    for (const fold of all("[data-fold]")) {
      const isServed = !maybe("[data-unserved]", fold);
      if (wasServed.get(fold) !== isServed) fold.toggleAttribute("open", isServed);
      wasServed.set(fold, isServed);
    }
  };
  // A search unfolds every category, so that what it finds is visible.
  maybe("form[data-search]")?.addEventListener("input", () => {
    for (const fold of all("[data-fold]")) fold.setAttribute("open", "");
  });
  draw();
  setInterval(draw, 30_000);
});

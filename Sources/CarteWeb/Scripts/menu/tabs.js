import { all, maybe, prefersStillness } from "../page/dom.js";
import { onSwipe } from "../page/swipe.js";

/** @type {(strip: HTMLElement, tab: HTMLElement) => void} */
function underline(strip, tab) {
  const isFirst = !strip.style.getPropertyValue("--tab-width");
  strip.style.setProperty("--tab-start", `${tab.offsetLeft}px`);
  strip.style.setProperty("--tab-width", String(tab.offsetWidth));
  const left = tab.offsetLeft - (strip.clientWidth - tab.offsetWidth) / 2;
  strip.scrollTo({ left, behavior: isFirst || prefersStillness() ? "auto" : "smooth" });
}

/** @type {(strip: HTMLElement, tabs: HTMLElement[]) => () => void} */
function followScroll(strip, tabs) {
  const sections = tabs.map((tab) =>
    document.getElementById(tab.getAttribute("href")?.slice(1) ?? ""),
  );
  /** @type {HTMLElement | undefined} */
  let current;
  /**
   * A short last section can't reach the top, so a tapped tab stays current until the customer
   * scrolls.
   * @type {HTMLElement | undefined}
   */
  let tapped;
  const follow = () => {
    const edge = strip.getBoundingClientRect().bottom + 40;
    const shown = tabs.filter((_, index) => sections[index] && !sections[index].hidden);
    const isAtEnd =
      scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    const passed = shown.findLast(
      (tab) => isAtEnd || (sections[tabs.indexOf(tab)]?.getBoundingClientRect().top ?? 0) <= edge,
    );
    const next = tapped ?? passed ?? shown[0];
    if (next === current) return;
    current = next;
    for (const tab of tabs) tab.ariaCurrent = tab === current ? "true" : null;
    if (current) underline(strip, current);
  };
  const refresh = () => {
    for (const [index, tab] of tabs.entries()) tab.hidden = sections[index]?.hidden ?? false;
    current = tapped = undefined;
    follow();
  };
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      tapped = tab;
      follow();
    });
  }
  for (const type of ["wheel", "touchmove", "keydown", "scrollend"]) {
    addEventListener(
      type,
      () => {
        tapped = undefined;
      },
      { passive: true },
    );
  }
  addEventListener("scroll", follow, { passive: true });
  addEventListener("resize", refresh);
  refresh();
  return refresh;
}

/** @type {(menu: HTMLElement) => void} */
function swipeBetweenPages(menu) {
  const forward = document.dir === "rtl" ? 1 : -1;
  /** @param {number} distance */
  const neighbour = (distance) =>
    maybe(`[data-tabs] [rel="${Math.sign(distance) === forward ? "next" : "prev"}"]`);
  onSwipe(menu, "x", {
    accepts: (distance) => neighbour(distance) !== null,
    drag: (distance) => menu.style.setProperty("--drag", `${distance / 3}px`),
    done: (direction) => neighbour(direction)?.click(),
  });
}

/**
 * @param {HTMLElement} menu
 * @returns {() => void} To be called when sections were hidden or shown.
 */
export function startTabs(menu) {
  const strip = maybe("[data-tabs]");
  const ownTab = strip && maybe('[aria-current="page"]', strip);
  if (strip && !ownTab) return followScroll(strip, all('a[href^="#"]', strip));
  if (strip && ownTab) {
    underline(strip, ownTab);
    addEventListener("resize", () => underline(strip, ownTab));
    swipeBetweenPages(menu);
  }
  return () => {};
}

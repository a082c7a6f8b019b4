import { all, maybe } from "../../core/page/dom.js";
import { onSwipe } from "../../core/page/swipe.js";

/**
 * A section is the current one once its top is within this many pixels of the top of the screen.
 */
const EDGE = 100;

/** @type {(strip: HTMLElement, tab: HTMLElement) => void} */
function centre(strip, tab) {
  strip.scrollTo(
    tab.offsetLeft - (strip.clientWidth - tab.offsetWidth) / 2,
    tab.offsetTop - strip.clientHeight / 2,
  );
}

/**
 * The button unfolds the strip into a list, and the next tap anywhere folds it again.
 * @param {HTMLElement} strip
 */
function unfoldOnRequest(strip) {
  const button = maybe("[data-all-tabs]");
  addEventListener("click", ({ target }) => {
    const isAsked = button?.contains(/** @type {Node} */ (target));
    const opens = isAsked === true && !strip.hasAttribute("data-open");
    strip.toggleAttribute("data-open", opens);
    button?.setAttribute("aria-expanded", String(opens));
  });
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
    const shown = tabs.filter((_, index) => sections[index] && !sections[index].hidden);
    const isAtEnd =
      scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    const passed = shown.filter(
      (tab) => isAtEnd || (sections[tabs.indexOf(tab)]?.getBoundingClientRect().top ?? 0) <= EDGE,
    );
    const next = tapped ?? passed.pop() ?? shown[0];
    if (next === current) return;
    current = next;
    for (const tab of tabs) tab.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "true");
    if (current) centre(strip, current);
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
 * @returns {() => void} A function to call after sections are hidden or shown.
 */
export function startTabs(menu) {
  const strip = maybe("[data-tabs]");
  if (!strip) return () => {};
  unfoldOnRequest(strip);
  // A tab that the strip's edge would cut in mid-word is left blank.
  const edges = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries)
        target.toggleAttribute("data-cut", intersectionRatio < 0.95);
    },
    { root: strip, threshold: 0.95 },
  );
  for (const tab of all("a", strip)) edges.observe(tab);
  const ownTab = maybe('[aria-current="page"]', strip);
  if (!ownTab) return followScroll(strip, all('a[href^="#"]', strip));
  centre(strip, ownTab);
  swipeBetweenPages(menu);
  return () => {};
}

// Speeds up a menu page that has more than a hundred dishes.
import { features } from "../core/features.js";
import { all } from "../core/page/dom.js";

/**
 * Lets the browser skip the far categories of a long menu when it paints or looks for what was
 * tapped.
 * Their real heights are given, so that nothing moves.
 */
function skipFarSections() {
  if (all("[data-card]").length <= 100) return;
  const sections = all("[data-section]").map((section) => {
    const { height, paddingTop, paddingBottom } = getComputedStyle(section);
    return { section, inside: `calc(${height} - ${paddingTop} - ${paddingBottom})` };
  });
  for (const { section, inside } of sections) {
    Object.assign(section.style, {
      contentVisibility: "auto",
      containIntrinsicHeight: `auto ${inside}`,
    });
  }
}

features.onReady.push(() => window.requestIdleCallback?.(skipFarSections));

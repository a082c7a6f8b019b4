import { onSwipe } from "../../core/page/swipe.js";

/**
 * Pulling down from the top loads the menu again. A site on the home screen gets no such gesture
 * from the browser, so the page provides it.
 */
export function refreshOnPull() {
  const mark = document.createElement("span");
  mark.dataset.pull = "";
  document.body.append(mark);
  document.documentElement.style.overscrollBehaviorY = "contain";
  onSwipe(document.body, "y", {
    isPassive: true,
    accepts: (distance, target) =>
      distance > 0 && scrollY <= 0 && !target.closest("dialog, details, [data-open]"),
    drag(distance) {
      const pulled = Math.min(distance, 100);
      mark.style.transform = `translateY(${pulled}px) rotate(${pulled * 3}deg)`;
    },
    done: (direction) => direction > 0 && location.reload(),
  });
}

/**
 * Does some work once the browser has shown what a tap changed at first hand.
 * @type {(work: () => void) => void}
 */
export function afterPaint(work) {
  // A page that is out of sight isn't painted.
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}

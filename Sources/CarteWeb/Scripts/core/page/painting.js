/**
 * Runs `work` after the next paint, so that the browser first shows its response to a tap.
 * @type {(work: () => void) => void}
 */
export function afterPaint(work) {
  // A page that is out of sight isn't painted.
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}

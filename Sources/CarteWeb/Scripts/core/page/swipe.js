/**
 * Follows a finger along one axis. A touch that sets off along the other is left to scrolling.
 * @param {HTMLElement} element
 * @param {"x" | "y"} axis
 * @param {object} handlers
 * @param {boolean} [handlers.isPassive] Whether the page may scroll during the swipe, without
 *   waiting for the handlers.
 * @param {(distance: number, target: HTMLElement) => boolean} [handlers.accepts] Decides whether to
 *   follow a swipe. It is called once, as the finger starts to move.
 * @param {(distance: number) => void} handlers.drag Called as the finger moves, and with 0 at the
 *   end.
 * @param {(direction: number) => void} handlers.done Called with 1 or -1 when the swipe went far
 *   enough.
 */
export function onSwipe(element, axis, { isPassive = false, accepts = () => true, drag, done }) {
  /** @type {{x: number, y: number} | undefined} */
  let origin;
  let distance = 0;
  let isSwiping = false;

  /** @param {TouchEvent} event */
  const move = (event) => {
    if (!origin) return;
    const moved = {
      x: event.touches[0].clientX - origin.x,
      y: event.touches[0].clientY - origin.y,
    };
    distance = moved[axis];
    if (!isSwiping) {
      const length = Math.hypot(moved.x, moved.y);
      if (length < 8) return;
      isSwiping =
        Math.abs(distance) > length * 0.85 &&
        accepts(distance, /** @type {HTMLElement} */ (event.target));
      if (!isSwiping) origin = undefined;
    }
    if (isSwiping && !isPassive && event.cancelable) event.preventDefault();
    if (isSwiping) drag(distance);
  };
  /** @param {TouchEvent} event */
  const finish = (event) => {
    if (isSwiping) drag(0);
    if (isSwiping && event.type === "touchend" && Math.abs(distance) > 80)
      done(Math.sign(distance));
    origin = undefined;
    isSwiping = false;
  };
  element.addEventListener(
    "touchstart",
    ({ touches }) => {
      origin = touches.length === 1 ? { x: touches[0].clientX, y: touches[0].clientY } : undefined;
    },
    { passive: true },
  );
  element.addEventListener("touchmove", move, { passive: isPassive });
  element.addEventListener("touchend", finish);
  element.addEventListener("touchcancel", finish);
}

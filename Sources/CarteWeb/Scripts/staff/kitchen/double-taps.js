/** A second tap within this many milliseconds is an accident. */
const DOUBLE_TAP = 450;
/** How far the shield reaches from the tap, in pixels. */
const REACH = 48;

/**
 * Covers the tapped spot for a moment, since the next ticket's button may move under the finger.
 * This goes by time, because a browser doesn't count every two quick taps as a double click.
 * @param {MouseEvent} tap
 */
export function shieldFromSecondTap({ clientX, clientY, detail }) {
  // A key press also fires a click, but has no spot to cover.
  if (!detail) return;
  const shield = document.createElement("div");
  Object.assign(shield.style, {
    position: "fixed",
    zIndex: "2",
    left: `${clientX - REACH}px`,
    top: `${clientY - REACH}px`,
    width: `${2 * REACH}px`,
    height: `${2 * REACH}px`,
  });
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP);
}

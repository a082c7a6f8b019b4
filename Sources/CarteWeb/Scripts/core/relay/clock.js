import { features } from "../features.js";

// A phone's clock may be hours wrong. Boards and customers all go by the relay's, so that they agree.

/**
 * The largest clock difference that is ignored, in milliseconds. Such a small difference is mostly
 * the network's delay.
 */
const TOLERANCE = 60_000;

/**
 * The instant by the relay's clock, or by the device's until the relay has been heard.
 * @returns {number}
 */
export const trueNow = () => Date.now() + (features.clockError ?? 0);

/** @type {(relaySeconds: number) => boolean} */
export const disagreesWith = (relaySeconds) =>
  Math.abs(relaySeconds * 1000 - trueNow()) > TOLERANCE;

/**
 * @param {number} relaySeconds The time of an event that the relay has only just made.
 * @returns {boolean} Whether the clock has changed.
 */
export function setClock(relaySeconds) {
  if (!disagreesWith(relaySeconds)) return false;
  const error = relaySeconds * 1000 - Date.now();
  features.clockError = Math.abs(error) > TOLERANCE ? error : 0;
  return true;
}

/**
 * The stamp for a change. It is later than the previous one, even if this device's clock is behind.
 * @type {(previous: number | undefined, now: number) => number}
 */
export const nextStamp = (previous, now) => Math.max(now, (previous ?? 0) + 1);

import { isOpen, wallFromISO } from "./hours.js";
import { isFor } from "./lines.js";
import { oneLine } from "./text.js";

/**
 * The form in which codes are compared. Turkish has two letters I, which other keyboards type alike.
 * @type {(text: string) => string}
 */
export const asCode = (text) =>
  oneLine(text)
    .toUpperCase()
    .replace(/İ|I\u0307/g, "I");

/** @type {(request: Pick<OrderRequest, "mode" | "time" | "placed" | "code">) => Occasion} */
export const occasionOf = ({ mode, time, placed, code = "" }) => ({
  mode,
  wall: wallFromISO((mode !== "table" && time) || placed),
  code: asCode(code),
});

/**
 * The first limit that stops an offer from applying to an order, or undefined if it applies.
 * @type {(offer: Offer, occasion: Occasion, subtotal: number) => "code" | "modes" | "hours" | "minimum" | undefined}
 */
export function blockingLimit(offer, { mode, wall, code }, subtotal) {
  if (offer.code && offer.code !== code) return "code";
  if (!isFor(offer, mode)) return "modes";
  if (!isOpen(offer.serving?.hours, wall)) return "hours";
  return subtotal < offer.minimum ? "minimum" : undefined;
}

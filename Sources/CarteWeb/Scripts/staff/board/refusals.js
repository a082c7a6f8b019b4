import { HOUR } from "../../core/rules/hours.js";

// Staff are shown every order that the board refuses by itself. Each board keeps its own refusals,
// so that a flood of them costs no messages.

/**
 * The most refusals that wait to be seen. A flood must not cover the screen, or fill the device.
 */
const MOST_UNSEEN = 5;
/** A refusal is remembered for longer than the relay repeats its order. */
const RETENTION = 24 * HOUR;

/** @type {BoardRecordKind} */
export const REFUSAL_KIND = {
  isValid: (refusal) => typeof refusal?.cause === "string",
  merge: (first, second) => (second.isSeen ? second : first),
  tidied: (refusal, now) => (refusal.isSeen && now - refusal.at > RETENTION ? undefined : refusal),
  hasOwnMessages: true,
};

/** @type {(board: Board) => [id: string, refusal: Refusal][]} */
export const unseenRefusals = ({ refusals = {} }) =>
  Object.entries(refusals).filter(([, { isSeen }]) => !isSeen);

/** @type {(board: Board, id: string, refusal: Refusal) => Board} */
export function withRefusal(board, id, refusal) {
  if (board.refusals?.[id]) return board;
  // Past the limit, one more refusal stands for all the rest.
  const isFlood = unseenRefusals(board).length >= MOST_UNSEEN;
  const added = isFlood ? { more: { cause: refusal.cause, at: refusal.at } } : { [id]: refusal };
  return { ...board, refusals: { ...board.refusals, ...added } };
}

/**
 * Marks a refusal as seen, and erases what the customer typed.
 * @type {(board: Board, id: string, now: number) => Board}
 */
export const withRefusalSeen = (board, id, now) => ({
  ...board,
  refusals: { ...board.refusals, [id]: { cause: board.refusals[id].cause, at: now, isSeen: true } },
});

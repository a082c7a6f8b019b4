import { HOUR } from "../../core/rules/hours.js";
import { isTable } from "../../core/rules/tables.js";
import { oneLine } from "../../core/rules/text.js";
import { laterStamped } from "./merging.js";

// Each board reads a guest's call from the relay itself, so a flood of calls costs the shop no
// messages. Boards tell each other only that staff have answered one.

/** A call expires after this long, when the guest has surely been served or has left. */
const LIFETIME = HOUR / 2;
/** The most calls that are open at once. More are a flood, and would fill the store. */
const MOST_OPEN = 60;

/** @type {BoardRecordKind} */
export const CALL_KIND = {
  isValid: (call) => typeof call?.table === "string" && Number.isFinite(call.at),
  merge: (first, second) => (second.at > first.at ? second : first),
  tidied: (call, now) => (now - call.at > LIFETIME ? undefined : call),
  hasOwnMessages: true,
};

/** @type {BoardRecordKind} */
export const ANSWERED_CALL_KIND = {
  isValid: (answer) => Number.isFinite(answer?.stamp),
  merge: laterStamped,
  tidied: (answer, now) => (now - answer.stamp > 2 * LIFETIME ? undefined : answer),
};

/** @type {(board: Board) => [id: string, call: WaiterCall][]} */
export const openCalls = ({ calls, answeredCalls }) =>
  Object.entries(calls).filter(([id, { at }]) => at > (answeredCalls[id]?.stamp ?? 0));

/**
 * Reads a guest's call from a message. Anyone can seal a message for the shop, so a call counts
 * only for a table that the shop has.
 * @type {(message: any, at: number, shop: Shop) => WaiterCall | undefined}
 */
export function callIn(message, at, { ordering }) {
  const { wish, table } = message ?? {};
  const isCall = ["waiter", "bill"].includes(wish) && typeof table === "string";
  if (!isCall || !isTable(oneLine(table), ordering.table)) return undefined;
  return { wish, table: oneLine(table), at };
}

/** @type {(board: Board, call: WaiterCall) => Board} */
export function withCall(board, call) {
  const id = `${call.wish}/${call.table}`;
  const known = board.calls[id];
  if (known ? known.at >= call.at : openCalls(board).length >= MOST_OPEN) return board;
  return { ...board, calls: { ...board.calls, [id]: call } };
}

/** @type {(board: Board, isAnswered: (call: WaiterCall) => boolean) => Board} */
export function withCallsAnswered(board, isAnswered) {
  const answers = openCalls(board)
    .filter(([, call]) => isAnswered(call))
    .map(([id, { at }]) => [id, { stamp: at }]);
  return { ...board, answeredCalls: { ...board.answeredCalls, ...Object.fromEntries(answers) } };
}

import { HOUR } from "../../core/rules/hours.js";
import { sum } from "../../core/rules/rounding.js";
import { verdictOf } from "./marks.js";

// ntfy.sh gives an address 60 requests at once, one more every five seconds, and 250 messages a
// day. The automatic messages of all boards together may take about a third of each. A message is
// automatic when no tap by staff caused it.

const BURST = 20;
const REFILL = 10_000;
const DAILY = 80;
export const DAY_LENGTH = 24 * HOUR;

/**
 * How many automatic messages may still be sent today. Each accepted order adds one, since it was a
 * real order and its receipt took a message.
 * @type {(log: LogEntry[], board: Board, now: number) => number}
 */
export function dailyAllowance(log, board, now) {
  const spent = sum(log.filter(({ at }) => now - at < DAY_LENGTH).map(({ cost }) => cost));
  const accepted = Object.values(board.tickets).filter(({ mark }) => {
    const { state, stamp } = verdictOf(mark);
    return ["accepted", "ready", "done"].includes(state) && now - stamp < DAY_LENGTH;
  });
  return DAILY + accepted.length - spent;
}

// The burst allowance is kept as one number: the moment at which it is full again. Its clock is in
// milliseconds, and must not be one that can be set.

/**
 * How long it is until a message may go.
 * @type {(fullAt: number, clock: number) => number}
 */
export const burstWait = (fullAt, clock) => Math.max(fullAt - clock - (BURST - 1) * REFILL, 0);

/** @type {(fullAt: number, messages: number, clock: number) => number} */
export const burstAfter = (fullAt, messages, clock) => Math.max(fullAt, clock) + messages * REFILL;

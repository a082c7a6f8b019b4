import { keepingPortions } from "./portions.js";
import { withRecords } from "./record-kinds.js";
import { relayedMark, withTickets } from "./tickets.js";

/**
 * Merges a bulletin that the relay has into the board. It may be this board's own, or another's.
 * @type {(board: Board, news: BoardNews, at: number) => Board}
 */
export function withNews(board, { wholes, marks, pricings = {}, records = {} }, at) {
  const marked = marks.map((mark) => ({
    ...relayedMark(mark, at),
    pricings: pricings[mark.id] && [pricings[mark.id]],
  }));
  return keepingPortions(board, withRecords(withTickets(board, [...wholes, ...marked]), records));
}

import { keepingPortions } from "./portions.js";
import { withRecords } from "./record-kinds.js";
import { relayedMark, withTickets } from "./tickets.js";

/**
 * The board once the relay has a bulletin, from whichever board it came.
 * @type {(board: Board, news: BoardNews, at: number) => Board}
 */
export function withNews(board, { wholes, marks, pricings = {}, records = {} }, at) {
  const marked = marks.map((mark) => ({
    ...relayedMark(mark, at),
    pricings: pricings[mark.id] && [pricings[mark.id]],
  }));
  return keepingPortions(board, withRecords(withTickets(board, [...wholes, ...marked]), records));
}

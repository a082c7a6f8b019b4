import { mergedMarks, verdictOf } from "./marks.js";
import { isIncomplete } from "./tickets.js";

// Keeps track of what the boards have asked each other for. Each function gives new requests.

/** @returns {Requests} */
export const noRequests = () => ({
  repeats: new Set(),
  fullTickets: new Set(),
  wanted: new Set(),
  hello: false,
  records: false,
  toldRecords: new Map(),
});

/** @type {(ids: Set<string>, added: string[], removed?: string[]) => Set<string>} */
const changed = (ids, added, removed = []) =>
  new Set([...[...ids].filter((id) => !removed.includes(id)), ...added]);

/** @type {(marks: Mark[]) => string[]} */
const idsOf = (marks) => marks.map(({ id }) => id);

/** @type {(board: Board) => Mark[]} */
const marksOn = ({ tickets }) => Object.values(tickets).map(({ mark }) => mark);

/**
 * Drops the requests that a bulletin answers. Once one board has said something, no other needs to.
 * @type {(requests: Requests, news: BoardNews) => Requests}
 */
export function withoutAnswered(requests, { marks, wholes, records = {} }) {
  const toldRecords = new Map(requests.toldRecords);
  for (const [name, table] of Object.entries(records)) {
    for (const [id, record] of Object.entries(table))
      toldRecords.set(`${name}/${id}`, JSON.stringify(record));
  }
  const repeats = changed(requests.repeats, [], idsOf(marks));
  const fullTickets = changed(requests.fullTickets, [], idsOf(wholes.map(({ mark }) => mark)));
  return { ...requests, repeats, fullTickets, toldRecords };
}

/** @type {(requests: Requests, news: BoardNews) => Requests} */
export const afterSaying = (requests, news) => ({
  ...withoutAnswered(requests, news),
  wanted: changed(requests.wanted, news.wants),
  hello: requests.hello && !news.hello,
  records: requests.records && !news.isAutomatic,
});

/**
 * The time in which two marks can cross, in milliseconds. A mark that is outdated by less than this
 * was just sent at the same time as the newer one.
 */
const CROSSING = 5 * 60_000;

/**
 * Whether a mark lacks something that this board knows staff to have done.
 * @type {(heard: Mark, own: Ticket | undefined) => boolean}
 */
function isBehind(heard, own) {
  if (!own || heard.closedAt) return false;
  /** @param {Mark} mark */
  const staffActionsIn = (mark) =>
    JSON.stringify([verdictOf(mark), mark.amended, mark.settlements, mark.closedAt]);
  return staffActionsIn(mergedMarks(heard, own.mark)) !== staffActionsIn(heard);
}

/** @type {(before: Requests, news: BoardNews, board: Board, now: number) => Requests} */
export function afterHearing(before, news, board, now) {
  const { hello } = news;
  const behind = news.marks.filter((mark) => isBehind(mark, board.tickets[mark.id]));
  // A mark that is outdated, or a ticket that is incomplete, doesn't answer a request.
  const requests = withoutAnswered(before, {
    ...news,
    marks: news.marks.filter((mark) => !behind.includes(mark)),
    wholes: news.wholes.filter((ticket) => !isIncomplete(ticket)),
  });
  // A board that has missed a step, or still has a cleared order, is told so.
  const outdated = behind.filter(({ id }) => {
    const { mark, relayedAt = 0 } = board.tickets[id];
    return mark.closedAt || now - relayedAt > CROSSING;
  });
  const missed = hello
    ? marksOn(board).filter(({ id, closedAt }) => !closedAt || hello.includes(id))
    : [];
  return {
    ...requests,
    repeats: changed(requests.repeats, idsOf([...outdated, ...missed])),
    fullTickets: changed(requests.fullTickets, news.wants),
    wanted: hello ? new Set() : requests.wanted,
    records: requests.records || hello !== undefined,
  };
}

/**
 * Asks all boards to catch up, after the relay has forgotten messages that any of them may have
 * missed.
 * @type {(requests: Requests, board: Board) => Requests}
 */
export const afterGap = (requests, board) => ({
  ...requests,
  repeats: changed(requests.repeats, idsOf(marksOn(board).filter(({ closedAt }) => !closedAt))),
  hello: true,
  records: true,
});

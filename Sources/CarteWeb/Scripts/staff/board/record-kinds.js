import { mergedSettings } from "../../core/relay/notices.js";
import { HOUR } from "../../core/rules/hours.js";
import { ANSWERED_CALL_KIND, CALL_KIND } from "./calls.js";
import { either, laterStamped } from "./merging.js";
import { PORTION_KIND } from "./portions.js";
import { REFUSAL_KIND } from "./refusals.js";
import { isTicket, mergedTickets, tidiedTicket } from "./tickets.js";

// A board is a table of records for each kind. A kind that isn't listed here comes from a later
// version, and is kept and passed on. Counts are not records: `counts.js` derives them from the
// tickets.

/**
 * A setting that is off, or a record of an unknown kind, is forgotten this long after its last
 * change.
 */
const RETENTION = 30 * 24 * HOUR;

/** @type {Record<string, BoardRecordKind>} */
export const RECORD_KINDS = {
  tickets: { isValid: isTicket, merge: mergedTickets, tidied: tidiedTicket, hasOwnMessages: true },
  settings: {
    isValid: Array.isArray,
    merge: (first, second) => mergedSettings([{ setting: first }, { setting: second }]).setting,
    tidied: (setting, now) => (setting[0] || now - setting[1] < RETENTION ? setting : undefined),
    hasOwnMessages: true,
  },
  refusals: REFUSAL_KIND,
  portions: PORTION_KIND,
  calls: CALL_KIND,
  answeredCalls: ANSWERED_CALL_KIND,
  roles: {
    isValid: (role) => typeof role?.device === "string",
    merge: laterStamped,
    tidied: (role) => role,
  },
};

/**
 * The rules for a kind that this version doesn't know. docs/reference/formats.md promises them to later ones.
 * @type {BoardRecordKind}
 */
const UNKNOWN_KIND = {
  isValid: (record) => record !== null && record !== undefined,
  merge: laterStamped,
  tidied: (record, now) => (now > (record.until ?? record.stamp + RETENTION) ? undefined : record),
};

/** @type {(name: string) => BoardRecordKind} */
const kindNamed = (name) => RECORD_KINDS[name] ?? UNKNOWN_KIND;

/**
 * Applies `change` to each record of a board. A record that becomes undefined is dropped.
 * @type {(board: BoardRecords, change: (record: any, kind: BoardRecordKind) => any) => Board}
 */
function mapRecords(board, change) {
  const tables = [...new Set([...Object.keys(RECORD_KINDS), ...Object.keys(board)])]
    .filter((name) => name in RECORD_KINDS || board[name] instanceof Object)
    .map((name) => {
      const records = Object.entries(board[name] ?? {})
        .map(([id, record]) => [id, change(record, kindNamed(name))])
        .filter(([, record]) => record !== undefined);
      return [name, Object.fromEntries(records)];
    });
  return Object.fromEntries(tables);
}

/**
 * Reads a stored board and drops its invalid records, since anyone can edit storage.
 * @type {(saved: BoardRecords) => Board}
 */
export const parsedBoard = (saved) =>
  mapRecords(saved, (record, kind) => (kind.isValid(record) ? record : undefined));

/**
 * Erases expired records and details. If there are none, it returns the same board object.
 * @type {(board: Board, now: number) => Board}
 */
export function tidied(board, now) {
  let hasChanged = false;
  const next = mapRecords(board, (record, kind) => {
    const kept = kind.tidied(record, now);
    hasChanged ||= kept !== record;
    return kept;
  });
  return hasChanged ? next : board;
}

/**
 * Merges records into a board. Boards that get the same records end the same, in any order and
 * however often each arrives.
 * @type {(board: Board, records: BoardRecords) => Board}
 */
export function withRecords(board, records) {
  const next = { ...board };
  for (const [name, table] of Object.entries(parsedBoard(records))) {
    const merged = Object.entries(table).map(([id, record]) => [
      id,
      either(board[name]?.[id], record, kindNamed(name).merge),
    ]);
    if (merged.length) next[name] = { ...board[name], ...Object.fromEntries(merged) };
  }
  return next;
}

/**
 * The records that travel in a bulletin's `records`, filtered by `isWanted`.
 * @type {(board: Board, isWanted: (name: string, id: string) => boolean) => BoardRecords | undefined}
 */
export function sharedRecords(board, isWanted) {
  const tables = Object.keys(board)
    .filter((name) => !kindNamed(name).hasOwnMessages)
    .flatMap((name) => {
      const records = Object.entries(board[name]).filter(([id]) => isWanted(name, id));
      return records.length ? [[name, Object.fromEntries(records)]] : [];
    });
  return tables.length ? Object.fromEntries(tables) : undefined;
}

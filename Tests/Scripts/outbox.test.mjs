import assert from "node:assert/strict";
import { test } from "node:test";
import { mergedMarks } from "../../Sources/CarteWeb/Scripts/staff/board/marks.js";
import { withSetting } from "../../Sources/CarteWeb/Scripts/staff/board/moves.js";
import { withNews } from "../../Sources/CarteWeb/Scripts/staff/board/news.js";
import {
  boardChanged,
  caughtUp,
  finished,
  heardBulletin,
  newOutbox,
  woken,
} from "../../Sources/CarteWeb/Scripts/staff/board/outbox.js";
import {
  parsedBoard,
  tidied,
  withRecords,
} from "../../Sources/CarteWeb/Scripts/staff/board/record-kinds.js";
import { at } from "./shop.mjs";

const NOON = at("12:00");
const EMPTY = parsedBoard({});
const PAUSED = withSetting(EMPTY, "pause", 1, NOON);
const NO_NEWS = { marks: [], wholes: [], wants: [], isAutomatic: true };

const moment = (board, clock = 0) => ({ board, log: [], now: NOON + clock, clock, chance: 0.5 });
const inTouch = (board) =>
  woken(caughtUp(newOutbox(moment(board)), moment(board), [], false), moment(board));

test("taps that come together share one wake-up, and one thing is sent at a time", () => {
  const tapped = boardChanged(inTouch(EMPTY), moment(PAUSED, 1000), "staff");
  assert.equal(boardChanged(tapped, moment(PAUSED, 1200), "staff").wakeAt, 1300);
  const sending = woken(tapped, moment(PAUSED, 1300));
  assert.deepEqual(Object.keys(sending.sending.notice.settings), ["pause"]);
  assert.equal(woken(sending, moment(PAUSED, 1400)).sending, sending.sending);
  const done = woken(finished(sending, moment(PAUSED, 1500), "taken"), moment(PAUSED, 1800));
  assert.deepEqual([done.sending, done.wakeAt], [undefined, Number.POSITIVE_INFINITY]);
});

test("a refused tap is complained of, and tried again ever later up to five minutes", () => {
  let outbox = inTouch(EMPTY);
  const waits = Array.from({ length: 7 }, () => {
    outbox = finished(woken(outbox, moment(PAUSED)), moment(PAUSED), "spent");
    return outbox.wakeAt / 1000;
  });
  assert.deepEqual(waits, [5.5, 11, 22, 44, 88, 176, 300]);
  assert.equal(outbox.complaint, "spent");
  assert.equal(
    finished(woken(outbox, moment(PAUSED)), moment(PAUSED), "taken").complaint,
    undefined,
  );
});

test("a board that hears another speak for the shop lets that one go first", () => {
  const delay = (outbox) => boardChanged(outbox, moment(EMPTY), "relay").wakeAt;
  assert.equal(delay(inTouch(EMPTY)), 300);
  assert.equal(delay(heardBulletin(inTouch(EMPTY), moment(EMPTY), NO_NEWS, 1, true)), 3000);
});

test("after a gap a board says hello once, and no step changes the outbox that it is given", () => {
  const before = Object.freeze(inTouch(EMPTY));
  const greeting = Object.freeze(woken(caughtUp(before, moment(EMPTY), [], true), moment(EMPTY)));
  assert.deepEqual(greeting.sending.plan.news.hello, []);
  assert.equal(
    woken(finished(greeting, moment(EMPTY), "taken", 1), moment(EMPTY)).sending,
    undefined,
  );
  assert.deepEqual(before, inTouch(EMPTY));
});

test("a kind of record from a later version is stored, merged, passed on and expires", () => {
  const bookings = (stamp) => ({ bookings: { 7: { stamp, until: NOON + 1000 } } });
  const heard = withNews(EMPTY, { ...NO_NEWS, records: bookings(2) }, NOON);
  const board = tidied(withRecords(parsedBoard({ ...heard, version: 1 }), bookings(1)), NOON);
  assert.deepEqual(board, { ...EMPTY, ...bookings(2) });
  assert.equal(inTouch(board).sending, undefined);
  const asked = heardBulletin(inTouch(board), moment(board), { ...NO_NEWS, hello: [] }, 1, true);
  assert.deepEqual(woken(asked, moment(board)).sending.plan.news.records, bookings(2));
  assert.deepEqual(tidied(board, NOON + 2000).bookings, {});
});

test("a field from a later version outlasts a merge, in either order", () => {
  const [first, second] = [{ driver: "A" }, { driver: "B", seat: 2 }].map((more) => ({
    id: "A",
    verdicts: [],
    ...more,
  }));
  assert.deepEqual(mergedMarks(first, second), mergedMarks(second, first));
  assert.deepEqual([mergedMarks(first, second).driver, mergedMarks(first, second).seat], ["B", 2]);
});

import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";
import { PATIENCE } from "../../Sources/CarteWeb/Scripts/core/relay/answers.js";
import { catalogUnder } from "../../Sources/CarteWeb/Scripts/core/relay/notices.js";
import { assembler, partsOf } from "../../Sources/CarteWeb/Scripts/core/relay/parts.js";
import { HOUR } from "../../Sources/CarteWeb/Scripts/core/rules/hours.js";
import {
  burstAfter,
  burstWait,
  dailyAllowance,
} from "../../Sources/CarteWeb/Scripts/staff/board/allowance.js";
import { withArrival } from "../../Sources/CarteWeb/Scripts/staff/board/arrivals.js";
import { verdictOf } from "../../Sources/CarteWeb/Scripts/staff/board/marks.js";
import {
  moved,
  paid,
  undoing,
  withSetting,
} from "../../Sources/CarteWeb/Scripts/staff/board/moves.js";
import { needsNotice, nextBulletin } from "../../Sources/CarteWeb/Scripts/staff/board/outgoing.js";
import { parsedBoard } from "../../Sources/CarteWeb/Scripts/staff/board/record-kinds.js";
import { remarksOn } from "../../Sources/CarteWeb/Scripts/staff/board/remarks.js";
import { noRequests } from "../../Sources/CarteWeb/Scripts/staff/board/requests.js";
import { amountDue, soldTickets } from "../../Sources/CarteWeb/Scripts/staff/board/takings.js";
import {
  relayedMark,
  shownVersion,
  withTickets,
} from "../../Sources/CarteWeb/Scripts/staff/board/tickets.js";
import { dueJobs } from "../../Sources/CarteWeb/Scripts/staff/printing/jobs.js";
import { at, catalogWith, dice, line } from "./shop.mjs";

// Debian 12 has Node 18, which lacks this global.
globalThis.crypto ??= webcrypto;

const catalog = catalogWith();
const NOON = at("12:00");
const EMPTY = parsedBoard({});

function arrived(
  board,
  reference,
  change = 0,
  sent = NOON,
  isWithdrawn = false,
  lines = [line("fries", change + 1)],
) {
  const request = {
    reference,
    slug: "slug",
    change,
    placed: "2026-03-13T12:00",
    mode: "pickup",
    time: "2026-03-13T12:30",
    table: "",
    customer: { name: "Test", phone: "555 0100" },
    lines,
    tipRate: 0,
    quoted: 250,
  };
  return withArrival(
    board,
    { request, order: { secret: "s", sent, isWithdrawn }, delay: 0 },
    catalog,
    NOON,
  );
}

const told = (board, marks, now = NOON) =>
  withTickets(
    board,
    marks.map((mark) => relayedMark(JSON.parse(JSON.stringify(mark)), now)),
  );

test("boards agree, whatever they hear in whatever order and however often", () => {
  const steps = ["accepted", "ready", "done", "declined"];
  for (let seed = 1; seed <= 300; seed++) {
    const roll = dice(seed);
    const boards = [0, 1, 2].map(() => arrived(EMPTY, "A"));
    const said = [];
    for (let turn = 0; turn < 20; turn++) {
      const which = roll(3);
      const board = boards[which];
      const now = NOON + roll(4);
      boards[which] = [
        () => moved(board, "A.slug", { state: steps[roll(4)] }, now),
        () => moved(board, "A.slug", undoing(board.tickets["A.slug"]), now),
        () => paid(board, "A.slug", ["cash", "card"][roll(2)], now),
        () => arrived(board, "A", roll(3)),
        () => told(board, said.length ? [said[roll(said.length)]] : []),
      ][roll(5)]();
      said.push(boards[which].tickets["A.slug"].mark);
    }
    const ends = boards.map((board) =>
      told(
        board,
        [...said].sort(() => roll(3) - 1),
      ),
    );
    const marks = ends.map((board) => JSON.parse(JSON.stringify(board.tickets["A.slug"].mark)));
    assert.deepEqual(marks[0], marks[1], `seed ${seed}`);
    assert.deepEqual(marks[0], marks[2], `seed ${seed}`);
    for (const board of ends)
      assert.deepEqual(nextBulletin(board, noRequests(), NOON, true)?.news.marks ?? [], []);
  }
});

test("a board that was offline can't put a finished order back", () => {
  const start = arrived(EMPTY, "A");
  let ahead = start;
  for (const state of ["accepted", "ready", "done"])
    ahead = moved(ahead, "A.slug", { state }, NOON);
  const behind = moved(start, "A.slug", { state: "accepted" }, NOON + HOUR);
  const merged = told(ahead, [behind.tickets["A.slug"].mark]);
  assert.equal(verdictOf(merged.tickets["A.slug"].mark).state, "done");
});

test("a replay asks for no answer, but a new try and six hours do", () => {
  const waiting = arrived(EMPTY, "A");
  const answered = told(waiting, nextBulletin(waiting, noRequests(), NOON, true).news.marks);
  assert.equal(nextBulletin(arrived(answered, "A"), noRequests(), NOON, true), undefined);
  assert.ok(nextBulletin(arrived(answered, "A", 0, NOON + 1), noRequests(), NOON, true));
  assert.ok(nextBulletin(answered, noRequests(), NOON + 7 * HOUR, true));
});

test("a day-long flood takes 80 messages, and a tap still goes first", () => {
  let clock = 0;
  let board = EMPTY;
  const log = [];
  for (let number = 0; number < 190; number++) {
    clock += 400_000;
    board = arrived(board, `F${number}`, 0, NOON + clock);
    const isAllowed = dailyAllowance(log, board, NOON + clock) > 0;
    const plan = nextBulletin(board, noRequests(), NOON + clock, isAllowed);
    if (!plan) continue;
    log.push({ at: NOON + clock, cost: 1 });
    board = told(board, plan.news.marks, NOON + clock);
  }
  assert.equal(log.length, 80);
  board = moved(board, "F3.slug", { state: "accepted" }, NOON + clock);
  const { marks } = nextBulletin(board, noRequests(), NOON + clock, false).news;
  assert.equal(marks[0].id, "F3.slug");
  assert.ok(marks.length >= 5, "others ride along");
});

/** A board of the last release doesn't say which figures it accepted. */
const asLastReleaseTells = (mark) => ({
  ...mark,
  verdicts: mark.verdicts.map(({ agreed, ...rest }) => rest),
});

test("a large order that waits for a ride holds up no customer's answer", () => {
  const lines = Array.from({ length: 60 }, () => line("fries", 1));
  let board = arrived(EMPTY, "LARGE", 0, NOON, false, lines);
  for (const state of ["accepted", "ready"]) board = moved(board, "LARGE.slug", { state }, NOON);
  // The order's figures have yet to go out, which makes its ticket too large for a message.
  board = told(board, [asLastReleaseTells(board.tickets["LARGE.slug"].mark)]);
  board = moved(board, "LARGE.slug", { state: "done" }, NOON);
  for (const [index, reference] of ["A", "B", "C"].entries())
    board = arrived(board, reference, 0, NOON + index);
  const { marks } = nextBulletin(board, noRequests(), NOON + 1000, true).news;
  assert.deepEqual(
    marks.map(({ id }) => id),
    ["C.slug", "B.slug", "A.slug"],
  );
});

test("an order that a board of the last release accepts prints at once, if it is as quoted", () => {
  const slipsFor = (quantity) => {
    const board = arrived(EMPTY, "A", 0, NOON, false, [line("fries", quantity)]);
    const { mark } = moved(board, "A.slug", { state: "accepted" }, NOON).tickets["A.slug"];
    const priced = { change: 0, at: NOON - 1, digest: 1 };
    const heard = told(board, [{ ...asLastReleaseTells(mark), priced }]);
    return dueJobs(heard, [{ device: "till" }], {}, () => undefined, NOON).length;
  };
  // The quote is for one portion.
  assert.deepEqual([slipsFor(1), slipsFor(2)], [1, 0]);
});

test("automatic messages come at half the relay's rate after a third of its burst", () => {
  const fullAt = burstAfter(0, 19, 0);
  assert.equal(burstWait(fullAt, 0), 0);
  assert.equal(burstWait(burstAfter(fullAt, 1, 0), 0), 10_000);
});

test("a notice is repeated before it runs out, but not once all is as published", () => {
  const settings = { pause: [1, NOON] };
  const heard = [{ until: NOON + 11 * HOUR, settings }];
  assert.equal(needsNotice(settings, heard, NOON + HOUR), false);
  assert.equal(needsNotice(settings, heard, NOON + 7 * HOUR), true);
  assert.equal(needsNotice({ pause: [0, NOON + 1] }, heard, NOON + HOUR), true);
  assert.equal(needsNotice({ pause: [0, NOON + 1] }, [], NOON + 20 * HOUR), false);
});

test("a dish that is sold out is so as a choice too, and so is what can't do without it", () => {
  const side = { id: "side", min: 1, listsDishes: true, choices: [{ id: "fries" }] };
  const published = { ...catalog, product: (id) => ({ id, groups: id === "meal" ? [side] : [] }) };
  const { product } = catalogUnder(published, { "dish/fries": [1, 0] });
  assert.deepEqual(
    ["meal", "fries", "tea"].map((id) => product(id).soldOut),
    [true, true, undefined],
  );
});

test("parts come together in any order, with repeats and junk between", () => {
  const value = { text: "茶 🍋 .\n".repeat(40) };
  const parts = partsOf(value, 100).reverse();
  const results = ["", "a.9.1.x", "a.0.1.{", parts[0], ...parts].map(assembler());
  assert.deepEqual(results.filter(Boolean), [value]);
  assert.ok(parts.every((part) => /^[!-~]+$/.test(part)));
});

const taken = (move) => moved(arrived(EMPTY, "A"), "A.slug", move, NOON);
const verdictIn = (board) => verdictOf(board.tickets["A.slug"].mark);

test("a change leaves a sale that is done as it was", () => {
  const done = taken({ state: "done" });
  const changed = arrived(done, "A", 1);
  assert.deepEqual(soldTickets(changed).map(amountDue), soldTickets(done).map(amountDue));
  assert.equal(verdictIn(changed).keeps, 0);
  assert.equal(undoing(changed.tickets["A.slug"]).state, "new");
});

test("a change keeps the kitchen's later time, and a dish that has sold out since", () => {
  const time = "2026-03-13T13:30";
  const accepted = withSetting(taken({ state: "accepted", time }), "dish/fries", 1, NOON);
  const board = moved(arrived(accepted, "A", 1), "A.slug", { state: "accepted" }, NOON);
  assert.equal(verdictIn(board).time, time);
  assert.deepEqual(shownVersion(board.tickets["A.slug"]).details.problems.filter(isSoldOut), []);
  const other = arrived(board, "B").tickets["B.slug"];
  assert.equal(shownVersion(other).details.problems.filter(isSoldOut).length, 1);
});

function isSoldOut(problem) {
  return /sold out/i.test(problem);
}

test("an accepted order that is withdrawn rings again, once", () => {
  const withdrawn = arrived(taken({ state: "accepted" }), "A", 0, NOON + 1, true);
  assert.equal(verdictIn(withdrawn).state, "new");
  const kept = moved(withdrawn, "A.slug", { state: "accepted" }, NOON);
  assert.equal(verdictIn(arrived(kept, "A", 0, NOON + 1, true)).state, "accepted");
});

test("an order is marked as late whenever its customer may have been told that no answer came", () => {
  const ticket = arrived(EMPTY, "A").tickets["A.slug"];
  const isLateAfter = (delay) =>
    remarksOn({ ...ticket, mark: { ...ticket.mark, delay } }, catalog.say).some((remark) =>
      remark.includes("min late"),
    );
  const waits = [0, 10, PATIENCE - 2, PATIENCE, PATIENCE + 1];
  assert.deepEqual(waits.map(isLateAfter), [false, false, true, true, true]);
});

// What staff do beside answering orders, on one or two boards with no relay between them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hasRoom } from "../../Sources/CarteWeb/Scripts/core/relay/capacity.js";
import { settingIn } from "../../Sources/CarteWeb/Scripts/core/relay/notices.js";
import { wallFromISO } from "../../Sources/CarteWeb/Scripts/core/rules/hours.js";
import {
  amended,
  hasLostAmendment,
} from "../../Sources/CarteWeb/Scripts/staff/board/amendments.js";
import { callIn } from "../../Sources/CarteWeb/Scripts/staff/board/calls.js";
import * as drafts from "../../Sources/CarteWeb/Scripts/staff/board/drafts.js";
import { verdictOf } from "../../Sources/CarteWeb/Scripts/staff/board/marks.js";
import { moved, paid, undoing } from "../../Sources/CarteWeb/Scripts/staff/board/moves.js";
import { paceKeeper } from "../../Sources/CarteWeb/Scripts/staff/board/pace.js";
import {
  collectionWords,
  moneyRemark,
} from "../../Sources/CarteWeb/Scripts/staff/board/payment-words.js";
import { portionsLeft, withPortions } from "../../Sources/CarteWeb/Scripts/staff/board/portions.js";
import {
  parsedBoard,
  withRecords,
} from "../../Sources/CarteWeb/Scripts/staff/board/record-kinds.js";
import { saleIn } from "../../Sources/CarteWeb/Scripts/staff/board/recorded-sale.js";
import { refunded } from "../../Sources/CarteWeb/Scripts/staff/board/refunds.js";
import { shortagesOn } from "../../Sources/CarteWeb/Scripts/staff/board/shortages.js";
import { withStaffOrder } from "../../Sources/CarteWeb/Scripts/staff/board/staff-orders.js";
import {
  evenShares,
  paymentNewsOf,
  settled,
  tableBills,
  totalOfRounds,
} from "../../Sources/CarteWeb/Scripts/staff/board/tables.js";
import {
  amountDue,
  clearableTickets,
  cleared,
} from "../../Sources/CarteWeb/Scripts/staff/board/takings.js";
import { shownVersion, totalWithTip } from "../../Sources/CarteWeb/Scripts/staff/board/tickets.js";
import {
  typedNumber,
  typedPortion,
} from "../../Sources/CarteWeb/Scripts/staff/board/typed-amounts.js";
import { dueJobs, withJobs } from "../../Sources/CarteWeb/Scripts/staff/printing/jobs.js";
import { wrapped } from "../../Sources/CarteWeb/Scripts/staff/printing/raster.js";
import { at, catalogWith, dice, line } from "./shop.mjs";

const NOON = at("12:00");
const EMPTY = parsedBoard({});
const plain = catalogWith();
const tax = (id, rate) => ({ id, name: id, label: id, rate });

function entered(board, reference, terms, catalog = plain) {
  const blank = drafts.blankDraft(reference, "slug", "2026-03-13T12:00", catalog.shop);
  const now = NOON + Object.keys(board.tickets).length;
  return withStaffOrder(board, { ...blank, request: { ...blank.request, ...terms } }, catalog, now);
}

const ticketOf = (board, reference) => board.tickets[`${reference}.slug`];
const versionOf = (board, reference) => shownVersion(ticketOf(board, reference));
const totalOf = (board, reference) => totalWithTip(versionOf(board, reference));
const moving = (board, reference, ...states) =>
  states.reduce((next, state) => moved(next, `${reference}.slug`, { state }, NOON + 1000), board);
const joined = (first, second) => withRecords(first, JSON.parse(JSON.stringify(second)));

function changing(board, reference, change, catalog = plain) {
  const draft = drafts.draftOf(versionOf(board, reference), catalog.shop);
  return amended(board, `${reference}.slug`, change(draft), catalog, NOON);
}

const withoutFirstLine = (draft) => drafts.withLineAt(draft, 0, undefined);
const tenPercentOff = (draft) => ({
  ...draft,
  discount: { reason: "late", size: { rate: 10_000_000 } },
});

test("a change keeps the accepted prices of the other lines, and a percentage follows the order", () => {
  const dearer = catalogWith({ friesPrice: 400 });
  let board = entered(EMPTY, "A", { lines: [line("cola"), line("fries", 2)] });
  board = changing(board, "A", tenPercentOff, dearer);
  assert.equal(totalOf(board, "A"), 695 - 69);
  board = changing(board, "A", withoutFirstLine, dearer);
  assert.equal(totalOf(board, "A"), 450);
  assert.deepEqual(
    versionOf(board, "A").purchase.discounts.map(({ name }) => name),
    ["Discount: late"],
  );
});

test("a dish that has left the menu keeps its name and price through a change", () => {
  const without = { ...plain, product: (id) => (id === "cola" ? undefined : plain.product(id)) };
  const board = changing(
    entered(EMPTY, "A", { lines: [line("fries"), line("cola", 2)] }),
    "A",
    withoutFirstLine,
    without,
  );
  assert.equal(totalOf(board, "A"), 390);
  assert.deepEqual(
    versionOf(board, "A").details.lines.map(({ name }) => name),
    ["2 × cola"],
  );
});

test("two boards that change one order at once end the same, and say so until it is changed again", () => {
  const start = entered(EMPTY, "A", { lines: [line("cola"), line("fries")] });
  const [first, second] = [withoutFirstLine, tenPercentOff].map((change) =>
    changing(start, "A", change),
  );
  const boards = [joined(first, second), joined(second, first)];
  assert.equal(totalOf(boards[0], "A"), totalOf(boards[1], "A"));
  assert.deepEqual(
    boards.map((board) => hasLostAmendment(ticketOf(board, "A"))),
    [true, true],
  );
  assert.equal(hasLostAmendment(ticketOf(first, "A")), false);
  const checked = joined(boards[1], changing(boards[0], "A", tenPercentOff));
  assert.equal(hasLostAmendment(ticketOf(checked, "A")), false);
});

test("a change that crosses a handover is named on the ticket", () => {
  const start = entered(EMPTY, "A", { lines: [line("cola"), line("fries")] });
  const board = joined(moving(start, "A", "ready", "done"), changing(start, "A", withoutFirstLine));
  assert.equal(
    moneyRemark(ticketOf(board, "A"), plain.say),
    "$4.45 was collected, but the total is now $2.50.",
  );
});

test("any refund lowers a sale by just its amount, and the purchase adds up to the same", () => {
  for (let seed = 1; seed <= 300; seed++) {
    const roll = dice(seed);
    const catalog = catalogWith({
      friesPrice: 1 + roll(900),
      ordering: {
        delivery: {
          leadMinutes: 45,
          fee: 350,
          taxes: ["drink"],
          followsGoods: roll(2) > 0,
          postcodes: [],
        },
      },
      pricing: {
        taxes: [tax("food", 8_500_000), tax("drink", 19_000_000)],
        taxIncluded: roll(2) > 0,
        roundTax: roll(2) ? "perLine" : "perRate",
      },
    });
    const lines = [line("fries", 1 + roll(4)), line("cola", 1 + roll(3))];
    const terms = { lines, mode: roll(2) ? "delivery" : "pickup", tipRate: roll(2) * 15_000_000 };
    let board = moving(entered(EMPTY, "A", terms, catalog), "A", "ready", "done");
    for (let left = totalOf(board, "A"); left > 0; ) {
      const amount = roll(3) ? 1 + roll(left) : left;
      board = refunded(board, "A.slug", amount, "Refund");
      left -= amount;
      const { purchase, figures } = versionOf(board, "A");
      assert.equal(totalOf(board, "A"), left, `seed ${seed}`);
      assert.equal(saleIn(purchase, figures).totals.due, left, `seed ${seed}`);
      assert.ok(figures.tip >= 0 && figures.charges >= 0 && figures.discount <= figures.subtotal);
    }
  }
});

test("a round that comes while a table is settled stays on its bill, and none counts twice", () => {
  const round = (board, reference) =>
    entered(board, reference, { mode: "table", table: "7", lines: [line("fries")] });
  const start = round(round(EMPTY, "A"), "B");
  const first = settled(start, ["A.slug", "B.slug"], "cash", NOON + 5000);
  const second = round(settled(start, ["A.slug"], "card", NOON + 6000), "C");
  for (const board of [joined(first, second), joined(second, first)]) {
    const [bill, ...others] = tableBills(board, plain.say);
    assert.deepEqual([bill.table, totalOfRounds(bill.rounds), others], ["7", 250, []]);
    assert.deepEqual(
      ["A", "B"].map((reference) => ticketOf(board, reference).mark.payment.way),
      ["card", "cash"],
    );
    assert.match(moneyRemark(ticketOf(board, "A"), plain.say), /paid twice/);
    assert.equal(moneyRemark(ticketOf(board, "B"), plain.say), "");
  }
});

const withCola = (draft) => drafts.withLineAdded(draft, line("cola"), plain.product("cola"));

test("a round that grows while another board takes its payment asks for the rest", () => {
  const start = entered(EMPTY, "A", { mode: "table", table: "7", lines: [line("fries")] });
  const grown = changing(start, "A", withCola);
  const rest = plain.format(totalOf(grown, "A") - 250);
  for (const taken of [settled(start, ["A.slug"], "", NOON), paid(start, "A.slug", "cash", NOON)]) {
    const ticket = ticketOf(joined(taken, grown), "A");
    assert.equal(collectionWords(ticket, plain.say), `Collect ${rest}`);
    assert.match(moneyRemark(ticket, plain.say), /^\$2.50 was collected/);
    assert.equal(paymentNewsOf(ticket).isPaid, false);
  }
});

test("a ready order goes back to the cook only when it gains a dish", () => {
  const ready = moving(
    entered(EMPTY, "A", { lines: [line("fries", 2), line("cola")] }),
    "A",
    "ready",
  );
  const stateAfter = (change) => verdictOf(ticketOf(changing(ready, "A", change), "A").mark).state;
  assert.deepEqual([withCola, withoutFirstLine, tenPercentOff].map(stateAfter), [
    "accepted",
    "ready",
    "ready",
  ]);
});

test("cash is refunded up to what was collected, and a refund that lost to another is told", () => {
  for (const friesPrice of [1499, 1501]) {
    const catalog = catalogWith({ friesPrice, pricing: { cashStep: 5 } });
    const done = moving(
      entered(EMPTY, "A", { lines: [line("fries")] }, catalog),
      "A",
      "ready",
      "done",
    );
    const board = paid(done, "A.slug", "cash", NOON);
    assert.equal(amountDue(ticketOf(board, "A")), 1500);
    const [whole, part] = [1500, 500].map((amount) => refunded(board, "A.slug", amount, "Refund"));
    assert.deepEqual([totalOf(whole, "A"), amountDue(ticketOf(part, "A"))], [0, 1000]);
    assert.equal(moneyRemark(ticketOf(whole, "A"), plain.say), "Refunded $15.00");
    assert.equal(undoing(ticketOf(part, "A")), undefined);
    assert.match(
      moneyRemark(ticketOf(joined(whole, part), "A"), plain.say),
      /^Two boards.*Refunded/,
    );
  }
});

test("a bill divides evenly to the cent", () => {
  assert.deepEqual(evenShares(3452, 3), [
    { count: 2, amount: 1151 },
    { count: 1, amount: 1150 },
  ]);
  assert.deepEqual(evenShares(900, 3), [{ count: 3, amount: 300 }]);
  assert.deepEqual(evenShares(1, 2), [
    { count: 1, amount: 1 },
    { count: 1, amount: 0 },
  ]);
});

test("portions count down on two boards at once, survive a close, and flag only the ticket that has none", () => {
  const fries = (quantity) => ({ lines: [line("fries", quantity)] });
  const start = withPortions(entered(EMPTY, "BEFORE", fries(5)), "fries", 3, NOON + 10);
  assert.equal(portionsLeft(start, "fries"), 3);
  const board = joined(entered(start, "A", fries(2)), entered(start, "B", fries(2)));
  assert.equal(portionsLeft(board, "fries"), -1);
  assert.deepEqual([...shortagesOn(board, plain, plain.say)], [["B.slug", ["fries: only 1 left"]]]);

  const served = moving(moving(board, "B", "declined"), "A", "ready", "done");
  assert.equal(portionsLeft(served, "fries"), 1);
  assert.equal(portionsLeft(cleared(served, clearableTickets(served, NOON), NOON), "fries"), 1);
});

test("a dish is sold out while its portions are used up, unless staff have said so themselves", () => {
  const keepPace = paceKeeper(EMPTY, () => plain.shop);
  const counted = keepPace(withPortions(EMPTY, "fries", 1, NOON - 1), NOON);
  const sold = keepPace(entered(counted, "A", { lines: [line("fries")] }), NOON);
  assert.ok(settingIn(sold.settings, "dish/fries"));
  assert.equal(shortagesOn(sold, plain, plain.say).size, 0);
  const unticked = { ...sold, settings: { "dish/fries": [1, NOON + 5] } };
  assert.deepEqual(shortagesOn(unticked, plain, plain.say).get("A.slug"), ["fries is sold out"]);
  assert.equal(
    settingIn(keepPace(moving(unticked, "A", "declined"), NOON).settings, "dish/fries"),
    1,
  );
});

test("a quarter hour takes dishes up to its limit, and an empty one takes any order", () => {
  const capacity = { dishes: 4, items: ["fries"] };
  const catalog = catalogWith({ ordering: { capacity } });
  const order = (time, quantity) => ({
    time: `2026-03-13T${time}`,
    lines: [line("fries", quantity), line("cola", 9)],
  });
  const first = entered(EMPTY, "A", order("19:07", 3), catalog);
  const { settings } = paceKeeper(EMPTY, () => catalog.shop)(first, NOON);
  const fits = (time, dishes, replaced) =>
    hasRoom(wallFromISO(`2026-03-13T${time}`), dishes, settings, capacity, replaced);
  assert.deepEqual(
    [fits("19:00", 1), fits("19:14", 2), fits("19:00", 0), fits("19:15", 40)],
    [true, false, true, true],
  );
  assert.ok(fits("19:00", 4, { wall: wallFromISO("2026-03-13T19:07"), dishes: 3 }));
  const board = entered(first, "B", order("19:00", 2), catalog);
  assert.deepEqual(
    [...shortagesOn(board, catalog, catalog.say)],
    [["B.slug", ["This time was full already."]]],
  );
});

test("an order that is delayed into a full time is flagged, and not one that was there first", () => {
  const catalog = catalogWith({ ordering: { capacity: { orders: 1 } } });
  const order = (time) => ({ time: `2026-03-13T${time}`, lines: [line("fries")] });
  const board = entered(entered(EMPTY, "A", order("18:45"), catalog), "B", order("19:00"), catalog);
  const delayed = moved(
    board,
    "A.slug",
    { state: "accepted", time: "2026-03-13T19:05" },
    at("12:05"),
  );
  assert.deepEqual([...shortagesOn(delayed, catalog, catalog.say).keys()], ["A.slug"]);
});

test("each station's slip is printed once, and again only when it is no longer true", () => {
  const outlets = [{ device: "a" }, { device: "b", station: "bar" }];
  let printouts = {};
  const printed = (board) => {
    const jobs = dueJobs(
      board,
      outlets,
      printouts,
      (item) => (item === "cola" ? "bar" : undefined),
      NOON,
    );
    printouts = withJobs(printouts, jobs, board);
    return jobs
      .filter(({ isSkipped }) => !isSkipped)
      .map(({ outlet, printout }) => `${outlet.device} ${printout.heading}`);
  };
  let board = entered(EMPTY, "A", { lines: [line("cola"), line("fries")] });
  assert.deepEqual(printed(board), ["a undefined", "b undefined"]);
  for (const state of ["new", "accepted", "ready", "accepted"]) {
    board = moving(board, "A", state);
    assert.deepEqual(printed(board), []);
  }
  board = changing(board, "A", tenPercentOff);
  assert.deepEqual(printed(board), ["a changed"]);
  board = changing(board, "A", withoutFirstLine);
  assert.deepEqual(printed(board), ["a changed", "b changed"]);
  const differences = Object.values(printouts["A.slug"]).map((printout) => printout.differences);
  assert.deepEqual(differences, [["− 1 × cola"], ["− 1 × cola"]]);
  board = moved(board, "A.slug", { state: "accepted", time: "2026-03-13T12:30" }, NOON + 2000);
  assert.deepEqual(printed(board), ["a changed"]);
  board = moving(board, "A", "declined");
  assert.deepEqual([printed(board), printed(board)], [["a cancelled"], []]);
});

test("a slip's text breaks between words, and within a word only where it must", () => {
  const fits = (text) => [...text].length <= 6;
  assert.deepEqual(wrapped("ab cd efgh 宫保鸡丁麻婆豆腐", fits), [
    "ab cd",
    "efgh 宫",
    "保鸡丁麻婆豆",
    "腐",
  ]);
});

test("a typed amount is exact, or is refused", () => {
  const typed = [
    "2.50",
    "2,5",
    " $3 ",
    "٢٫٥",
    "１２",
    ".5",
    "1,000",
    "2.505",
    "-1",
    "1e3",
    "two",
    "",
  ];
  assert.deepEqual(
    typed.map((text) => typedNumber(text, 2)),
    [250, 250, 300, 250, 1200, 50, ...Array(6).fill(undefined)],
  );
  const portions = ["12,5 %", "101%", "0", "4"].map((text) => typedPortion(text, { decimals: 2 }));
  assert.deepEqual(portions, [{ rate: 12_500_000 }, undefined, undefined, { amount: 400 }]);
});

test("a call counts only for a table that the shop has", () => {
  const calls = [
    { wish: "bill", table: "8" },
    { wish: "bill", table: "9" },
    { wish: "x", table: "1" },
    { wish: "bill" },
    null,
  ];
  assert.deepEqual(
    calls.map((call) => callIn(call, 1, plain.shop)?.table),
    ["8", ...Array(4).fill(undefined)],
  );
});

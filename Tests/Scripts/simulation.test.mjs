// Boards and customers on one relay. They run Carte's own model, outbox and states.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fullSetting, loadSetting } from "../../Sources/CarteWeb/Scripts/core/relay/capacity.js";
import {
  effectOf,
  settingIn,
  settingsInForce,
} from "../../Sources/CarteWeb/Scripts/core/relay/notices.js";
import {
  awaitsOpening,
  isInDoubt,
} from "../../Sources/CarteWeb/Scripts/customer/orders/relay-state.js";
import { openCalls } from "../../Sources/CarteWeb/Scripts/staff/board/calls.js";
import { loadsOn } from "../../Sources/CarteWeb/Scripts/staff/board/loads.js";
import {
  agreedIn,
  standingChange,
  verdictOf,
} from "../../Sources/CarteWeb/Scripts/staff/board/marks.js";
import {
  delaying,
  honouring,
  moved,
  paid,
  undoing,
  withSetting,
} from "../../Sources/CarteWeb/Scripts/staff/board/moves.js";
import { portionsLeft } from "../../Sources/CarteWeb/Scripts/staff/board/portions.js";
import {
  RECORD_KINDS,
  withRecords,
} from "../../Sources/CarteWeb/Scripts/staff/board/record-kinds.js";
import { tableBills, totalOfRounds } from "../../Sources/CarteWeb/Scripts/staff/board/tables.js";
import {
  clearableTickets,
  cleared,
  soldTickets,
} from "../../Sources/CarteWeb/Scripts/staff/board/takings.js";
import {
  hasRightFigures,
  shownTickets,
  standingVersion,
} from "../../Sources/CarteWeb/Scripts/staff/board/tickets.js";
import { at } from "./shop.mjs";
import { SimulatedBoard } from "./simulation/board.mjs";
import { SimulatedCustomer } from "./simulation/customer.mjs";
import { CHORES, PRICINGS } from "./simulation/staff.mjs";
import { HOUR, MINUTE, World } from "./simulation/world.mjs";

const SEEDS = Number(process.env.FUZZ_RUNS ?? 30);
const NEXT = { new: "accepted", accepted: "ready", ready: "done" };

// A further kind of record needs nothing but its line in the table.
RECORD_KINDS.flags = { isValid: Number.isInteger, merge: Math.max, tidied: (flag) => flag };

/** Runs a check with each seed, and names the seed that fails. */
function forEachSeed(check) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    try {
      check(new World(seed));
    } catch (cause) {
      throw new Error(`seed ${seed}: ${cause.message}`, { cause });
    }
  }
}

const totalOf = (ticket) => standingVersion(ticket)?.figures.total;

/** Names an order's change with its total. */
const figuresOf = (ticket) =>
  `${ticket.mark.id} ${standingChange(verdictOf(ticket.mark))} ${totalOf(ticket)}`;

const isTakenOn = (ticket) => ["accepted", "ready", "done"].includes(verdictOf(ticket.mark).state);

function moveFor(ticket, kind, now) {
  const state = NEXT[verdictOf(ticket.mark).state];
  if (kind === 4) return undoing(ticket);
  if (kind === 5) return { state: "declined" };
  if (kind === 6 && state === "accepted") return delaying(ticket, 10, now, "UTC");
  return (kind < 12 && honouring(ticket)) || (state && { state });
}

class Service {
  customers = [];
  /** The figures that staff had in front of them when they accepted an order. */
  accepted = new Set();

  constructor(world) {
    this.world = world;
    this.boards = Array.from({ length: 2 + world.roll(2) }, () => new SimulatedBoard(world));
  }

  tap(board, now) {
    const { roll } = this.world;
    const ticket = this.world.pick(shownTickets(board));
    const kind = roll(30);
    if (kind >= 25) return this.world.pick(CHORES)(board, now, this.world);
    if (kind >= 20) return this.price(board, now);
    if (kind === 0) return withSetting(board, roll(2) ? "wait" : "dish/porridge", roll(2), now);
    if (kind === 1) return withRecords(board, { flags: { [roll(3)]: roll(100) } });
    if (kind === 2) return cleared(board, clearableTickets(board, now), now);
    if (!ticket) return board;
    const { id } = ticket.mark;
    if (kind === 3) return paid(board, id, roll(2) ? "cash" : "card", now);
    const move = moveFor(ticket, kind, now);
    const next = move ? moved(board, id, move, now) : board;
    const isAcceptance = move?.pricing || (verdictOf(ticket.mark).state === "new" && move);
    if (isAcceptance && isTakenOn(next.tickets[id])) this.accepted.add(figuresOf(next.tickets[id]));
    return next;
  }

  /** Staff enter, change or refund an order, and so accept its new figures. */
  price(board, now) {
    const next = this.world.pick(PRICINGS)(board, now, this.world);
    for (const ticket of shownTickets(next))
      if (ticket !== board.tickets[ticket.mark.id]) this.accepted.add(figuresOf(ticket));
    return next;
  }

  /** What the menus have heard is what the tickets give. */
  checkNotices() {
    const { world, boards } = this;
    const { board } = boards[0];
    const heard = settingsInForce(
      world.held().flatMap(({ notice }) => notice ?? []),
      world.now,
    );
    assert.equal(settingIn(heard, "dish/fries") > 0, portionsLeft(board, "fries") <= 0);
    for (const [quarter, { orders, dishes }] of loadsOn(
      board,
      world.catalog.shop.ordering.capacity,
    )) {
      if (quarter * MINUTE < world.now + 30 * MINUTE) continue;
      assert.equal(settingIn(heard, fullSetting(quarter)), Number(orders >= 3));
      assert.equal(settingIn(heard, loadSetting(quarter)), dishes);
    }
  }

  /** One thing happens. `lead` gives how far ahead a customer orders. */
  turn(lead) {
    const { world, customers } = this;
    const [device, customer] = [world.pick(this.boards), world.pick(customers)];
    const event = world.roll(24);
    if (event < 3) {
      customers.push(new SimulatedCustomer(world, `R${customers.length}`, world.now + lead()));
    } else if (event === 3 && customer?.isAwake && !isOver(customer)) customer.order();
    else if (event === 4) customer?.sleep();
    else if (event === 5) customer?.connect();
    else if (event === 6) device.sleep();
    else if (event === 7) device.reload();
    else if (event === 8 || event === 9) device.connect();
    else if (event === 10) world.publishMenu(200 + 50 * world.roll(4));
    else if (event === 11 && world.mishap(3)) world.refusesUntil = world.now + 2 * MINUTE;
    else if (event === 12)
      world.publish({ call: { wish: "bill", table: String(1 + world.roll(2)) } });
    else device.change("staff", (board, now) => this.tap(board, now));
  }

  /** Accepted figures never change unless someone changes them. */
  checkFigures() {
    for (const { board } of this.boards) {
      const shownAsFinal = shownTickets(board).filter(isTakenOn).filter(hasRightFigures);
      for (const figures of [...shownAsFinal, ...soldTickets(board)].map(figuresOf)) {
        // Staff may accept a change that is still on its way, and so whatever it comes to.
        const unseen = figures.replace(/\d+$/, "undefined");
        assert.ok(
          this.accepted.has(figures) || this.accepted.has(unseen),
          `nobody accepted ${figures}`,
        );
      }
    }
  }

  /** The network calms down, and every page connects again. */
  calmDown() {
    const { world, boards, customers } = this;
    world.isRough = false;
    world.run(3 * MINUTE);
    for (const device of boards) device.connect();
    world.run(15 * MINUTE);
    for (const customer of customers) customer.connect();
    world.run(5 * MINUTE);
    this.checkFigures();
  }

  /** Gives how many customers have an answer that their page stands by. */
  checkCustomers() {
    let sure = 0;
    for (const { entry, now } of this.customers) {
      const { order, answer, status } = entry;
      const ticket = this.boards[0].board.tickets[`${order.reference}.slug`];
      if (!answer) {
        const isTold = ["late", "failed"].includes(status) || awaitsOpening(entry, now);
        assert.ok(isTold, `${order.reference} is not told that it has no answer`);
        continue;
      }
      if (isInDoubt(entry, now) || entry.instant < now) continue;
      assert.ok(ticket, `${order.reference} is on no board`);
      if (ticket.mark.closedAt) continue;
      sure += 1;
      const { state, time } = verdictOf(ticket.mark);
      assert.deepEqual([answer.state, answer.time], [state, time], order.reference);
      if (!isTakenOn(ticket)) continue;
      assert.ok(agreedIn(ticket.mark.verdicts), order.reference);
      const amended = entry.amended?.change === order.change ? entry.amended : undefined;
      assert.equal(
        amended?.total ?? answer.agreed?.due ?? order.quoted,
        totalOf(ticket),
        order.reference,
      );
    }
    return sure;
  }
}

const isOver = ({ entry, now }) =>
  entry.instant < now || ["done", "declined"].includes(entry.answer?.state);

function summary(board) {
  const tickets = shownTickets(board).map((ticket) => {
    const { id, payment } = ticket.mark;
    const verdict = verdictOf(ticket.mark);
    // Until an order is done, its payment waits for the next verdict.
    const way = verdict.state === "done" ? payment?.way : undefined;
    return [id, { verdict, way, total: verdict.state === "declined" ? 0 : totalOf(ticket) }];
  });
  return JSON.parse(
    JSON.stringify({
      tickets: Object.fromEntries(tickets),
      settings: effectOf(board.settings),
      flags: board.flags,
      portions: portionsLeft(board, "fries"),
      bills: tableBills(board, (english) => english).map(({ table, rounds }) => [
        table,
        totalOfRounds(rounds),
      ]),
      calls: openCalls(board).sort(),
      printing: board.roles.printing,
    }),
  );
}

test("after a rough hour all boards hold the same, and customers know it", () => {
  let sure = 0;
  forEachSeed((world) => {
    const service = new Service(world);
    for (let turn = 0; turn < 160; turn++) {
      service.turn(() => 150 * MINUTE);
      world.run(world.roll(4) ? world.roll(20_000) : world.roll(1000));
      service.checkFigures();
    }
    service.calmDown();
    const boards = service.boards.map(({ board }) => board);
    for (const board of boards) assert.deepEqual(summary(board), summary(boards[0]));
    for (const { entry } of service.customers) {
      if (entry.relay.isTaken) assert.ok(boards[0].tickets[`${entry.order.reference}.slug`]);
    }
    sure += service.checkCustomers();
    service.checkNotices();
    const sent = world.messages.length;
    world.run(HOUR);
    assert.equal(world.messages.length, sent, "the boards go on talking");
  });
  assert.ok(sure > 3 * SEEDS);
});

test("over days in which the relay forgets, no page tells its customer anything false", () => {
  let sure = 0;
  forEachSeed((world) => {
    const service = new Service(world);
    for (let turn = 0; turn < 100; turn++) {
      service.turn(() => (1 + world.roll(7 * 24)) * HOUR);
      world.run(world.roll(8) ? world.roll(10 * MINUTE) : world.roll(15) * HOUR);
      service.checkFigures();
    }
    service.calmDown();
    sure += service.checkCustomers();
  });
  assert.ok(sure > SEEDS);
});

test("an order that is placed while the shop is closed reaches a board that is off until its day", () => {
  forEachSeed((world) => {
    world.isRough = false;
    const device = new SimulatedBoard(world);
    device.sleep();
    // The shop is open from 8:00 to 21:00. The board comes on up to ten hours after it opens.
    world.run(at("21:05") - world.now + world.roll(600) * MINUTE);
    const opening = at("08:00") + 24 * HOUR;
    const customer = new SimulatedCustomer(world, "NIGHT", opening + 12 * HOUR);
    world.run(MINUTE);
    assert.ok(awaitsOpening(customer.entry, customer.now));
    customer.sleep();
    world.run(opening + world.roll(600) * MINUTE - world.now);
    device.connect();
    world.run(2 * MINUTE);
    assert.equal(verdictOf(device.board.tickets["NIGHT.slug"]?.mark).change, 0);
    customer.connect();
    assert.equal(customer.entry.answer?.state, "new");
  });
});

test("an order that comes just before a board connects is not missed", () => {
  forEachSeed((world) => {
    world.isRough = false;
    const device = new SimulatedBoard(world);
    device.sleep();
    world.run(MINUTE);
    const customer = new SimulatedCustomer(world, "JUST", world.now + HOUR);
    world.run(world.roll(2000));
    device.connect();
    world.run(10_000);
    assert.equal(customer.entry.answer?.state, "new");
  });
});

import assert from "node:assert/strict";
import { DAY_LENGTH } from "../../../Sources/CarteWeb/Scripts/staff/board/allowance.js";
import { answerFor } from "../../../Sources/CarteWeb/Scripts/staff/board/answers.js";
import { withArrival } from "../../../Sources/CarteWeb/Scripts/staff/board/arrivals.js";
import { withCall } from "../../../Sources/CarteWeb/Scripts/staff/board/calls.js";
import { ticketID, verdictOf } from "../../../Sources/CarteWeb/Scripts/staff/board/marks.js";
import { withNews } from "../../../Sources/CarteWeb/Scripts/staff/board/news.js";
import * as outboxes from "../../../Sources/CarteWeb/Scripts/staff/board/outbox.js";
import { answeredTickets } from "../../../Sources/CarteWeb/Scripts/staff/board/outgoing.js";
import { paceKeeper } from "../../../Sources/CarteWeb/Scripts/staff/board/pace.js";
import {
  parsedBoard,
  tidied,
  withRecords,
} from "../../../Sources/CarteWeb/Scripts/staff/board/record-kinds.js";
import { Device, overTheWire } from "./world.mjs";

/** Does for the model what `staff/kitchen/` does in a browser. */
export class SimulatedBoard extends Device {
  board = parsedBoard({});
  log = [];
  #latest;
  /** Ends a send that began while the board was offline. */
  #giveUp;

  constructor(world) {
    super(world);
    this.reload();
    this.connect();
  }

  /** Only what is stored outlasts this. The board is offline until it connects. */
  reload() {
    this.isAwake = false;
    this.knowsTime = false;
    this.board = parsedBoard(overTheWire(this.board));
    this.keepPace = paceKeeper(this.board, () => this.world.catalog.shop);
    this.seen = new Set();
    this.ownBulletins = new Set();
    this.outbox = outboxes.newOutbox(this.#moment());
  }

  sleep() {
    this.isAwake = false;
    this.#advance(outboxes.lostTouch);
  }

  connect() {
    this.#giveUp?.();
    this.subscribe((held) => {
      const hasGap = !held.some(({ id }) => id === this.#latest);
      const notices = held.flatMap(({ notice }) => notice ?? []);
      for (const message of held.filter(({ order }) => !order)) this.#read(message, false);
      for (const message of held.filter(({ order }) => order)) this.#read(message, false);
      this.#advance((outbox, moment) => outboxes.caughtUp(outbox, moment, notices, hasGap));
    });
  }

  hear(message) {
    this.#read(message, true);
  }

  change(cause, change) {
    this.board = this.keepPace(tidied(change(this.board, this.now), this.now), this.now);
    this.#advance((outbox, moment) => outboxes.boardChanged(outbox, moment, cause));
  }

  /** Nothing that arrives is refused without staff seeing it. */
  #take(arrival) {
    this.change("relay", (board, now) => withArrival(board, arrival, this.world.catalog, now));
    const { tickets, refusals } = this.board;
    const id = ticketID(arrival.request);
    const mark = tickets[id]?.mark;
    const isShown = verdictOf(mark).change >= arrival.request.change || mark?.closedAt;
    assert.ok(isShown || refusals[`${id}.${arrival.request.change}`] || refusals.more, id);
  }

  #read({ id, postedAt, order, call, bulletin, notice }, isLive) {
    if (notice) {
      this.change("relay", (board) => withRecords(board, { settings: notice.settings }));
      if (isLive) this.#advance((outbox) => outboxes.heardNotice(outbox, notice));
    }
    if (notice || this.seen.has(id)) return;
    this.seen.add(id);
    if (call) return this.change("relay", (board) => withCall(board, { ...call, at: postedAt }));
    if (order) return this.#take({ ...order, arrivedAt: postedAt });

    const { news, at, name } = bulletin;
    const cost = Number(news.isAutomatic);
    this.#latest = id;
    if (this.ownBulletins.has(name)) {
      this.#advance((outbox) => outboxes.heardOwnBulletin(outbox, news));
    } else if (!this.log.some((entry) => entry.id === name)) {
      this.#note({ id: name, at, cost });
      this.#advance((outbox, moment) => outboxes.heardBulletin(outbox, moment, news, cost, isLive));
    } else this.#advance((outbox) => outboxes.heardAgain(outbox, news));
    this.change("relay", (board) => withNews(board, news, at));
  }

  #note(entry) {
    this.log = [...this.log.filter(({ at }) => entry.at - at < DAY_LENGTH), entry];
  }

  #moment() {
    const { board, log, now, world } = this;
    return { board, log, now, clock: world.now, chance: world.roll(100) / 100 };
  }

  #advance(step) {
    const before = this.outbox;
    this.outbox = step(before, this.#moment());
    const { wakeAt, sending } = this.outbox;
    if (wakeAt !== before.wakeAt && Number.isFinite(wakeAt)) {
      this.world.after(
        wakeAt - this.world.now,
        () => this.outbox.wakeAt === wakeAt && this.#advance(outboxes.woken),
      );
    }
    if (sending && !before.sending) this.#send(sending);
  }

  #send(sending) {
    const { world } = this;
    const { notice, plan } = sending;
    const cost = Number(plan?.news.isAutomatic ?? 0);
    const bulletin = plan && {
      name: `${world.devices.indexOf(this)} ${world.now}`,
      at: this.now,
      news: plan.news,
      answers: answeredTickets(plan.tickets).map((ticket) => [
        ticket.owner.secret,
        answerFor(ticket),
      ]),
    };
    if (bulletin) this.ownBulletins.add(bulletin.name);
    const answered = (outcome) => {
      if (this.outbox.sending !== sending) return;
      if (bulletin && outcome === "taken") {
        this.#note({ id: bulletin.name, at: bulletin.at, cost });
        this.change("relay", (board) => withNews(board, plan.news, bulletin.at));
      }
      this.#advance((outbox, moment) => outboxes.finished(outbox, moment, outcome, cost));
    };
    if (this.isAwake) world.publish({ notice, bulletin }, answered);
    else this.#giveUp = () => answered("unreachable");
  }
}

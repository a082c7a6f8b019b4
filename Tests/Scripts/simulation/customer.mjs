import { PATIENCE } from "../../../Sources/CarteWeb/Scripts/core/relay/answers.js";
import * as states from "../../../Sources/CarteWeb/Scripts/customer/orders/relay-state.js";
import { withStaffChanges } from "../../../Sources/CarteWeb/Scripts/customer/orders/staff-changes.js";
import { line } from "../shop.mjs";
import { Device } from "./world.mjs";

const wall = (instant) => new Date(instant).toISOString().slice(0, 16);

/** Places one order, and does with it what `customer/sending/relaying.js` and `following.js` do in a browser. */
export class SimulatedCustomer extends Device {
  constructor(world, reference, due) {
    super(world);
    this.entry = {
      instant: due,
      relay: { secret: reference },
      order: {
        reference,
        slug: "slug",
        change: -1,
        placed: wall(world.now),
        mode: "pickup",
        time: wall(due),
        table: "",
        customer: { name: "Test", phone: "555 0100" },
        tipRate: 0,
      },
    };
    this.connect();
    this.order();
  }

  /** Orders some fries at the menu's price, in place of any that were ordered before. */
  order() {
    const quantity = 1 + this.world.roll(3);
    const { order, relay, instant } = this.entry;
    const changes = {
      change: order.change + 1,
      lines: [line("fries", quantity)],
      quoted: this.world.friesPrice * quantity,
    };
    const { secret, sent } = relay;
    this.entry = {
      instant,
      order: { ...order, ...changes },
      relay: { secret, sent },
      status: "sending",
    };
    this.send();
  }

  send() {
    this.entry = states.nextTry(this.entry, this.now);
    const { sent } = this.entry.relay;
    const isWaiting = () => !this.entry.answer && this.entry.relay.sent === sent;
    this.#transmit(undefined, (outcome) => {
      if (!isWaiting()) return;
      this.entry.status = outcome === "taken" ? "relayed" : "failed";
      if (outcome !== "taken") return;
      this.entry.relay.isTaken = true;
      this.#leaveCopy();
      this.world.after(PATIENCE * 1000, () => {
        if (isWaiting()) this.entry.status = "late";
      });
    });
  }

  sleep() {
    this.isAwake = false;
  }

  connect() {
    this.subscribe(
      (held) => {
        this.entry = states.afterConnecting(this.entry, this.now);
        for (const message of held) this.hear(message);
      },
      () => {
        this.entry = states.afterListening(this.entry, this.now);
        if (states.isResendDue(this.entry, this.world.catalog.shop, this.now)) this.send();
      },
    );
  }

  hear({ bulletin }) {
    for (const [secret, answer] of bulletin?.answers ?? []) {
      if (secret !== this.entry.relay.secret) continue;
      const answered = states.withAnswer(this.entry, answer, "key", this.now - bulletin.at);
      this.entry = withStaffChanges(answered, answer, this.world.catalog);
    }
  }

  #leaveCopy() {
    const { shop } = this.world.catalog;
    const { relay, instant } = this.entry;
    relay.opensAt = states.isShopOpen(shop, this.now)
      ? undefined
      : states.nextOpening(shop, this.now);
    const copyAt = states.copyTime(instant, shop, this.now);
    if (copyAt !== undefined && !(relay.copyAt > this.now)) {
      this.#transmit(copyAt, (outcome) => {
        if (outcome === "taken") this.entry.relay.copyAt = copyAt;
      });
    }
  }

  #transmit(copyAt, answered) {
    const { order: request, relay } = this.entry;
    const order = { secret: relay.secret, sent: copyAt ?? relay.sent, isCopy: copyAt && true };
    const delay = copyAt ? copyAt - this.now : 0;
    this.world.publish({ order: { request, order, key: "key", delay: 0 } }, answered, delay);
  }
}

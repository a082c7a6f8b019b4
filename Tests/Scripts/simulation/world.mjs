// A relay in made-up time. Messages are plain JSON here, since the browser tests cover the seals.
import { SECOND_LOOK } from "../../../Sources/CarteWeb/Scripts/core/relay/subscription.js";
import { at, catalogWith, dice } from "../shop.mjs";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
/** As on ntfy.sh, a message can be asked for again only after its batch is written, and not for long. */
const BATCH_TIME = 1500;
const MEMORY = 12 * HOUR;
const CLOCK_ERRORS = [0, 0, 50_000, -50_000, HOUR, -HOUR];

export const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** The clock, the dice, the menu and the relay. While it `isRough`, messages are lost, late, repeated and refused. */
export class World {
  now = at("12:00");
  isRough = true;
  refusesUntil = 0;
  messages = [];
  devices = [];
  #agenda = [];

  constructor(seed) {
    this.roll = dice(seed);
    this.publishMenu(250);
  }

  publishMenu(friesPrice) {
    this.friesPrice = friesPrice;
    this.catalog = catalogWith({ friesPrice, ordering: { capacity: { orders: 3, dishes: 6 } } });
  }

  pick(choices) {
    return choices[this.roll(choices.length || 1)];
  }

  mishap(oneIn) {
    return this.isRough && this.roll(oneIn) === 0;
  }

  after(delay, act) {
    const due = this.now + Math.max(delay, 0);
    const position = this.#agenda.findIndex((entry) => entry.due > due);
    this.#agenda.splice(position < 0 ? this.#agenda.length : position, 0, { due, act });
  }

  run(duration) {
    const end = this.now + duration;
    while (this.#agenda[0]?.due <= end) {
      const { due, act } = this.#agenda.shift();
      this.now = due;
      act();
    }
    this.now = end;
  }

  /** What the relay repeats to a device that connects. */
  held() {
    const isHeld = ({ postedAt }) =>
      this.now - postedAt >= BATCH_TIME && this.now - postedAt < MEMORY;
    return overTheWire(this.messages.filter(isHeld));
  }

  /** A sender that hears "unreachable" can't tell whether its message has arrived. */
  publish(body, answered = () => {}, delay = 0) {
    const refusal =
      this.now < this.refusesUntil
        ? "spent"
        : this.mishap(12) && this.pick(["busy", "unreachable"]);
    this.after(100, () => answered(refusal || (this.mishap(12) ? "unreachable" : "taken")));
    const copy = overTheWire(body);
    if (!refusal) this.after(delay, () => this.#handOut(copy));
  }

  #handOut(body) {
    const message = { id: this.messages.length, postedAt: this.now, ...body };
    this.messages.push(message);
    for (const device of this.devices.filter(({ isAwake }) => isAwake)) {
      const copies = this.mishap(8) ? 2 * this.roll(2) : 1;
      for (let copy = 0; copy < copies; copy++) {
        const journey = this.mishap(6) ? this.roll(20_000) : 50;
        this.after(journey, () => device.isAwake && device.hear(overTheWire(message)));
      }
    }
  }
}

/** A phone or a tablet, whose clock may be wrong until it has heard the relay's. */
export class Device {
  isAwake = false;
  knowsTime = false;

  constructor(world) {
    this.world = world;
    this.clockError = world.pick(CLOCK_ERRORS);
    world.devices.push(this);
  }

  get now() {
    const isCorrected = this.knowsTime && Math.abs(this.clockError) > MINUTE;
    return this.world.now + (isCorrected ? 0 : this.clockError);
  }

  /** Does what `subscribe` does: takes what the relay repeats, and asks once more a little later. */
  subscribe(repeat, settle = () => {}) {
    this.isAwake = true;
    this.knowsTime = true;
    repeat(this.world.held());
    this.world.after(SECOND_LOOK, () => {
      if (!this.isAwake) return;
      const recent = this.world.held().filter(({ postedAt }) => this.world.now - postedAt < 30_000);
      for (const message of recent) this.hear(message);
      settle();
    });
  }
}

import { fill, maybe } from "../../core/page/dom.js";
import { topicOf } from "../../core/relay/public-key.js";
import { subscribe } from "../../core/relay/subscription.js";
import { openKeys } from "../board/keyring.js";
import { caughtUp, heardNotice, lostTouch } from "../board/outbox.js";
import { startAccount } from "./account.js";
import { inbound } from "./inbound.js";
import { startSender } from "./sender.js";

/** @import { OpenKeys } from "../board/keyring.js" */
/** @import { Subject } from "../../core/relay/public-key.js" */
/** @import { Account } from "./account.js" */
/** @import { Mail } from "./inbound.js" */

/**
 * The relay doesn't say when it has repeated all that it holds, so a pause of this many
 * milliseconds is taken as the end.
 */
const CATCH_UP_PAUSE = 500;
/** Staff are warned when the device's clock is more than this many seconds off. */
const TOLERATED_DRIFT = 300;

/** @type {(kitchen: Kitchen, state: "" | "open" | "lost") => void} */
function showConnection({ say, alarm }, state) {
  const names = { "": "", open: say("Connected"), lost: say("Not connected") };
  fill(document.body, { connection: names[state] });
  maybe("[data-connection]")?.setAttribute("data-connection", state);
  alarm("connection", state === "lost" && say("No connection. Orders can't reach this board."));
}

/**
 * The topics to subscribe to. Replaced keys still bring orders, but not bulletins or notices.
 * @type {(ring: OpenKeys[], present: OpenKeys) => Promise<Map<string, {subject: Subject, keys: OpenKeys}>>}
 */
async function topicsOf(ring, present) {
  const topics = new Map();
  for (const keys of ring) {
    /** @type {Subject[]} */
    const subjects = keys === present ? ["orders", "bulletins", "notices"] : ["orders"];
    for (const subject of subjects) topics.set(await topicOf(keys.key, subject), { subject, keys });
  }
  return topics;
}

/**
 * @param {Kitchen} kitchen
 * @param {Account} account
 * @param {OpenKeys} present
 * @param {OpenKeys[]} ring
 * @returns {Promise<() => void>} A function that ends the connection.
 */
async function connect(kitchen, account, present, ring) {
  const { desk, store, say, alarm } = kitchen;
  const topics = await topicsOf(ring, present);
  const sender = startSender(kitchen, account, present, ring);
  const read = inbound(kitchen, sender);
  /** @type {Mail[]} */
  let waiting = [];
  let reading = Promise.resolve();
  let opened = { relayTime: 0, at: 0 };
  let isCatchingUp = false;
  let timer = 0;
  let latestArrival = 0;

  const readWaiting = () => {
    const batch = waiting;
    const isLive = !isCatchingUp;
    waiting = [];
    isCatchingUp = false;
    reading = reading.then(async () => {
      const { latest } = store.log.read();
      const notices = await read(batch, isLive).catch(() => []);
      const hasGap = !batch.some(({ event }) => event.id === latest);
      sender.advance((outbox, moment) =>
        isLive ? notices.reduce(heardNotice, outbox) : caughtUp(outbox, moment, notices, hasGap),
      );
    });
  };

  /** @param {RelayEvent} event */
  const open = ({ time }) => {
    opened = { relayTime: time, at: performance.now() };
    isCatchingUp = true;
    waiting = [];
    showConnection(kitchen, "open");
    const isAdrift = Math.abs(Date.now() / 1000 - time) > TOLERATED_DRIFT;
    alarm("clock", isAdrift && say("This device's clock is wrong. Set it."));
    // The board goes by the relay's clock from now on.
    desk.change("clock", (board) => board);
    account.countMessages();
  };

  /**
   * When a message arrived. The relay's times are whole seconds, so messages of one second are told
   * apart by their order.
   * @type {(event: RelayEvent) => number}
   */
  const arrivalOf = ({ time }) => {
    latestArrival = Math.floor(latestArrival / 1000) === time ? latestArrival + 1 : time * 1000;
    return latestArrival;
  };

  /** @param {RelayEvent} event */
  const hear = (event) => {
    const topic = event.event === "message" && topics.get(event.topic);
    if (event.event === "open") open(event);
    else if (!topic) return;
    if (topic) {
      const relayNow = opened.relayTime + (performance.now() - opened.at) / 1000;
      const delay = Math.max(Math.round(relayNow - event.time), 0);
      waiting.push({ ...topic, event, delay, arrivedAt: arrivalOf(event) });
    }
    const isRepeating = isCatchingUp && event.time <= opened.relayTime;
    clearTimeout(timer);
    timer = setTimeout(readWaiting, isRepeating ? CATCH_UP_PAUSE : 0);
  };

  const lose = () => {
    sender.advance(lostTouch);
    showConnection(kitchen, "lost");
  };
  const stop = subscribe(account.relay, [...topics.keys()], { since: () => "all", hear, lose });
  return () => {
    stop();
    sender.stop();
    showConnection(kitchen, "");
  };
}

/**
 * Keeps the board on the relay, for as long as it has the keys that the site names.
 * @param {Kitchen} kitchen
 */
export function startConnection(kitchen) {
  const { store, menu, say, alarm } = kitchen;
  const relay = kitchen.app.catalog.shop.kitchen?.relay;
  const account = relay ? startAccount(kitchen, relay) : undefined;
  let known = "";
  let connected = Promise.resolve(() => {});

  const update = () => {
    const settings = menu.catalog().shop.kitchen;
    // A page may connect only to the relay that it was built with.
    alarm("relay", settings?.relay !== relay && say("The menu has changed. Reload the page."));
    const { ring } = store.keys.read();
    const wanted = [settings?.key, ...ring.flatMap(({ key, secret }) => [key, secret])].join();
    if (!account || wanted === known) return;
    known = wanted;
    connected = connected.then(async (stop) => {
      stop();
      const attempts = await Promise.all(ring.map((keys) => openKeys(keys).catch(() => [])));
      const opened = attempts.flat();
      const present = opened.find(({ key }) => key === settings?.key);
      const unpaired = say("No orders reach this device. Open or paste the board's secret link.");
      alarm("keys", settings?.key !== undefined && !present && unpaired);
      return present ? connect(kitchen, account, present, opened) : () => {};
    });
  };
  store.keys.watch(update);
  menu.watch(update);
  update();
}

import { trueNow } from "../../core/relay/clock.js";
import { assembler } from "../../core/relay/parts.js";
import { openedPart } from "../../core/relay/sealed.js";
import { verifiedPart } from "../../core/relay/signed.js";
import { OLDEST_MESSAGE, provenRequest, refusing, withArrival } from "../board/arrivals.js";
import { newsIn } from "../board/bulletins.js";
import { callIn, withCall } from "../board/calls.js";
import { withNews } from "../board/news.js";
import { withRecords } from "../board/record-kinds.js";
import { withRefusal } from "../board/refusals.js";

/** @import { Arrival } from "../board/arrivals.js" */
/** @import { OpenKeys } from "../board/keyring.js" */
/** @import { Subject } from "../../core/relay/public-key.js" */
/** @import { Sender } from "./sender.js" */

/**
 * @typedef {object} Mail
 * @property {RelayEvent} event
 * @property {Subject} subject
 * @property {OpenKeys} keys
 * @property {number} delay How many seconds the message waited at the relay.
 * @property {number} arrivedAt When the relay received it. No two messages have the same time.
 */

/**
 * Puts what the relay brings on the board. What can't be opened or verified is dropped.
 * @param {Kitchen} kitchen
 * @param {Sender} sender
 */
export function inbound({ desk, menu, store }, sender) {
  // Each subject has its own assembler, so that a flood of half orders can't push out the shop's
  // own parts.
  const assemble = { orders: assembler(), bulletins: assembler(), notices: assembler() };
  /** @type {Set<string>} */
  const seen = new Set();

  /** @type {(mail: Mail, isLive: boolean) => Promise<{news: BoardNews, at: number}[]>} */
  async function readBulletin({ event, keys }, isLive) {
    const part = await verifiedPart(event, keys.key);
    /** @type {Bulletin | undefined} */
    const bulletin = assemble.bulletins(part);
    if (!bulletin || trueNow() - bulletin.at > OLDEST_MESSAGE) return [];
    const news = await newsIn(bulletin, keys);
    if (!news) return [];
    const partCount = Number(part.split(".")[2]);
    sender.hearBulletin(bulletin, news, news.isAutomatic ? partCount : 0, isLive);
    store.log.update((log) => ({ ...log, latest: event.id }));
    return [{ news, at: bulletin.at }];
  }

  /** @type {(mail: Mail) => Promise<KitchenNotice[]>} */
  async function readNotice({ event, keys }) {
    /** @type {KitchenNotice | undefined} */
    const notice = assemble.notices(await verifiedPart(event, keys.key));
    return notice && notice.until > trueNow() ? [notice] : [];
  }

  /** @type {(mail: Mail, calls: WaiterCall[]) => Promise<Arrival[]>} */
  async function readOrder({ event, keys, delay, arrivedAt }, calls) {
    const order = assemble.orders(await openedPart(event.message ?? "", keys.sealing));
    const call = callIn(order, event.time * 1000, menu.catalog().shop);
    if (call) calls.push(call);
    const request = await provenRequest(order, menu.catalog().shop);
    if (request !== "newer")
      return request ? [{ request, order, key: keys.key, delay, arrivedAt }] : [];
    desk.change("relay", (board, at) => withRefusal(board, event.id, { cause: "unreadable", at }));
    return [];
  }

  /** @type {(board: Board, arrivals: Arrival[], now: number) => Board} */
  function withArrivals(board, arrivals, now) {
    let next = board;
    for (const arrival of arrivals) {
      try {
        next = withArrival(next, arrival, menu.catalog(), now);
      } catch {
        // One made-up order that can't be priced must not hold up the others.
        const { request } = arrival;
        next = refusing(next, { ...request, lines: [] }, "unreadable", menu.catalog(), now);
      }
    }
    return next;
  }

  /**
   * Reads a batch of messages. Bulletins are applied before orders, so that an order that is long
   * done doesn't ring.
   * @type {(batch: Mail[], isLive: boolean) => Promise<KitchenNotice[]>}
   */
  return async (batch, isLive) => {
    /** @type {{news: BoardNews, at: number}[]} */
    const bulletins = [];
    /** @type {KitchenNotice[]} */
    const notices = [];
    /** @type {Arrival[]} */
    const arrivals = [];
    /** @type {WaiterCall[]} */
    const calls = [];
    for (const mail of batch) {
      if (mail.subject === "notices") notices.push(...(await readNotice(mail)));
      else if (seen.has(mail.event.id)) continue;
      else if (mail.subject === "orders") arrivals.push(...(await readOrder(mail, calls)));
      else bulletins.push(...(await readBulletin(mail, isLive).catch(() => [])));
      seen.add(mail.event.id);
    }
    if (arrivals.length) await menu.refresh();
    if (bulletins.length + notices.length + arrivals.length + calls.length === 0) return notices;
    desk.change("relay", (board, now) => {
      let next = board;
      for (const { news, at } of bulletins) next = withNews(next, news, at);
      for (const { settings } of notices) next = withRecords(next, { settings });
      return withArrivals(calls.reduce(withCall, next), arrivals, now);
    });
    return notices;
  };
}

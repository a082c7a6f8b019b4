import { trueNow } from "../../core/relay/clock.js";
import { topicOf } from "../../core/relay/public-key.js";
import { signedMessages } from "../../core/relay/signed.js";
import { sum } from "../../core/rules/rounding.js";
import { DAY_LENGTH, dailyAllowance } from "../board/allowance.js";
import { postingsFor } from "../board/bulletins.js";
import { withNews } from "../board/news.js";
import * as steps from "../board/outbox.js";

/** @import { Delivery } from "../../core/relay/ntfy.js" */
/** @import { Account } from "./account.js" */
/** @import { OpenKeys } from "../board/keyring.js" */
/** @import { Moment, Outbox } from "../board/outbox.js" */
/** @import { Plan } from "../board/outgoing.js" */

/** @typedef {ReturnType<typeof startSender>} Sender */
/** @typedef {[outcome: Delivery | "withheld", cost?: number]} Result */

/** @type {(delivery: Delivery, say: Catalog["say"]) => string} */
function complaintAbout(delivery, say) {
  if (delivery === "spent")
    return say("The relay's daily limit is reached. Customers hear nothing: call them.");
  return say("Customers have not heard your latest changes. Trying again…");
}

/**
 * Runs the outbox: keeps its timer, and signs and sends what it decides on.
 * @param {Kitchen} kitchen
 * @param {Account} account
 * @param {OpenKeys} present The keys that the site names.
 * @param {OpenKeys[]} ring
 */
export function startSender({ desk, store, say, alarm }, account, present, ring) {
  /** @returns {Moment} */
  const moment = () => ({
    board: desk.read(),
    log: store.log.read().entries,
    now: trueNow(),
    clock: performance.now(),
    chance: Math.random(),
    isLeaving: document.hidden,
  });
  /** @type {Set<string>} */
  const ownBulletins = new Set();
  let outbox = steps.newOutbox(moment());
  let isStopped = false;
  let timer = 0;

  /** @param {(outbox: Outbox, moment: Moment) => Outbox} step */
  function advance(step) {
    if (isStopped) return;
    const before = outbox;
    outbox = step(before, moment());
    const { wakeAt, sending, complaint } = outbox;
    alarm("sending", complaint !== undefined && complaintAbout(complaint, say));
    clearTimeout(timer);
    if (Number.isFinite(wakeAt))
      timer = setTimeout(advance, wakeAt - performance.now(), steps.woken);
    if (!sending || before.sending) return;
    ("notice" in sending ? sendNotice(sending.notice) : sendBulletin(sending.plan))
      .catch(() => /** @type {Result} */ (["refused"]))
      .then((result) => advance((latest, then) => steps.finished(latest, then, ...result)));
  }

  /** @type {(notice: KitchenNotice) => Promise<Result>} */
  async function sendNotice(notice) {
    const topic = await topicOf(present.key, "notices");
    return [await account.send(topic, await signedMessages(notice, topic, present.signing))];
  }

  /** @type {(entry: LogEntry) => void} */
  function log(entry) {
    store.log.update(({ entries, latest }) => {
      const others = entries.filter(({ id, at }) => id !== entry.id && entry.at - at < DAY_LENGTH);
      return { entries: [...others, entry], latest };
    });
  }

  /** @type {(plan: Plan) => Promise<Result>} */
  async function sendBulletin(plan) {
    const { news } = plan;
    const at = trueNow();
    const postings = await postingsFor(plan, present, ring, at);
    const cost = news.isAutomatic ? sum(postings.map(({ messages }) => messages.length)) : 0;
    if (cost && cost > dailyAllowance(store.log.read().entries, desk.read(), at))
      return ["withheld"];
    for (const { id, topic, messages } of postings) {
      ownBulletins.add(id);
      const delivery = await account.send(topic, messages);
      if (delivery !== "taken") return [delivery];
      log({ id, at, cost: news.isAutomatic ? messages.length : 0 });
    }
    desk.change("relay", (board) => withNews(board, news, at));
    return ["taken", cost];
  }

  desk.watch((cause) => advance((latest, now) => steps.boardChanged(latest, now, cause)));
  // A hidden page's timers may never run again.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden && !outbox.failures && advance(steps.woken),
  );

  return {
    advance,
    /** @type {(bulletin: Bulletin, news: BoardNews, cost: number, isLive: boolean) => void} */
    hearBulletin({ id, at }, news, cost, isLive) {
      if (ownBulletins.has(id)) return advance((latest) => steps.heardOwnBulletin(latest, news));
      if (store.log.read().entries.some((entry) => entry.id === id))
        return advance((latest) => steps.heardAgain(latest, news));
      log({ id, at, cost });
      advance((latest, now) => steps.heardBulletin(latest, now, news, cost, isLive));
    },
    stop() {
      isStopped = true;
    },
  };
}

import { backoff } from "../../core/relay/backoff.js";
import { effectOf } from "../../core/relay/notices.js";
import { burstAfter, burstWait, dailyAllowance } from "./allowance.js";
import {
  endOfWaiting,
  isUrgent,
  needsNotice,
  nextBulletin,
  noticeOf,
  untoldRecords,
} from "./outgoing.js";
import { afterGap, afterHearing, afterSaying, noRequests, withoutAnswered } from "./requests.js";

// Decides what a board tells the relay and when, within the shop's share of messages. Each exported
// function takes the outbox and an event, and gives the next outbox. Nothing here reads a clock or
// sends: `staff/kitchen/sender.js` does that, and so does the simulation in the tests.

/** @import { Delivery } from "../../core/relay/ntfy.js" */
/** @import { Plan } from "./outgoing.js" */

/**
 * @typedef {object} Outbox
 * @property {Requests} requests
 * @property {number} wakeAt When `woken` is due, by `Moment.clock`.
 * @property {{notice: KitchenNotice} | {plan: Plan}} [sending] What is on its way.
 * @property {Delivery} [complaint] Why the staff's latest taps haven't gone out.
 * @property {KitchenNotice[]} [notices] The relay's notices, once it has repeated what it holds.
 * @property {string} toldSettings The effect of the settings last sent, used until `notices` is set.
 * @property {boolean} isSpeaker Whether this board was the last to send an automatic bulletin.
 * @property {boolean} isInTouch
 * @property {number} failures How many sends in a row have failed.
 * @property {number} restraintUntil No automatic message is sent before this.
 * @property {number} burstFullAt
 */

/**
 * @typedef {object} Moment All that the outbox needs to know of the world.
 * @property {Board} board
 * @property {LogEntry[]} log
 * @property {number} now An instant.
 * @property {number} clock In milliseconds, by a clock that can't be set.
 * @property {number} chance A random number from 0 to 1.
 * @property {boolean} [isLeaving] Whether the page is hidden, and so may stop at any moment.
 */

/** Taps within this many milliseconds share a message. */
const BATCH_DELAY = 300;
/**
 * A board that isn't the speaker waits this long, and up to double, so that the speaker sends
 * first.
 */
const WAIT_FOR_SPEAKER = 2000;
/**
 * After the relay refuses a message, automatic ones wait this long, to leave room for the staff's
 * taps.
 */
const PAUSE_AFTER_REFUSAL = 30_000;
const NEVER = Number.POSITIVE_INFINITY;

/** @type {(moment: Moment) => Outbox} */
export const newOutbox = ({ board, clock }) => ({
  requests: noRequests(),
  wakeAt: NEVER,
  toldSettings: effectOf(board.settings),
  isSpeaker: true,
  isInTouch: false,
  failures: 0,
  restraintUntil: 0,
  burstFullAt: clock,
});

/** @type {(outbox: Outbox, delay: number, moment: Moment) => Outbox} */
const wakingWithin = (outbox, delay, { clock }) => ({
  ...outbox,
  wakeAt: Math.min(outbox.wakeAt, clock + delay),
});

/** @type {(outbox: Outbox, moment: Moment) => number} */
const turnDelay = ({ isSpeaker }, { chance }) =>
  isSpeaker ? BATCH_DELAY : WAIT_FOR_SPEAKER * (1 + chance);

/** @type {(outbox: Outbox, moment: Moment) => boolean} */
const isNoticeDue = ({ notices, toldSettings }, { board: { settings }, now }) =>
  notices ? needsNotice(settings, notices, now) : effectOf(settings) !== toldSettings;

/** @type {(outbox: Outbox, moment: Moment, cause: Cause) => Outbox} */
export function boardChanged(outbox, moment, cause) {
  if (cause === "staff") return wakingWithin(outbox, BATCH_DELAY, moment);
  if (outbox.failures) return outbox;
  return wakingWithin(
    outbox,
    cause === "relay" ? turnDelay(outbox, moment) : 2 * WAIT_FOR_SPEAKER,
    moment,
  );
}

/**
 * Notes that the relay has repeated all that it holds. `hasGap` means that it has forgotten the
 * last bulletin that this board heard.
 * @type {(outbox: Outbox, moment: Moment, notices: KitchenNotice[], hasGap: boolean) => Outbox}
 */
export function caughtUp(outbox, moment, notices, hasGap) {
  // The board that was asked for a ticket may have been shut before it answered, so it is asked
  // anew.
  const asking = { ...outbox.requests, wanted: new Set() };
  const requests = hasGap ? afterGap(asking, moment.board) : asking;
  return wakingWithin(
    { ...outbox, requests, notices, isInTouch: true },
    turnDelay(outbox, moment),
    moment,
  );
}

/** @type {(outbox: Outbox) => Outbox} */
export const lostTouch = (outbox) => ({ ...outbox, isInTouch: false });

/** @type {(outbox: Outbox, notice: KitchenNotice) => Outbox} */
export const heardNotice = (outbox, notice) => ({
  ...outbox,
  notices: outbox.notices && [...outbox.notices, notice],
});

/** @type {(outbox: Outbox, news: BoardNews) => Outbox} */
export const heardOwnBulletin = (outbox, news) => ({
  ...outbox,
  isSpeaker: outbox.isSpeaker || news.isAutomatic,
});

/**
 * Notes a bulletin that this board knew before it was reloaded. Its records need not be sent again.
 * @type {(outbox: Outbox, news: BoardNews) => Outbox}
 */
export const heardAgain = (outbox, news) => ({
  ...outbox,
  requests: withoutAnswered(outbox.requests, { ...news, marks: [], wholes: [] }),
});

/**
 * Notes another board's bulletin that is new to this one. `cost` is how many automatic messages it
 * took.
 * @type {(outbox: Outbox, moment: Moment, news: BoardNews, cost: number, isLive: boolean) => Outbox}
 */
export const heardBulletin = (outbox, { board, clock, now }, news, cost, isLive) => ({
  ...outbox,
  requests: afterHearing(outbox.requests, news, board, now),
  isSpeaker: outbox.isSpeaker && !(news.isAutomatic && isLive),
  burstFullAt: isLive ? burstAfter(outbox.burstFullAt, cost, clock) : outbox.burstFullAt,
});

/**
 * Runs when the outbox's timer fires, and sets `sending` if there is something to send.
 * @type {(before: Outbox, moment: Moment) => Outbox}
 */
export function woken(before, moment) {
  const { board, log, now, clock } = moment;
  const outbox = { ...before, wakeAt: NEVER };
  if (outbox.sending) return outbox;
  if (isNoticeDue(outbox, moment))
    return { ...outbox, sending: { notice: noticeOf(board.settings, outbox.notices ?? [], now) } };

  const mayVolunteer = outbox.isInTouch && dailyAllowance(log, board, now) > 0;
  const plan = nextBulletin(board, outbox.requests, now, mayVolunteer, moment.isLeaving);
  const wait = Math.max(burstWait(outbox.burstFullAt, clock), outbox.restraintUntil - clock);
  if (plan && (!plan.news.isAutomatic || wait <= 0)) return { ...outbox, sending: { plan } };
  const idle = { ...outbox, failures: 0, complaint: undefined };
  const waiting = wakingWithin(idle, Math.max(endOfWaiting(board) - now, BATCH_DELAY), moment);
  return plan ? wakingWithin(waiting, wait + turnDelay(outbox, moment), moment) : waiting;
}

/**
 * Notes that sending has ended, in success or failure.
 * @param {Outbox} before
 * @param {Moment} moment Its board knows what the relay was told.
 * @param {Delivery | "withheld"} outcome "withheld" means that too few messages were left.
 * @param {number} [cost] How many automatic messages it took.
 * @returns {Outbox}
 */
export function finished(before, moment, outcome, cost = 0) {
  const { board, clock } = moment;
  const { sending, ...rest } = before;
  /** @type {Outbox} */
  let outbox = rest;
  const hasFailed = outcome !== "taken" && outcome !== "withheld";
  if (sending && !hasFailed && "plan" in sending) {
    outbox.requests = afterSaying(outbox.requests, sending.plan.news);
    outbox.burstFullAt = burstAfter(outbox.burstFullAt, cost, clock);
  } else if (sending && !hasFailed && "notice" in sending) {
    outbox = {
      ...heardNotice(outbox, sending.notice),
      toldSettings: effectOf(sending.notice.settings),
    };
  }
  if (["busy", "spent", "withheld"].includes(outcome))
    outbox.restraintUntil = clock + PAUSE_AFTER_REFUSAL;

  const areTapsWaiting =
    isNoticeDue(outbox, moment) ||
    Object.values(board.tickets).some((ticket) => isUrgent(ticket, moment.now)) ||
    untoldRecords(board, outbox.requests) !== undefined;
  outbox.complaint = hasFailed && areTapsWaiting ? outcome : undefined;
  outbox.failures = hasFailed ? outbox.failures + 1 : 0;
  if (hasFailed)
    return wakingWithin(outbox, backoff(outbox.failures, outcome !== "unreachable"), moment);
  return wakingWithin(outbox, areTapsWaiting ? BATCH_DELAY : turnDelay(outbox, moment), moment);
}

// The board asks Stripe whether waiting orders are paid, and says so on their tickets.

import { features } from "../core/features.js";
import { trueNow } from "../core/relay/clock.js";
import { paymentNews } from "../staff/board/payment-news.js";
import * as payments from "../staff/board/stripe-payments.js";
import { openStripeStore } from "../staff/kitchen/records.js";
import { completedSessions } from "../staff/kitchen/stripe-api.js";
import { startStripeKey } from "../staff/kitchen/stripe-key-view.js";

/** How often the board checks whether it is time to ask Stripe, in milliseconds. */
const TICK = 1000;

features.onBoard.push((kitchen) => {
  const { app, desk, menu, say, alarm } = kitchen;
  const stored = openStripeStore(app.site).stripe;
  const ways = () => (menu.catalog().shop.waysToPay ?? []).filter(({ isStripe }) => isStripe);
  const waiting = () => payments.waitingTickets(desk.read(), ways());
  /** @type {StripeAnswer} */
  let answer = { sessions: [] };
  let askedAt = 0;
  let isAsking = false;

  async function ask() {
    const { key } = stored.read();
    const tickets = key && !isAsking ? waiting() : [];
    const now = trueNow();
    if (!tickets.length || Math.abs(now - askedAt) < payments.pauseFor(tickets, now)) return;
    isAsking = true;
    answer = await completedSessions(key, Math.min(...tickets.map(payments.payableFrom)));
    isAsking = false;
    askedAt = trueNow();
    const refusal = say("Stripe refused this board's key. Enter another under Devices.");
    alarm("stripe", answer.trouble === "refused" && refusal);
    if (!ways().length) return;
    desk.change("clock", (board, moment) => {
      const next = payments.withSessions(board, answer.sessions, ways(), moment);
      return answer.trouble ? next : payments.withoutUnpaid(next, ways(), now, moment);
    });
  }

  features.paymentNews = (ticket) =>
    ways().length
      ? paymentNews(desk.read(), ticket, ways(), stored.read().key ? answer : undefined, say)
      : undefined;

  stored.watch(() => {
    askedAt = 0;
    answer = { sessions: [] };
    alarm("stripe", false);
    desk.change("clock", (board) => board);
  });
  startStripeKey(kitchen, stored);
  setInterval(ask, TICK);
});

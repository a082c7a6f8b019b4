import { openedAnswer, tagFor } from "../../core/relay/answers.js";
import { trueNow } from "../../core/relay/clock.js";
import { assembler } from "../../core/relay/parts.js";
import { topicOf } from "../../core/relay/public-key.js";
import { verifiedPart } from "../../core/relay/signed.js";
import { subscribe } from "../../core/relay/subscription.js";
import { isCurrent, isDone, orderWith } from "../../core/state/history.js";
import { finishOrder, keptOrders, updateOrders } from "../../core/state/kept-orders.js";
import * as states from "./relay-state.js";
import { withStaffChanges } from "./staff-changes.js";

/**
 * How many extra seconds of old messages to ask the relay for. The page asks for a length of time
 * and not a date, since the relay's clock may differ from the device's.
 */
const REPLAY_MARGIN = 600;
/** How often an open page records that it is still listening, in milliseconds. */
const HEARD_AT_INTERVAL = 300_000;
/** After this many failed tries, the customer is told that the page may be out of date. */
const FAILURES_TO_TELL = 3;

/** @type {(store: Store) => PlacedOrder[]} */
const followedOrders = (store) =>
  keptOrders(store).filter((entry) => entry.relay?.sent && isCurrent(entry, trueNow()));

/**
 * What the cart's page shows while nothing waits to be ordered: the order that it showed before a
 * reload, or with an empty cart the latest that is under way.
 * @type {(store: Store) => PlacedOrder | undefined}
 */
export function orderToShow(store) {
  const followed = followedOrders(store);
  const shownBefore = orderWith(followed, history.state?.order);
  const { lines } = store.cart.read();
  const hasLeftCart = shownBefore && (isDone(shownBefore) || states.standsUnanswered(shownBefore));
  if (hasLeftCart && !lines.some(({ ticked }) => ticked)) return shownBefore;
  if (lines.length) return undefined;
  return followed.find((entry) =>
    entry.answer
      ? !["done", "declined"].includes(entry.answer.state)
      : states.standsUnanswered(entry),
  );
}

/** @type {(app: App, secret: string, answer: Answer, age: number) => void} */
function takeAnswer({ store, catalog }, secret, answer, age) {
  const entry = keptOrders(store).find(({ relay }) => relay?.secret === secret);
  if (!entry) return;
  const answered = states.withAnswer(entry, answer, catalog.shop.kitchen?.key ?? "", age);
  const next = withStaffChanges(answered, answer, catalog);
  if (next === entry) return;
  const agreedText = next.answer?.agreed && catalog.format(next.answer.agreed.due);
  updateOrders(store, (other) =>
    other.relay?.secret === secret ? { ...next, agreedText } : other,
  );
  if (store.draft.read().text === entry.order.reference && isDone(next) && !isDone(entry))
    finishOrder(store, entry);
}

/**
 * @param {App} app
 * @param {string[]} secrets The secrets of the orders to follow.
 * @param {() => void} caughtUp Called once the page has heard all that the relay holds, and at each
 *   keepalive after that.
 * @returns {Promise<() => void>} A function that stops listening.
 */
async function listenFor(app, secrets, caughtUp) {
  const { catalog, store } = app;
  const { relay = "", key = "" } = catalog.shop.kitchen ?? {};
  /** @type {Map<string, string>} */
  const byTag = new Map();
  for (const secret of secrets) byTag.set(await tagFor(secret), secret);
  const assemble = assembler();
  /** @type {(entry: PlacedOrder) => boolean} */
  const isOwn = (entry) => secrets.includes(entry.relay?.secret ?? "");
  /** @param {(entry: PlacedOrder, now: number) => PlacedOrder} change */
  const update = (change) =>
    updateOrders(store, (entry) => (isOwn(entry) ? change(entry, trueNow()) : entry));
  let reading = Promise.resolve();
  let notedAt = 0;

  /** @param {RelayEvent} event */
  const read = async (event) => {
    /** @type {Bulletin | undefined} */
    const bulletin = assemble(await verifiedPart(event, key));
    for (const [tag, sealed] of bulletin?.answers ?? []) {
      const secret = byTag.get(tag);
      const age = trueNow() - (bulletin?.at ?? 0);
      if (secret) takeAnswer(app, secret, await openedAnswer(sealed, secret), age);
    }
  };
  const settle = async () => {
    await reading;
    notedAt = trueNow();
    update(states.afterListening);
    caughtUp();
  };
  return subscribe(relay, [await topicOf(key, "bulletins")], {
    since() {
      const starts = keptOrders(store)
        .filter(isOwn)
        .map(
          ({ relay, answeredUnder }) =>
            (answeredUnder === key && relay?.heardAt) || relay?.sent || 0,
        );
      return `${Math.max(Math.ceil((trueNow() - Math.min(...starts)) / 1000), 0) + REPLAY_MARGIN}s`;
    },
    hear(event) {
      if (event.event === "message") reading = reading.then(() => read(event)).catch(() => {});
      else if (event.event === "open") {
        notedAt = 0;
        update(states.afterConnecting);
      } else if (notedAt && trueNow() - notedAt > HEARD_AT_INTERVAL) settle();
      else if (notedAt) caughtUp();
    },
    settle,
    lose: (failures) => failures >= FAILURES_TO_TELL && update(states.afterLosingTouch),
  });
}

/**
 * Keeps the board's answers to this device's orders in the history.
 * @param {App} app
 * @param {(app: App, entry: PlacedOrder) => void} resend
 */
export function followOrders(app, resend) {
  const { store, catalog } = app;
  let known = "";
  let listening = Promise.resolve(() => {});
  const resendWhatIsDue = () => {
    for (const entry of followedOrders(store)) {
      if (states.isResendDue(entry, catalog.shop, trueNow())) resend(app, entry);
    }
  };
  const update = () => {
    const secrets = followedOrders(store).flatMap(({ relay }) => relay?.secret ?? []);
    const wanted = String(secrets.sort());
    if (wanted === known) return;
    known = wanted;
    listening = listening.then((stop) => {
      stop();
      return secrets.length ? listenFor(app, secrets, resendWhatIsDue) : () => {};
    });
  };
  store.orders.watch(update);
  // The menu's watchers also run when the clock is corrected. By a fast clock, an order that is
  // under way looks long past.
  app.menuWatchers.push(update);
  update();
}

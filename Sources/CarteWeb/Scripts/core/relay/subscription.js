import { backoff } from "./backoff.js";
import { disagreesWith, setClock } from "./clock.js";
import { parsed, poll, TIMEOUT } from "./ntfy.js";

/**
 * How many milliseconds of silence mean that the connection is dead. ntfy sends a keepalive every
 * 45 seconds.
 */
const LONGEST_SILENCE = 100_000;
/**
 * ntfy.sh writes its cache in batches. A message that came just before a connection is then neither
 * live nor repeated, so the relay is asked again this long after each connection.
 */
export const SECOND_LOOK = 4000;

/**
 * Subscribes to topics and reconnects after failures. It also sets the page's clock by the relay's.
 * @param {string} relay
 * @param {string[]} topics
 * @param {object} listener
 * @param {() => string} listener.since Returns how far back each new connection replays messages.
 * @param {(event: RelayEvent) => void} listener.hear Gets each message, and also the `open` and
 *   `keepalive` events.
 * @param {() => void} [listener.settle] Called once a connection has brought all that the relay holds.
 * @param {(failures: number) => void} [listener.lose] Gets how many tries in a row have failed.
 * @returns {() => void} A function that ends the subscription.
 */
export function subscribe(relay, topics, { since, hear, settle, lose }) {
  /** @type {EventSource | undefined} */
  let stream;
  /**
   * The ids of the events on this connection. Each connection gets a new set, so comparing sets
   * shows whether a late reply belongs to an old connection.
   */
  let heard = new Set();
  let timer = 0;
  let failures = 0;
  let isRefused = false;

  const close = () => {
    clearTimeout(timer);
    stream?.close();
    heard = new Set();
  };
  const fail = () => {
    close();
    failures += 1;
    lose?.(failures);
    timer = setTimeout(failures > 1 ? probe : connect, backoff(failures, isRefused));
  };
  // A stream doesn't tell why it failed, and a poll does.
  const probe = async () => {
    const own = heard;
    const answer = await poll(relay, topics.join(), "1s");
    if (own !== heard) return;
    isRefused = answer !== "unreachable";
    if (typeof answer === "string") fail();
    else connect();
  };
  /** @param {RelayEvent} event */
  const pass = (event) => {
    if (event.event === "message" && heard.has(event.id)) return;
    heard.add(event.id);
    hear(event);
  };
  /** @type {(own: Set<string>, tries?: number) => Promise<void>} */
  const lookAgain = async (own, tries = 1) => {
    if (own !== heard) return;
    const events = await poll(relay, topics.join(), tries > 1 ? since() : "30s");
    if (own !== heard) return;
    if (typeof events === "string")
      return void setTimeout(lookAgain, backoff(tries, true), own, tries + 1);
    for (const event of events) pass(event);
    settle?.();
  };
  /** @param {MessageEvent} message */
  const receive = ({ data }) => {
    // The browser's own `open` has the same name as ntfy's, and no data.
    const event = parsed(data);
    if (!event) return;
    // A wrong clock calls for a new connection, since `since` may have been worked out from it. A
    // keepalive may have waited while the device slept, so only a new connection can tell the time.
    const hasWrongClock =
      event.event === "open"
        ? setClock(event.time) && since() !== "all"
        : event.event === "keepalive" && disagreesWith(event.time);
    if (hasWrongClock) return connect();
    failures = 0;
    isRefused = false;
    clearTimeout(timer);
    timer = setTimeout(fail, LONGEST_SILENCE);
    if (event.event === "open") setTimeout(lookAgain, SECOND_LOOK, heard);
    pass(event);
  };
  const connect = () => {
    close();
    stream = new EventSource(`${relay}/${topics.join()}/sse?since=${since()}`);
    stream.onerror = fail;
    for (const name of ["open", "keepalive", "message"]) stream.addEventListener(name, receive);
    timer = setTimeout(fail, TIMEOUT);
  };
  // A phone that slept may hold a dead stream without knowing.
  const wake = () => document.hidden || isRefused || connect();

  addEventListener("offline", fail);
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", wake);
  connect();
  return () => {
    close();
    removeEventListener("offline", fail);
    removeEventListener("online", connect);
    document.removeEventListener("visibilitychange", wake);
  };
}

/**
 * Sets the page's clock by one short connection.
 * @type {(relay: string, topic: string, patience: number) => Promise<boolean>} Resolves to whether
 *   the clock has changed.
 */
export const askTime = (relay, topic, patience) =>
  new Promise((resolve) => {
    const stream = new EventSource(`${relay}/${topic}/sse`);
    /** @param {boolean} hasChanged */
    const end = (hasChanged) => {
      stream.close();
      resolve(hasChanged);
    };
    stream.addEventListener("open", (message) => {
      const event = parsed(/** @type {MessageEvent} */ (message).data);
      if (event) end(setClock(event.time));
    });
    stream.onerror = () => end(false);
    setTimeout(end, patience, false);
  });

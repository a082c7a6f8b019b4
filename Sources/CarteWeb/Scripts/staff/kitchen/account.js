import { fill, maybe } from "../../core/page/dom.js";
import { messageCount, publish, QUIETLY, signedIn } from "../../core/relay/ntfy.js";

/** @import { Delivery } from "../../core/relay/ntfy.js" */

/** @typedef {ReturnType<typeof startAccount>} Account */

/** Staff are warned while there are still messages for about fifteen orders. */
const FEW_MESSAGES = 45;
/**
 * How often the messages are counted, in milliseconds. Guests on the shop's Wi-Fi spend the same
 * messages, and midnight brings new ones.
 */
const COUNT_INTERVAL = 300_000;

/**
 * Sends the board's messages, with a paid token if it has one, and shows how many are left.
 * @param {Kitchen} kitchen
 * @param {string} relay
 */
export function startAccount({ desk, store, say, alarm }, relay) {
  const field = /** @type {HTMLInputElement | null} */ (maybe('input[name="relay-token"]'));
  /** @type {MessageCount | undefined} */
  let count;
  let refusedToken = "";

  /** The saved token, if it was typed for this relay. No other relay may get it. */
  const savedToken = () => (store.token.read().relay === relay ? store.token.read().token : "");
  const token = () => (savedToken() === refusedToken ? "" : savedToken());

  function draw() {
    const left = count && { count: Math.max(count.left, 0) };
    const isFew = count && count.left <= Math.min(FEW_MESSAGES, count.limit / 2);
    const isFree = token() && count?.isPaid === false;
    fill(document.body, {
      "messages-left": left ? say("Messages left today: {count}", left) : "",
      "token-status": isFree
        ? say("This token has no paid plan, so it gives no more messages.")
        : "",
    });
    const warning = say(
      "Only {count} messages are left today. After that, customers hear nothing.",
      left,
    );
    alarm("messages", Boolean(isFew && left?.count) && warning);
    const isRefused = refusedToken !== "" && refusedToken === savedToken();
    alarm(
      "token",
      isRefused && say("The relay refused this board's token. Enter another under Devices."),
    );
  }

  /** @returns {Promise<void>} */
  async function countMessages() {
    const tried = token();
    const answer = await messageCount(relay, tried);
    if (answer === "unauthorized" && tried) {
      refusedToken = tried;
      return countMessages();
    }
    if (typeof answer === "object") count = answer;
    draw();
  }

  /** @type {(topic: string, messages: string[], options?: Record<string, string>) => Promise<Delivery>} */
  async function send(topic, messages, options = QUIETLY) {
    const tried = token();
    const delivery = await publish(relay, topic, messages, 1, { ...options, ...signedIn(tried) });
    if (delivery === "unauthorized" && tried) {
      refusedToken = tried;
      countMessages();
      return send(topic, messages, options);
    }
    if (count && delivery === "taken") count.left -= messages.length;
    if (count && delivery === "spent") count.left = 0;
    draw();
    return delivery;
  }

  field?.addEventListener("change", () => store.token.write({ relay, token: field.value.trim() }));
  store.token.watch(async () => {
    if (field) field.value = savedToken();
    refusedToken = "";
    await countMessages();
    // An empty change wakes the outbox, which may have been waiting for more messages.
    desk.change("staff", (board) => board);
  });
  if (field) field.value = savedToken();
  setInterval(() => count && countMessages(), COUNT_INTERVAL);
  return { relay, send, countMessages };
}

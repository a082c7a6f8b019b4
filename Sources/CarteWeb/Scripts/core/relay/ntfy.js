import { bytesOf, toBase64 } from "../rules/bytes.js";
import { withTimeout } from "../timeout.js";
import { backoff, REFILL } from "./backoff.js";

/** How long a request to the relay may take, in milliseconds. */
export const TIMEOUT = 8000;
/** ntfy's error code for a sender who has used up the day's messages. */
const DAILY_LIMIT_ERROR_CODE = 42908;

/** @typedef {"taken" | "busy" | "spent" | "refused" | "unauthorized" | "unreachable"} Delivery */

/**
 * @param {string} url
 * @param {RequestInit} request
 * @param {number} timeout
 * @returns {Promise<{status: number, text: string}>} With no answer, the status is 0.
 */
function fetchText(url, request, timeout) {
  return withTimeout(timeout, async (signal) => {
    /** @type {RequestInit} */
    const common = { credentials: "omit", cache: "no-store", referrerPolicy: "no-referrer" };
    try {
      const response = await fetch(url, { ...request, ...common, signal });
      return { status: response.status, text: await response.text() };
    } catch {
      return { status: 0, text: "" };
    }
  });
}

/** @type {(text: string) => any} */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The query parameter that signs in with a token. An `Authorization` header would make the browser
 * send a CORS preflight before each request.
 * @type {(token: string) => Record<string, string>}
 */
export const signedIn = (token) => (token ? { auth: toBase64(bytesOf(`Bearer ${token}`)) } : {});

/** The option that stops ntfy from also passing each message to Google, to wake its phone apps. */
export const QUIETLY = { firebase: "no" };

/** @type {(url: string, body: string) => Promise<Delivery>} */
async function publishOne(url, body) {
  const { status, text } = await fetchText(url, { method: "POST", body }, TIMEOUT);
  // A hotspot's sign-in page also answers 200.
  if (status === 200 && parsed(text)?.id) return "taken";
  if (status === 429) return parsed(text)?.code === DAILY_LIMIT_ERROR_CODE ? "spent" : "busy";
  if (status === 401) return "unauthorized";
  return status >= 400 && status < 500 ? "refused" : "unreachable";
}

/**
 * @param {string} relay
 * @param {string} topic
 * @param {string[]} messages
 * @param {number} firstTries How often to try the first message. Later messages always get four
 *   tries, since the earlier ones have already used up some of the relay's allowance.
 * @param {Record<string, string>} [options] ntfy's query parameters, such as `delay`.
 * @returns {Promise<Delivery>}
 */
export async function publish(relay, topic, messages, firstTries, options = QUIETLY) {
  const url = `${relay}/${topic}?${new URLSearchParams(options)}`;
  for (const [index, message] of messages.entries()) {
    let delivery = await publishOne(url, message);
    for (let left = (index ? 4 : firstTries) - 1; left > 0; left--) {
      if (delivery !== "busy" && delivery !== "unreachable") break;
      const pause = delivery === "busy" ? REFILL : backoff(2, false);
      await new Promise((resolve) => setTimeout(resolve, pause));
      delivery = await publishOne(url, message);
    }
    if (delivery !== "taken") return delivery;
  }
  return "taken";
}

/**
 * Fetches the messages that the relay holds on some topics, or returns why that failed.
 * @param {string} relay
 * @param {string} topics The topics' names, with commas between them.
 * @param {string} since `all`, or a length of time such as `30s`.
 * @param {number} [timeout]
 * @returns {Promise<RelayEvent[] | "refused" | "unreachable">}
 */
export async function poll(relay, topics, since, timeout = TIMEOUT) {
  const { status, text } = await fetchText(
    `${relay}/${topics}/json?poll=1&since=${since}`,
    {},
    timeout,
  );
  if (status >= 400 && status < 500) return "refused";
  const events = text.split("\n").filter(Boolean).map(parsed);
  // A reply that isn't JSON, such as a hotspot's sign-in page, did not come from the relay.
  if (status !== 200 || events.includes(undefined)) return "unreachable";
  return events.filter((event) => event?.event === "message");
}

/**
 * How many of today's messages are left for this address, or for a token's account.
 * @type {(relay: string, token: string) => Promise<MessageCount | "unauthorized" | undefined>}
 */
export async function messageCount(relay, token) {
  const url = `${relay}/v1/account?${new URLSearchParams(signedIn(token))}`;
  const { status, text } = await fetchText(url, {}, TIMEOUT);
  if (status === 401) return "unauthorized";
  const { stats, limits, tier } = parsed(text) ?? {};
  const left = stats?.messages_remaining;
  return Number.isInteger(left)
    ? { left, limit: limits?.messages ?? left, isPaid: !!tier }
    : undefined;
}

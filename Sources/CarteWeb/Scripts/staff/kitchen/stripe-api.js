import { withTimeout } from "../../core/timeout.js";

// The one question that the board asks Stripe: GET /v1/checkout/sessions.

const SESSIONS = "https://api.stripe.com/v1/checkout/sessions";
const PAGE_SIZE = 100;
/**
 * With more pages of payments since the oldest waiting order, staff are told that Stripe couldn't
 * be asked.
 */
const MOST_PAGES = 20;
const TIMEOUT = 15_000;

/**
 * Whether a key is a restricted one. No other is accepted, since a secret key could also move the
 * shop's money.
 * @type {(key: string) => boolean}
 */
export const isRestrictedKey = (key) => /^rk_(live|test)_\w{8,}$/.test(key);

/**
 * @param {string} key
 * @param {URLSearchParams} query
 * @returns {Promise<{data: StripeSession[], has_more: boolean} | "refused" | "failed">}
 */
function fetchPage(key, query) {
  return withTimeout(TIMEOUT, async (signal) => {
    try {
      const response = await fetch(`${SESSIONS}?${query}`, {
        headers: { Authorization: `Bearer ${key}` },
        // The answer holds customers' details, and the key must follow no redirect.
        cache: "no-store",
        credentials: "omit",
        redirect: "error",
        signal,
      });
      if (response.status === 401 || response.status === 403) return "refused";
      const list = response.ok && (await response.json());
      return Array.isArray(list?.data) ? list : "failed";
    } catch {
      return "failed";
    }
  });
}

/**
 * The sessions that customers have begun since an instant, and completed.
 * @type {(key: string, since: number) => Promise<StripeAnswer>}
 */
export async function completedSessions(key, since) {
  const query = new URLSearchParams({
    status: "complete",
    limit: String(PAGE_SIZE),
    "created[gte]": String(Math.floor(since / 1000)),
  });
  /** @type {StripeSession[]} */
  const sessions = [];
  for (let count = 0; count < MOST_PAGES; count++) {
    const list = await fetchPage(key, query);
    if (typeof list === "string") return { sessions, trouble: list };
    sessions.push(...list.data.filter((session) => typeof session?.id === "string"));
    if (!list.has_more || !sessions.length) return { sessions };
    query.set("starting_after", sessions[sessions.length - 1].id);
  }
  return { sessions, trouble: "failed" };
}

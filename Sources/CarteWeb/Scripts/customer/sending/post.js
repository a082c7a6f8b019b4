import { withTimeout } from "../../core/timeout.js";

/** @import { Parcel } from "./parcel.js" */

const POST_TIMEOUT = 12_000;

/**
 * Posts once, and tells what is known of the outcome.
 * @type {(address: string, parcel: Parcel) => Promise<Status>}
 */
export async function post(address, { body, type, query = {} }) {
  const url = new URL(address, location.href);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return withTimeout(POST_TIMEOUT, async (signal) => {
    /** @type {RequestInit} */
    const common = { signal, credentials: "omit", cache: "no-store" };
    try {
      const headers = { ...(type && { "Content-Type": type }), Accept: "application/json" };
      const response = await fetch(url, { ...common, method: "POST", headers, body });
      return response.ok ? "sent" : "failed";
    } catch {
      // A browser reports an unreadable reply just as it does a dead network, so see whether the host
      // is there. The probe goes to the host's root, since the webhook might treat any request as an
      // order.
      const probe = fetch(new URL("/", url), { ...common, method: "HEAD", mode: "no-cors" });
      const isThere = await probe.catch(() => undefined);
      if (!isThere) return signal.aborted ? "late" : "failed";
      // For JSON the browser sends a CORS preflight first, and doesn't tell the page whether the post
      // followed.
      return type === "application/json" ? "late" : "unconfirmed";
    }
  });
}

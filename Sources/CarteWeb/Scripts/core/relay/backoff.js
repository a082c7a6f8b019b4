// ntfy.sh bans an address for hours after 500 refusals in half an hour, and all the pages on a
// shop's Wi-Fi share one address. All waits are in milliseconds.

/** After its burst, ntfy allows a request every five seconds. */
export const REFILL = 5500;
const LONGEST_AFTER_REFUSAL = 300_000;
const WHILE_UNREACHABLE = [1000, 2000, 5000, 10_000, 10_000, 10_000, 20_000];

/**
 * How long to wait after a number of failures in a row. An unreachable relay is retried sooner than
 * one that refuses, since only refusals lead to a ban.
 * @type {(failures: number, isRefused: boolean) => number}
 */
export const backoff = (failures, isRefused) =>
  isRefused
    ? Math.min(REFILL * 2 ** (failures - 1), LONGEST_AFTER_REFUSAL)
    : WHILE_UNREACHABLE[Math.min(failures, WHILE_UNREACHABLE.length) - 1];

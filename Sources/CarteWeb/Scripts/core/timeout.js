/**
 * Runs requests that are aborted if they take too long. The oldest browsers lack
 * `AbortSignal.timeout`.
 * @type {<Result>(milliseconds: number, work: (signal: AbortSignal) => Promise<Result>) => Promise<Result>}
 */
export function withTimeout(milliseconds, work) {
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), milliseconds);
  return work(aborter.signal).finally(() => clearTimeout(timer));
}

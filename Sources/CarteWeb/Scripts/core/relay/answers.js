import { fromBase64, toBase64 } from "../rules/bytes.js";
import { digestOf, keyFor, seal, unseal } from "./cipher.js";

// One bulletin answers several customers. Each can find and open only their own answer.

/** How many seconds a customer's page waits for an answer, before it says that none came. */
export const PATIENCE = 25;

/**
 * How many milliseconds the relay is sure to keep a message. ntfy.sh keeps one for twelve hours.
 */
export const RELAY_MEMORY = 11 * 3_600_000;

/** When two verdicts are in one round, the state that is further along this list counts. */
const STATES = ["new", "declined", "accepted", "ready", "done"];

/** @type {(first: Verdict, second: Verdict) => boolean} */
export function supersedes(first, second) {
  const lead =
    first.change - second.change ||
    first.round - second.round ||
    STATES.indexOf(first.state) - STATES.indexOf(second.state) ||
    first.stamp - second.stamp;
  // Two boards may decide differently in the same instant, and must still agree.
  return lead ? lead > 0 : JSON.stringify(first) > JSON.stringify(second);
}

/** @type {(secret: string) => Promise<string>} */
export const tagFor = async (secret) => toBase64(await digestOf("tag", secret)).slice(0, 11);

/** @type {(answer: Answer, secret: string) => Promise<[tag: string, sealed: string]>} */
export async function sealedAnswer(answer, secret) {
  const key = await keyFor("answer", fromBase64(secret));
  return [await tagFor(secret), toBase64(await seal(key, JSON.stringify(answer)))];
}

/** @type {(sealed: string, secret: string) => Promise<Answer>} */
export const openedAnswer = async (sealed, secret) =>
  JSON.parse(await unseal(await keyFor("answer", fromBase64(secret)), fromBase64(sealed)));

import { sealedAnswer } from "../../core/relay/answers.js";
import { seal, unseal } from "../../core/relay/cipher.js";
import { topicOf } from "../../core/relay/public-key.js";
import { signedMessages } from "../../core/relay/signed.js";
import { fromBase64, randomBytes, toBase64 } from "../../core/rules/bytes.js";
import { answerFor } from "./answers.js";
import { answeredTickets } from "./outgoing.js";

/** @import { OpenKeys } from "./keyring.js" */
/** @import { Plan } from "./outgoing.js" */

/** @typedef {{id: string, topic: string, messages: string[]}} Posting */

/** @type {(tickets: Ticket[]) => Promise<Bulletin["answers"]>} */
function answersFor(tickets) {
  const answers = answeredTickets(tickets).map((ticket) =>
    sealedAnswer(answerFor(ticket), ticket.owner?.secret ?? ""),
  );
  return Promise.all(answers);
}

/**
 * Makes the signed messages of a bulletin, for each key that needs them. A customer's page that was
 * opened before the keys were replaced is answered under its own key too. Other boards are told
 * only under the present key, which someone who has left the shop doesn't have.
 * @type {(plan: Plan, present: OpenKeys, ring: OpenKeys[], now: number) => Promise<Posting[]>}
 */
export async function postingsFor({ tickets, news }, present, ring, now) {
  const postings = [];
  for (const { key, signing, boards } of ring) {
    const isPresent = key === present.key;
    const answers = await answersFor(
      tickets.filter(({ owner }) => isPresent || owner?.key === key),
    );
    /** @type {Bulletin} */
    const bulletin = { id: toBase64(randomBytes(9)), at: now, answers };
    if (isPresent) bulletin.boards = toBase64(await seal(boards, JSON.stringify(news)));
    else if (!bulletin.answers.length) continue;
    const topic = await topicOf(key, "bulletins");
    const messages = await signedMessages(bulletin, topic, signing);
    postings.push({ id: bulletin.id, topic, messages });
  }
  return postings;
}

/** @type {(bulletin: Bulletin, keys: OpenKeys) => Promise<BoardNews | undefined>} */
export const newsIn = async ({ boards }, keys) =>
  boards ? JSON.parse(await unseal(keys.boards, fromBase64(boards))) : undefined;

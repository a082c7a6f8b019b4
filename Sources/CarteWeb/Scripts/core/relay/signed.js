import { bytesOf, fromBase64, toBase64 } from "../rules/bytes.js";
import { partsOf } from "./parts.js";
import { FORMAT, pointsOf, SIGNING } from "./public-key.js";

// The shop's message is `1.SIGNATURE.PART`. The signature covers the topic too.

const PIECE_LENGTH = 3970;

/** @type {(topic: string, part: string) => Bytes} */
const signedBytes = (topic, part) => bytesOf(`${FORMAT}.${topic}.${part}`);

/** @type {(value: unknown, topic: string, signing: CryptoKey) => Promise<string[]>} */
export function signedMessages(value, topic, signing) {
  const messages = partsOf(value, PIECE_LENGTH).map(async (part) => {
    const signature = await crypto.subtle.sign(SIGNING, signing, signedBytes(topic, part));
    return `${FORMAT}.${toBase64(signature)}.${part}`;
  });
  return Promise.all(messages);
}

/**
 * Returns the part in a message, or an empty string unless the shop signed it for this topic.
 * @type {(event: RelayEvent, key: string) => Promise<string>}
 */
export async function verifiedPart({ message = "", topic }, key) {
  const [, format, signature, part] = /^(\d+)\.([\w-]{86})\.(.+)$/.exec(message) ?? [];
  if (format !== FORMAT) return "";
  const point = pointsOf(key).signing;
  const signer = await crypto.subtle.importKey("raw", point, SIGNING, false, ["verify"]);
  const signed = signedBytes(topic, part);
  return (await crypto.subtle.verify(SIGNING, signer, fromBase64(signature), signed)) ? part : "";
}

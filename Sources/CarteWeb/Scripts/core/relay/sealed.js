import { codeOf, fromBase64, joinedBytes, randomBytes, toBase64 } from "../rules/bytes.js";
import { digestOf, keyFor, seal, unseal } from "./cipher.js";
import { partsOf } from "./parts.js";
import { FORMAT, POINT_LENGTH, pointsOf, SEALING } from "./public-key.js";

// An order's message is `1.DATA`: a point made for this try, and a part that only the shop opens.

/** With its head, point, nonce and tag, a part comes to under 4,095 bytes of base64. */
const PIECE_LENGTH = 2940;

/** @type {(secret: string) => Promise<string>} */
export const slugFor = async (secret) =>
  codeOf((await digestOf("slug", secret)).slice(0, 20)).toLowerCase();

/** @returns {Promise<{secret: string, slug: string}>} */
export async function newOrderSecret() {
  const secret = toBase64(randomBytes(16));
  return { secret, slug: await slugFor(secret) };
}

/** @type {(own: CryptoKey, theirPoint: Bytes, customersPoint: Bytes) => Promise<CryptoKey>} */
async function agreedKey(own, theirPoint, customersPoint) {
  const theirs = await crypto.subtle.importKey("raw", theirPoint, SEALING, false, []);
  const shared = await crypto.subtle.deriveBits({ name: "ECDH", public: theirs }, own, 256);
  return keyFor("order", shared, customersPoint);
}

/** @type {(order: RelayedOrder | Omit<WaiterCall, "at">, key: string) => Promise<string[]>} */
export async function sealedMessages(order, key) {
  const pair = await crypto.subtle.generateKey(SEALING, false, ["deriveBits"]);
  const point = new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey));
  const agreed = await agreedKey(pair.privateKey, pointsOf(key).sealing, point);
  const sealed = await Promise.all(partsOf(order, PIECE_LENGTH).map((part) => seal(agreed, part)));
  return sealed.map((part) => `${FORMAT}.${toBase64(joinedBytes(point, part))}`);
}

/**
 * Decrypts the part in a message. Returns an empty string if the message can't be opened.
 * @type {(message: string, sealing: CryptoKey) => Promise<string>}
 */
export async function openedPart(message, sealing) {
  const [format, data] = message.split(".");
  if (format !== FORMAT) return "";
  try {
    const bytes = fromBase64(data);
    const point = bytes.slice(0, POINT_LENGTH);
    return await unseal(await agreedKey(sealing, point, point), bytes.slice(POINT_LENGTH));
  } catch {
    return "";
  }
}

import { keyFor } from "../../core/relay/cipher.js";
import { FORMAT, POINT_LENGTH, pointsOf, SEALING, SIGNING } from "../../core/relay/public-key.js";
import { fromBase64, joinedBytes, randomBytes, toBase64 } from "../../core/rules/bytes.js";
import { checksum } from "../../core/rules/checksum.js";
import { OLDEST_MESSAGE } from "./arrivals.js";
import { isFinished } from "./marks.js";

// A board holds the keys that the site names, those that it named before, and new ones that are not
// published yet.

const NUMBER_LENGTH = 32;
const PUBLIC_LENGTH = 2 * POINT_LENGTH;
const KEYS_LENGTH = PUBLIC_LENGTH + 2 * NUMBER_LENGTH;

/** @typedef {{key: string, sealing: CryptoKey, signing: CryptoKey, boards: CryptoKey}} OpenKeys */

/** @type {(bytes: Bytes) => string} */
function checkedText(bytes) {
  const data = toBase64(bytes);
  return `${FORMAT}.${data}.${checksum(data).toString(36)}`;
}

/** @returns {Promise<KitchenKeys>} */
export async function newKeys() {
  const pairs = [
    await crypto.subtle.generateKey(SEALING, true, ["deriveBits"]),
    await crypto.subtle.generateKey(SIGNING, true, ["sign"]),
  ];
  const points = [];
  const numbers = [];
  for (const { publicKey, privateKey } of pairs) {
    points.push(await crypto.subtle.exportKey("raw", publicKey));
    numbers.push(fromBase64((await crypto.subtle.exportKey("jwk", privateKey)).d ?? ""));
  }
  return { key: checkedText(joinedBytes(...points)), secret: toBase64(joinedBytes(...numbers)) };
}

/** @type {(point: Bytes, number: Bytes, use: EcKeyImportParams, usage: KeyUsage) => Promise<CryptoKey>} */
function privateKey(point, number, use, usage) {
  const x = toBase64(point.slice(1, 1 + NUMBER_LENGTH));
  const y = toBase64(point.slice(1 + NUMBER_LENGTH));
  const jwk = { kty: "EC", crv: "P-256", x, y, d: toBase64(number) };
  return crypto.subtle.importKey("jwk", jwk, use, false, [usage]);
}

/**
 * Whether a private number belongs to a public point. Some browsers import any number for any
 * point, so the pair is tested by signing with it.
 * @type {(point: Bytes, number: Bytes) => Promise<boolean>}
 */
async function belongsTo(point, number) {
  const challenge = randomBytes(32);
  const signer = await privateKey(point, number, SIGNING, "sign");
  const signature = await crypto.subtle.sign(SIGNING, signer, challenge);
  const verifier = await crypto.subtle.importKey("raw", point, SIGNING, false, ["verify"]);
  return crypto.subtle.verify(SIGNING, verifier, signature, challenge);
}

/**
 * Imports a pair of keys. It throws unless the secret belongs to the public key.
 * @type {(keys: KitchenKeys) => Promise<OpenKeys>}
 */
export async function openKeys({ key, secret }) {
  const points = pointsOf(key);
  const bytes = fromBase64(secret);
  const [sealing, signing] = [bytes.slice(0, NUMBER_LENGTH), bytes.slice(NUMBER_LENGTH)];
  if (!(await belongsTo(points.sealing, sealing)) || !(await belongsTo(points.signing, signing)))
    throw new Error("The secret doesn't belong to the key.");
  return {
    key,
    sealing: await privateKey(points.sealing, sealing, SEALING, "deriveBits"),
    signing: await privateKey(points.signing, signing, SIGNING, "sign"),
    boards: await keyFor("boards", bytes),
  };
}

/**
 * The fragment of the secret link, with the oldest keys first.
 * @type {(ring: KitchenKeys[]) => string}
 */
export function pairingFragment(ring) {
  const parts = ring.flatMap(({ key, secret }) => [key.split(".")[1], secret]);
  return `pair.${checkedText(joinedBytes(...parts.map(fromBase64)))}`;
}

/**
 * The keys in the fragment of a secret link. A damaged link gives an empty list.
 * @type {(fragment: string) => KitchenKeys[]}
 */
export function keysIn(fragment) {
  const [, format, data = "", check] = fragment.split(".");
  if (format !== FORMAT || check !== checksum(data).toString(36)) return [];
  const bytes = fromBase64(data);
  return Array.from({ length: Math.floor(bytes.length / KEYS_LENGTH) }, (_, index) => {
    const own = bytes.slice(index * KEYS_LENGTH, (index + 1) * KEYS_LENGTH);
    const secret = toBase64(own.slice(PUBLIC_LENGTH));
    return { key: checkedText(own.slice(0, PUBLIC_LENGTH)), secret };
  });
}

/**
 * The keys that were made last, while the site doesn't name them yet.
 * @type {(ring: KitchenKeys[]) => KitchenKeys | undefined}
 */
export const unpublishedKeys = (ring) => ring.slice(-1).find(({ wasPublished }) => !wasPublished);

/**
 * Updates the key ring for the key that the site names. Replaced keys stay while an order may still
 * arrive for them, or one that did is open.
 * @type {(ring: KitchenKeys[], published: string | undefined, board: Board, now: number) => KitchenKeys[]}
 */
export function ringUnder(ring, published, board, now) {
  const current = ring.findIndex(({ key }) => key === published);
  if (current < 0) return ring;
  const open = Object.values(board.tickets).filter(({ mark }) => !isFinished(mark));
  return ring.flatMap((keys, index) => {
    const { key, secret, retiredAt = now } = keys;
    if (index === current) return [{ key, secret, wasPublished: true }];
    if (index > current) return [keys];
    const isNeeded =
      now - retiredAt < OLDEST_MESSAGE || open.some(({ owner }) => owner?.key === key);
    return isNeeded ? [{ key, secret, wasPublished: true, retiredAt }] : [];
  });
}

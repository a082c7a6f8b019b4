import { bytesOf, joinedBytes, randomBytes, textOf } from "../rules/bytes.js";

const NONCE_LENGTH = 12;

/**
 * The SHA-256 digest of a text. Each use of a hash or a key names its own purpose, so that one
 * can't stand in for another.
 * @type {(purpose: string, text: string) => Promise<Bytes>}
 */
export const digestOf = async (purpose, text) =>
  new Uint8Array(await crypto.subtle.digest("SHA-256", bytesOf(`carte 1 ${purpose} ${text}`)));

/**
 * Derives an AES-256-GCM key with HKDF-SHA-256.
 * @type {(purpose: string, material: Bytes | ArrayBuffer, salt?: Bytes) => Promise<CryptoKey>}
 */
export async function keyFor(purpose, material, salt = new Uint8Array()) {
  return crypto.subtle.deriveKey(
    { name: "HKDF", hash: "SHA-256", salt, info: bytesOf(`carte 1 ${purpose}`) },
    await crypto.subtle.importKey("raw", material, "HKDF", false, ["deriveKey"]),
    { name: "AES-GCM", length: 256 },
    false,
    ["encrypt", "decrypt"],
  );
}

/** @type {(key: CryptoKey, text: string) => Promise<Bytes>} */
export async function seal(key, text) {
  const iv = randomBytes(NONCE_LENGTH);
  return joinedBytes(iv, await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, bytesOf(text)));
}

/**
 * Decrypts what `seal` made. Throws if the data was not sealed with this key.
 * @type {(key: CryptoKey, sealed: Bytes) => Promise<string>}
 */
export async function unseal(key, sealed) {
  const iv = sealed.slice(0, NONCE_LENGTH);
  return textOf(
    await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, sealed.slice(NONCE_LENGTH)),
  );
}

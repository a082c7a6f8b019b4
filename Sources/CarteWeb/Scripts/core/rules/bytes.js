/** @type {(text: string) => Bytes} */
export const bytesOf = (text) => new TextEncoder().encode(text);

/**
 * Decodes UTF-8, and throws if the bytes are not valid.
 * @type {(bytes: Bytes | ArrayBuffer) => string}
 */
export const textOf = (bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes);

/**
 * Encodes bytes as URL-safe base64, with no padding.
 * @type {(bytes: Bytes | ArrayBuffer) => string}
 */
export function toBase64(bytes) {
  const letters = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte));
  return btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @type {(data: string) => Bytes} */
export function fromBase64(data) {
  const letters = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
}

/** @type {(...parts: (Bytes | ArrayBuffer)[]) => Bytes} */
export const joinedBytes = (...parts) =>
  Uint8Array.from(parts.flatMap((part) => [...new Uint8Array(part)]));

/** @type {(count: number) => Bytes} */
export const randomBytes = (count) => crypto.getRandomValues(new Uint8Array(count));

/**
 * Makes a code with one character for each byte. Its 32 characters are hard to confuse with each
 * other.
 * @type {(bytes: Bytes) => string}
 */
export const codeOf = (bytes) =>
  Array.from(bytes, (byte) => "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"[byte % 32]).join("");

/**
 * The FNV-1a hash of a text's UTF-8 bytes, as in `OrderLink.swift`.
 * @type {(text: string) => number}
 */
export const checksum = (text) =>
  new TextEncoder()
    .encode(text)
    .reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0;

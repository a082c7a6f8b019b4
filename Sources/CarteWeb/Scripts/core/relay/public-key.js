import { fromBase64, toBase64 } from "../rules/bytes.js";
import { digestOf } from "./cipher.js";

// A shop's key is `1.DATA.CHECK`. Its data are two P-256 points: one for encrypting orders, and one
// for verifying the shop's signatures.

/** The format's version, which every message starts with. */
export const FORMAT = "1";
export const POINT_LENGTH = 65;
export const SEALING = { name: "ECDH", namedCurve: "P-256" };
export const SIGNING = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

/** @typedef {"orders" | "bulletins" | "notices" | "alarms"} Subject */

/** @type {(key: string) => {sealing: Bytes, signing: Bytes}} */
export function pointsOf(key) {
  const bytes = fromBase64(key.split(".")[1]);
  return { sealing: bytes.slice(0, POINT_LENGTH), signing: bytes.slice(POINT_LENGTH) };
}

/** @type {(key: string, subject: Subject) => Promise<string>} */
export const topicOf = async (key, subject) =>
  `carte-${toBase64(await digestOf(subject, key)).slice(0, 22)}`;

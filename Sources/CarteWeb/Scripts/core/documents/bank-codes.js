// The text of a QR code that a banking app reads, with one order's amount and reference.
import { bytesOf } from "../rules/bytes.js";

/** @typedef {[id: string, value: string]} Field A part of an EMV code. */

/** The most characters of the holder's name that a SPAYD code can hold. */
const LONGEST_SPAYD_HOLDER = 35;
/** A field's length has two digits. */
const LONGEST_FIELD = 99;
/** Pix and VietQR take a reference of this length. */
const LONGEST_REFERENCE = 25;

/**
 * For each scheme's identifier, the part of field 62 that its banks pass on to the shop as the
 * reference. PromptPay's transfers have no such part, and in QRIS that field belongs to the shop's
 * provider.
 * @type {[scheme: string, part: string][]}
 */
const REFERENCE_PARTS = [
  ["br.gov.bcb.pix", "05"],
  ["a000000727", "08"],
  ["sg.paynow", "01"],
];

/**
 * The text of a SEPA transfer code: EPC069-12, version 2, in UTF-8. The reference is the transfer's
 * free text.
 * @type {(account: BankAccount, amount: string, reference: string) => string}
 */
const epcText = ({ bic = "", holder, iban }, amount, reference) =>
  ["BCD", "002", "1", "SCT", bic, holder, iban, `EUR${amount}`, "", "", reference].join("\n");

/**
 * The text of a Czech Short Payment Descriptor (SPAYD).
 * @type {(account: BankAccount, amount: string, reference: string) => string}
 */
function spaydText({ bic, holder, iban }, amount, reference) {
  const name = [...holder].slice(0, LONGEST_SPAYD_HOLDER).join("").trim();
  const escaped = name.replaceAll("%", "%25").replaceAll("*", "%2A");
  const account = bic ? `${iban}+${bic}` : iban;
  return `SPD*1.0*ACC:${account}*AM:${amount}*CC:CZK*RN:${escaped}*MSG:${reference}`;
}

/**
 * Splits EMV text into fields. Lengths count characters, not bytes. The build has checked that the
 * lengths of the top-level fields add up.
 * @type {(text: string) => Field[]}
 */
function fieldsIn(text) {
  const characters = [...text];
  /** @type {(count: number) => string} */
  const take = (count) => characters.splice(0, count).join("");
  /** @type {Field[]} */
  const fields = [];
  while (characters.length) fields.push([take(2), take(Number(take(2)))]);
  return fields;
}

/** @type {(fields: Field[]) => string} */
const encodeFields = (fields) =>
  fields.map(([id, value]) => id + String([...value].length).padStart(2, "0") + value).join("");

/**
 * The checksum of an EMV code: CRC-16 with the polynomial 0x1021, starting from 0xFFFF.
 * @type {(text: string) => string}
 */
function checksumOf(text) {
  let sum = 0xffff;
  for (const byte of bytesOf(text)) {
    sum ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) sum = ((sum << 1) ^ (sum & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return sum.toString(16).toUpperCase().padStart(4, "0");
}

/**
 * Replaces the field that has the same id, or else inserts the new field in the order of ids.
 * @type {(fields: Field[], field: Field) => Field[]}
 */
function withField(fields, field) {
  if (fields.some(([id]) => id === field[0]))
    return fields.map((old) => (old[0] === field[0] ? field : old));
  const higher = fields.findIndex(([id]) => id > field[0]);
  const place = higher < 0 ? fields.length : higher;
  return [...fields.slice(0, place), field, ...fields.slice(place)];
}

/**
 * Adds the order's reference, if the scheme has a place for it. A reference that the shop's own
 * code already has is kept, since its bank may rely on it.
 * @type {(fields: Field[], reference: string) => Field[]}
 */
function withReference(fields, reference) {
  const accounts = fields.filter(([id]) => id >= "26" && id <= "51");
  const [, part] =
    REFERENCE_PARTS.find(([scheme]) =>
      accounts.some(([, value]) => value.toLowerCase().startsWith(scheme, 4)),
    ) ?? [];
  const written = new Map(fields).get("62") ?? "";
  const parts = fieldsIn(written);
  // Pix writes three stars where there is no reference.
  const isFree = part && (new Map(parts).get(part) ?? "***") === "***";
  if (!isFree || encodeFields(parts) !== written) return fields;
  const plain = reference.replace(/[^a-z\d]/gi, "").slice(0, LONGEST_REFERENCE);
  const value = encodeFields(withField(parts, [part, plain]));
  return plain && [...value].length <= LONGEST_FIELD ? withField(fields, ["62", value]) : fields;
}

/**
 * Turns the shop's fixed EMVCo merchant code into a code for one payment.
 * @type {(fixed: string, amount: string, reference: string) => string}
 */
function emvText(fixed, amount, reference) {
  const fields = fieldsIn(fixed).flatMap((field) => {
    const [id] = field;
    // 12 marks a code for one payment, in place of 11 for a fixed one.
    if (id === "01") return [/** @type {Field} */ ([id, "12"])];
    if (id === "53") return [field, /** @type {Field} */ (["54", amount])];
    return id === "54" || id === "63" ? [] : [field];
  });
  const text = `${encodeFields(withReference(fields, reference))}6304`;
  return text + checksumOf(text);
}

/**
 * @param {BankCode} bank
 * @param {string} amount A decimal, such as `12.50`.
 * @param {string} reference
 * @returns {string}
 */
export function bankCodeText(bank, amount, reference) {
  if (bank.scheme === "emv") return emvText(bank.text, amount, reference);
  return (bank.scheme === "epc" ? epcText : spaydText)(bank, amount, reference);
}

// Epson's ePOS-Print: a SOAP document, posted to the printer's own web server.

import { withTimeout } from "../../core/timeout.js";

/**
 * How long to wait for the printer, in milliseconds. The printer itself gives up two seconds
 * sooner.
 */
const TIMEOUT = 12_000;

/** @type {Record<string, PrinterTrouble>} */
const TROUBLES = { EPTR_REC_EMPTY: "paper", EPTR_COVER_OPEN: "cover", EX_TIMEOUT: "silence" };

/** @type {(piece: Raster) => string} */
function imageElement({ width, height, bits }) {
  const data = btoa(Array.from(bits, (byte) => String.fromCharCode(byte)).join(""));
  return `<image width="${width}" height="${height}" color="color_1" mode="mono">${data}</image>`;
}

/**
 * The SOAP document for a slip. It holds only pictures, so no text of an order can be taken for a
 * command.
 * @type {(pieces: Raster[]) => string}
 */
const envelope = (pieces) =>
  [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>',
    '<epos-print xmlns="http://www.epson-pos.com/schemas/2011/03/epos-print">',
    ...pieces.map(imageElement),
    '<cut type="feed"/></epos-print></s:Body></s:Envelope>',
  ].join("");

/**
 * Sends a slip to an ePOS printer. The slip counts as printed only if the printer reports success.
 * @type {(endpoint: string, pieces: Raster[]) => Promise<PrinterTrouble | undefined>}
 */
export function printByEPOS(endpoint, pieces) {
  return withTimeout(TIMEOUT, async (signal) => {
    try {
      const response = await fetch(endpoint, {
        method: "POST",
        headers: { "Content-Type": "text/xml; charset=utf-8" },
        body: envelope(pieces),
        signal,
      });
      const answer = new DOMParser().parseFromString(await response.text(), "text/xml");
      const [result] = answer.getElementsByTagNameNS("*", "response");
      if (["true", "1"].includes(result?.getAttribute("success") ?? "")) return undefined;
      return TROUBLES[result?.getAttribute("code") ?? ""] ?? "fault";
    } catch {
      return "silence";
    }
  });
}

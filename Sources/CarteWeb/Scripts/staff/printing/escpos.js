import { joinedBytes } from "../../core/rules/bytes.js";

// The few commands of ESC/POS that a picture needs.

/** ESC @ */
const RESET = Uint8Array.of(0x1b, 0x40);
/** GS V, function B */
const FEED_AND_CUT = Uint8Array.of(0x1d, 0x56, 0x42, 0);
/** DLE EOT 2, which a printer answers at once with the reasons for which it has stopped. */
export const STATUS_REQUEST = Uint8Array.of(0x10, 0x04, 2);
/** A picture is sent in strips of this many rows, since small printers can't hold more at once. */
const STRIP_HEIGHT = 128;

/**
 * The commands that print a picture: one GS v 0 for each strip.
 * @type {(piece: Raster) => Bytes[]}
 */
function strips({ width, height, bits }) {
  const rowLength = width / 8;
  return Array.from({ length: Math.ceil(height / STRIP_HEIGHT) }, (_, strip) => {
    const rows = bits.slice(
      strip * STRIP_HEIGHT * rowLength,
      (strip + 1) * STRIP_HEIGHT * rowLength,
    );
    const command = Uint8Array.of(0x1d, 0x76, 0x30, 0, rowLength, 0, rows.length / rowLength, 0);
    return joinedBytes(command, rows);
  });
}

/** @type {(pieces: Raster[]) => Bytes[]} */
export const commandsFor = (pieces) => [RESET, ...pieces.flatMap(strips), FEED_AND_CUT];

/**
 * Reads the answer to `STATUS_REQUEST`. A byte that lacks that answer's fixed bits says nothing.
 * @type {(status: number) => PrinterTrouble | undefined}
 */
export function troubleIn(status) {
  if ((status & 0x93) !== 0x12) return undefined;
  if (status & 0x20) return "paper";
  if (status & 0x04) return "cover";
  return status & 0x40 ? "fault" : undefined;
}

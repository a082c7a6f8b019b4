/*! Includes qrcode-generator, copyright (c) 2009 Kazuhiko Arase, under the MIT License. */
import qrcode from "qrcode-generator";
import { bytesOf } from "../rules/bytes.js";

/** The white border that a scanner needs, in squares. */
const QUIET_ZONE = 4;
const PIXELS_PER_SQUARE = 10;

qrcode.stringToBytes = (text) => [...bytesOf(text)];

/**
 * Draws a QR code. It is black on white in every colour scheme, and has the error correction that
 * EPC069-12 prescribes.
 * @type {(canvas: HTMLCanvasElement, text: string) => void}
 */
export function drawCode(canvas, text) {
  const code = qrcode(0, "M");
  code.addData(text);
  code.make();
  const count = code.getModuleCount();
  canvas.width = (count + 2 * QUIET_ZONE) * PIXELS_PER_SQUARE;
  canvas.height = canvas.width;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(PIXELS_PER_SQUARE, PIXELS_PER_SQUARE);
  context.fillStyle = "#000";
  for (let row = 0; row < count; row++) {
    for (let column = 0; column < count; column++) {
      if (code.isDark(row, column)) context.fillRect(column + QUIET_ZONE, row + QUIET_ZONE, 1, 1);
    }
  }
}

// Draws a slip as a picture. The browser's fonts then write any script, and the printer needs no
// code page.

/**
 * A slip's width in dots, by the roll's width in millimetres. These fit the narrowest common heads,
 * at 180 dots an inch.
 */
const WIDTHS = { 80: 512, 58: 360 };
/** The font size of each style of row, in dots. */
const SIZES = { title: 40, bold: 32, plain: 26, detail: 26, rule: 16 };
const INDENT = 24;
const GAP = 16;
/** A long order is drawn in pieces of this height, since a tablet limits the size of a canvas. */
const PIECE_HEIGHT = 2048;
const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** @typedef {{text: string, font: string, y: number, indent: number, isAtEnd?: boolean, isBold?: boolean}} PlacedText */

/**
 * Wraps a text between words. It breaks a word only where that is too long, as in Chinese or Thai.
 * @type {(text: string, fits: (line: string) => boolean) => string[]}
 */
export function wrapped(text, fits) {
  const lines = [""];
  for (const word of text.split(" ")) {
    const parts = fits(word) ? [word] : (word.match(/\P{M}\p{M}*/gu) ?? []);
    for (const [index, part] of parts.entries()) {
      const last = lines[lines.length - 1];
      const longer = last + (last && !index ? " " : "") + part;
      if (!last || fits(longer)) lines[lines.length - 1] = longer;
      else lines.push(part);
    }
  }
  return lines;
}

/** @type {(rows: SlipRow[], width: number, pen: CanvasRenderingContext2D) => {texts: PlacedText[], rules: number[], height: number}} */
function layOut(rows, width, pen) {
  /** @type {PlacedText[]} */
  const texts = [];
  const rules = [];
  let y = 0;
  for (const { style, text, amount } of rows) {
    const lineHeight = Math.round(SIZES[style] * 1.35);
    if (style === "rule") {
      rules.push(y + Math.round(lineHeight / 2));
      y += lineHeight;
      continue;
    }
    const font = `${style === "title" || style === "bold" ? "bold " : ""}${SIZES[style]}px sans-serif`;
    pen.font = font;
    const indent = style === "detail" ? INDENT : 0;
    const room = width - indent - (amount ? pen.measureText(amount).width + GAP : 0);
    if (amount) texts.push({ text: amount, font, y: y + lineHeight / 2, indent: 0, isAtEnd: true });
    for (const line of wrapped(text, (part) => pen.measureText(part).width <= room)) {
      texts.push({ text: line, font, y: y + lineHeight / 2, indent, isBold: style === "bold" });
      y += lineHeight;
    }
  }
  return { texts, rules, height: y };
}

/** @type {(picture: ImageData) => Raster} */
function inBlackAndWhite({ data, width, height }) {
  const bits = new Uint8Array((width / 8) * height);
  for (let dot = 0; dot < width * height; dot++) {
    const isInked = data[4 * dot + 3] >= 110;
    if (isInked) bits[dot >> 3] |= 0x80 >> (dot & 7);
  }
  return { width, height, bits };
}

/**
 * @param {SlipRow[]} rows
 * @param {58 | 80} paper
 * @param {boolean} isRightToLeft Whether rows start at the right.
 * @returns {Raster[]} The pieces of the slip, from the top.
 */
export function drawnSlip(rows, paper, isRightToLeft) {
  const width = WIDTHS[paper];
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  const { texts, rules, height } = layOut(rows, width, pen);
  const pieces = [];
  for (let top = 0; top < height; top += PIECE_HEIGHT) {
    Object.assign(canvas, { width, height: Math.min(height - top, PIECE_HEIGHT) });
    pen.textBaseline = "middle";
    for (const y of rules) pen.fillRect(0, y - top, width, 2);
    for (const { text, font, y, indent, isAtEnd = false, isBold } of texts) {
      const isAtRight = isAtEnd !== isRightToLeft;
      pen.font = font;
      // A dish's quantity stands at the start of its row, whatever the script of its name.
      pen.direction = (isBold ? isRightToLeft : RIGHT_TO_LEFT.test(text)) ? "rtl" : "ltr";
      pen.textAlign = isAtRight ? "right" : "left";
      pen.fillText(text, isAtRight ? width - indent : indent, y - top);
    }
    pieces.push(inBlackAndWhite(pen.getImageData(0, 0, width, canvas.height)));
  }
  return pieces;
}

/** @type {Record<string, string>} */
const PLAIN_LETTERS = {
  ß: "ss",
  ł: "l",
  ø: "o",
  đ: "d",
  æ: "ae",
  œ: "oe",
  ı: "i",
  ς: "σ",
  ة: "ه",
  ى: "ي",
};

/**
 * Folds away what people leave out when they type: case, accents, vowel points, width and the kind
 * of kana.
 * @type {(text: string) => string}
 */
export const folded = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, "")
    .replace(/['’]/g, "")
    .replace(/[ßłøđæœıςةى]/g, (letter) => PLAIN_LETTERS[letter])
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/**
 * Makes a test for whether a text has every word of a query. The query's "and" and "&" are ignored
 * between words, and "tacos" finds a taco.
 * @type {(query: string) => (foldedText: string) => boolean}
 */
export const matcher = (query) => {
  const words = folded(query).split(/\s+(?:(?:and|&)\s+)?/);
  return (foldedText) =>
    words.every((word) =>
      [word, word.replace(/(...)s$/, "$1 "), word.replace(/(...)es$/, "$1 ")].some((form) =>
        `${foldedText} `.includes(form),
      ),
    );
};

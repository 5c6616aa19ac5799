// Sets a text in lines, and paints it on a canvas of its own.

/** The proportions of Inter, which any other font is fitted to. */
const LINE_HEIGHT = 1.21;
const BASELINE = 0.97;
const LINE_GAP = 0.2;
/** Pixels around a text's box, for ink that reaches past it. */
export const BLEED = 4;

/** A character that may be drawn in colours of its own. */
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
/** Chinese and Japanese have no spaces, and a line may end at any of their characters, */
const UNSPACED = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;
/** but not after these, nor before these. */
const OPENING = /[\p{Ps}\p{Pi}]/u;
const CLOSING = /[\p{Pe}\p{Pf}\p{Term}%·—…]/u;

/**
 * @typedef {{font: string, size: number, lines: string[], width: number, height: number,
 *   hasEmoji: boolean}} Block
 */

const sheet = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (
  sheet.getContext("2d", { willReadFrequently: true })
);
const graphemes = new Intl.Segmenter();
let families = getComputedStyle(document.body).fontFamily;

/** Takes up the page's language, which decides the forms of Chinese characters. */
export function useLanguage() {
  sheet.lang = document.documentElement.lang;
  families = getComputedStyle(document.body).fontFamily;
}

/** @param {string} text */
function widthOf(text) {
  return pen.measureText(text).width;
}

/**
 * The longest start of a text, in whole letters and emoji, that fits with an ending after it.
 * @param {string} text @param {string} ending @param {number} width
 */
function fittingStart(text, ending, width) {
  const characters = Array.from(graphemes.segment(text), ({ segment }) => segment);
  let [fits, tooMany] = [0, characters.length + 1];
  while (tooMany - fits > 1) {
    const count = (fits + tooMany) >> 1;
    const fitting = widthOf(characters.slice(0, count).join("") + ending) <= width;
    [fits, tooMany] = fitting ? [count, tooMany] : [fits, count];
  }
  return characters.slice(0, fits).join("");
}

/** Whether a line may end before that character. @param {string} text @param {number} index */
function canBreakAt(text, index) {
  const [before, after] = [text[index - 1], text[index]];
  const isSpaced = before === " " || after === " ";
  const isUnspaced = UNSPACED.test(before) || UNSPACED.test(after);
  return isSpaced || (isUnspaced && !OPENING.test(before) && !CLOSING.test(after));
}

/** Breaks within a word only if that fills a line. @param {string} text @param {number} width */
function wrap(text, width) {
  const lines = [];
  for (let rest = text; rest !== ""; ) {
    const start = fittingStart(rest, "", width) || [...rest][0];
    let end = start.length;
    while (end > 0 && end < rest.length && !canBreakAt(rest, end)) {
      end--;
    }
    const line = end > 0 ? rest.slice(0, end) : start;
    lines.push(line.trimEnd());
    rest = rest.slice(line.length).trimStart();
  }
  return lines;
}

/** @param {string} text @param {number} maxWidth */
function breakIntoLines(text, maxWidth) {
  if (maxWidth === 0 || widthOf(text) <= Math.abs(maxWidth)) {
    return [text];
  }
  return maxWidth < 0 ? wrap(text, -maxWidth) : [`${fittingStart(text, "…", maxWidth)}…`];
}

/**
 * @param {string} text @param {number} size @param {number} weight
 * @param {number} maxWidth 0 for none; negative to wrap, and not end in an ellipsis.
 * @returns {Block}
 */
export function layOut(text, size, weight, maxWidth) {
  const font = `${weight} ${size}px ${families}`;
  pen.font = font;
  const lines = breakIntoLines(text, maxWidth);
  const width = Math.ceil(Math.max(...lines.map(widthOf)));
  const height = Math.ceil(size * (lines.length * (LINE_HEIGHT + LINE_GAP) - LINE_GAP));
  return { font, size, lines, width, height, hasEmoji: EMOJI.test(text) };
}

/**
 * The canvas holds it until the next call.
 * @param {Block} block @param {string} color @param {number} align An Align of media/renderer.h.
 */
export function paint({ font, size, lines, width, height }, color, align) {
  sheet.width = width + 2 * BLEED;
  sheet.height = height + 2 * BLEED;
  pen.font = font;
  pen.fillStyle = color;
  lines.forEach((line, index) => {
    const baseline = Math.round(size * (BASELINE + index * (LINE_HEIGHT + LINE_GAP)));
    const indent = align && Math.round(((width - widthOf(line)) * align) / 2);
    pen.fillText(line, BLEED + indent, BLEED + baseline);
  });
  return sheet;
}

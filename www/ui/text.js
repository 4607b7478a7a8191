/** Text that is drawn, on a canvas or in a picture, and so gets no layout from the browser. */

import { h } from './dom.js';

/** The page's own, as in `controls.css`. */
export const FONT_FAMILY = "system-ui, 'Noto Sans CJK SC', sans-serif";

/** A word with the spaces after it. Chinese may break after any character, and a formula too. */
const WORD = /(?:\p{Script=Han}\p{P}?|[^\s\p{Script=Han}]{1,40})\s*/gu;

const ruler = /** @type {CanvasRenderingContext2D} */ (h('canvas').getContext('2d'));

/**
 * A value for a canvas's `font`.
 * @param {number} size In pixels.
 * @param {number} [weight]
 */
export const font = (size, weight = 400) => `${weight} ${size}px ${FONT_FAMILY}`;

/**
 * @param {string} text
 * @param {string} style From `font`.
 */
export function textWidth(text, style) {
  ruler.font = style;
  return ruler.measureText(text).width;
}

/**
 * Breaks text into lines that fit. A list joined by dots breaks between its items, if they fit.
 * @param {string} text
 * @param {number} width
 * @param {string} style From `font`.
 */
export function wrap(text, width, style) {
  const fits = (/** @type {string} */ line) => textWidth(line.trimEnd(), style) <= width;
  const pieces = text.split(/(?<=· )/).flatMap((item) => (fits(item) ? item : item.match(WORD)));
  /** @type {string[]} */
  const lines = [];
  for (const piece of pieces) {
    if (lines.length && fits(`${lines.at(-1)}${piece}`)) lines[lines.length - 1] += piece;
    else if (piece) lines.push(piece);
  }
  return lines.map((line) => line.replace(/ ?·? $/, ''));
}

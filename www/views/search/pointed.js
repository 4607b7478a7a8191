/**
 * The cell that is pointed at.
 * @import { Pen } from '../../map/pen.js'
 */

import { fillLabel, sized, strokePath } from '../../map/pen.js';
import { colour } from '../../ui/palette.js';
import { font, textWidth } from '../../ui/text.js';

/** A way through more cells than this would take over a frame to stroke. */
const MOST_STROKED = 5000;

/**
 * @param {Pen} pen
 * @param {number[]} cell
 * @param {Uint16Array} way To it or from it, as x, y pairs.
 * @param {string} text
 */
export function drawPointed(pen, cell, way, text) {
  if (way.length <= 2 * MOST_STROKED)
    strokePath(pen, way, { colour: 'chosen', width: sized(pen, 0.06, 2.5), dash: [2, 2] });
  outline(pen, cell, 'chosen');
  drawTip(pen, cell, text);
}

/**
 * A square round a cell, large enough to be found on any map.
 * @param {Pen} pen
 * @param {number[]} cell
 * @param {string} name Of a CSS variable.
 */
export function outline(pen, [x, y], name) {
  const side = sized(pen, 1, 9);
  Object.assign(pen.ctx, { strokeStyle: colour(name), lineWidth: sized(pen, 0.06, 2) });
  pen.ctx.strokeRect(x + 0.5 - side / 2, y + 0.5 - side / 2, side, side);
}

/**
 * A line of text on a card by a cell, kept in view.
 * @param {Pen} pen
 * @param {number[]} cell
 * @param {string} text
 */
function drawTip(pen, [x, y], text) {
  const { ctx, px, seen } = pen;
  const [half, height] = [(textWidth(text, font(12, 600)) / 2 + 8) * px, 24 * px];
  const middle = Math.max(Math.min(x + 0.5, seen.right - half), seen.left + half);
  const top = y - height - 6 * px < seen.top ? y + 1 + 6 * px : y - height - 6 * px;
  ctx.beginPath();
  ctx.roundRect(middle - half, top, 2 * half, height, 5 * px);
  Object.assign(ctx, { fillStyle: colour('floor'), strokeStyle: colour('chosen'), lineWidth: px });
  ctx.fill();
  ctx.stroke();
  fillLabel(pen, text, middle, top + height / 2 + px);
}

/**
 * A chart as a picture for a report: its legend above, and the name of its x axis below.
 * @import { Key } from './legend.js'
 */

import { h } from './dom.js';
import { DASHES } from './legend.js';
import { colour } from './palette.js';
import { font } from './text.js';

/** In CSS pixels. */
const [MARGIN, ROW, SWATCH] = [16, 22, 24];

/**
 * @param {HTMLCanvasElement} plot In device pixels.
 * @param {Key[]} keys
 * @param {string} xLabel
 */
export function chartPicture(plot, keys, xLabel) {
  const ratio = devicePixelRatio;
  const [width, height] = [plot.width / ratio, plot.height / ratio];
  const top = MARGIN + keys.length * ROW;
  const canvas = h('canvas', {
    width: Math.round((width + 2 * MARGIN) * ratio),
    height: Math.round((top + height + ROW + MARGIN) * ratio),
  });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  ctx.fillStyle = colour('surface');
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  ctx.drawImage(plot, Math.round(MARGIN * ratio), Math.round(top * ratio));
  ctx.scale(ratio, ratio);
  Object.assign(ctx, { font: font(13), textBaseline: 'middle', lineWidth: 2 });
  ctx.fillStyle = colour('ink');
  keys.forEach((key, row) => {
    const y = MARGIN + row * ROW + 4;
    ctx.strokeStyle = colour(key.colour);
    ctx.setLineDash(DASHES[key.shape ?? ''] ?? []);
    ctx.stroke(new Path2D(`M${MARGIN} ${y}h${SWATCH}`));
    ctx.fillText(key.label, MARGIN + SWATCH + 8, y);
  });
  ctx.textAlign = 'center';
  ctx.fillText(xLabel, MARGIN + width / 2, top + height + ROW / 2);
  return canvas;
}

/**
 * Where a generation's walks went: as trails, or as heat.
 * @import { Pen } from '../../../map/pen.js'
 */

import { sized } from '../../../map/pen.js';
import { colour } from '../../../ui/palette.js';

/** Tracks are drawn in this many weights, one path each. */
const WEIGHTS = 8;

/**
 * Each step between two cells once, however many took it, which is far quicker to draw.
 * @param {Uint16Array[]} walks
 * @returns {(pen: Pen) => void}
 */
export function trails(walks) {
  /** @type {Map<number, number>} By twice the step's midpoint, as x << 13 | y. */
  const counts = new Map();
  for (const walk of walks) {
    for (let at = 2; at < walk.length; at += 2) {
      if (walk[at] === walk[at - 2] && walk[at + 1] === walk[at - 1]) continue;
      const step = ((walk[at] + walk[at - 2]) << 13) | (walk[at + 1] + walk[at - 1]);
      counts.set(step, (counts.get(step) ?? 0) + 1);
    }
  }
  const paths = weighted(counts, (path, step) => {
    const [x, y] = [(step >> 13) / 2, (step & 0x1fff) / 2];
    path.moveTo(Math.floor(x) + 0.5, Math.floor(y) + 0.5);
    path.lineTo(Math.ceil(x) + 0.5, Math.ceil(y) + 0.5);
  });
  return drawing(paths, (pen, path, share) => {
    // Round ends are slow to draw, and cannot be seen on a step of a pixel or two.
    if (pen.px > 0.5) pen.ctx.lineCap = 'butt';
    pen.ctx.globalAlpha = 0.14 + share * 0.16;
    pen.ctx.lineWidth = sized(pen, 0.02 + 0.42 * share ** 2, 1);
    pen.ctx.stroke(path);
  });
}

/**
 * @param {Uint32Array} visits x, y and a count for each cell.
 * @returns {(pen: Pen) => void}
 */
export function heat(visits) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (let at = 0; at < visits.length; at += 3) counts.set(at, visits[at + 2]);
  const paths = weighted(counts, (path, at) => path.rect(visits[at], visits[at + 1], 1, 1));
  return drawing(paths, ({ ctx }, path, share) => {
    ctx.globalAlpha = share * 0.6;
    ctx.fill(path);
  });
}

/**
 * @param {Path2D[]} paths From the least trodden to the most.
 * @param {(pen: Pen, path: Path2D, share: number) => void} draw
 */
const drawing = (paths, draw) => (/** @type {Pen} */ pen) => {
  pen.ctx.save();
  pen.ctx.fillStyle = pen.ctx.strokeStyle = colour('tracks');
  for (const [weight, path] of paths.entries()) draw(pen, path, (weight + 1) / WEIGHTS);
  pen.ctx.restore();
};

/**
 * Sorts things into a path for each weight, by the square root of their counts.
 * @param {Map<number, number>} counts
 * @param {(path: Path2D, thing: number) => void} add
 */
function weighted(counts, add) {
  const paths = Array.from({ length: WEIGHTS }, () => new Path2D());
  let most = WEIGHTS ** 2;
  for (const count of counts.values()) most = Math.max(most, count);
  for (const [thing, count] of counts)
    add(paths[Math.ceil(Math.sqrt(count / most) * WEIGHTS) - 1], thing);
  return paths;
}

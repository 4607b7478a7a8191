/**
 * Individuals as small figures.
 * @import { Pen } from '../../../map/pen.js'
 * @typedef {{ x: number, y: number, colour: string, scale?: number }} Figure In cells.
 */

import { sized } from '../../../map/pen.js';
import { colour } from '../../../ui/palette.js';

/** A body and a head, 1 tall, around their middle. */
const SHAPE = new Path2D(
  'M-.3.5C-.33.2-.22.02-.1-.08A.22.22 0 1 1 .1-.08C.22.02.33.2.3.5Q0 .58-.3.5z',
);
/** In CSS pixels. A figure that would be smaller is a dot. */
const SMALLEST = 7;
/** How far from a cell's centre they stand, in cells. */
const SPREAD = 0.34;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * Each has its own place within a cell, so that many look like many.
 * @param {number} nth
 * @param {number} x Of the cell, which may lie between two.
 * @param {number} y
 */
export function standing(nth, x, y) {
  const [angle, away] = [nth * GOLDEN_ANGLE, SPREAD * Math.sqrt(((nth % 37) + 1) / 37)];
  return { x: x + 0.5 + away * Math.cos(angle), y: y + 0.5 + away * Math.sin(angle) * 0.7 };
}

/**
 * Later ones stand in front.
 * @param {Pen} pen
 * @param {Figure[]} figures
 */
export function drawFigures(pen, figures) {
  if (pen.px * SMALLEST > 1) return drawDots(pen, figures);
  const { ctx, px } = pen;
  const height = sized(pen, 0.62, SMALLEST + 2, 30);
  const { a: cell, e: left, f: top } = ctx.getTransform();
  ctx.save();
  ctx.strokeStyle = colour('figure-edge');
  for (const { x, y, colour: name, scale = 1 } of figures) {
    const size = height * scale;
    ctx.setTransform(cell * size, 0, 0, cell * size, left + x * cell, top + y * cell);
    ctx.lineWidth = (1.5 * px) / size;
    ctx.fillStyle = colour(name);
    ctx.stroke(SHAPE);
    ctx.fill(SHAPE);
  }
  ctx.restore();
}

/**
 * @param {Pen} pen
 * @param {Figure[]} figures
 */
export function drawDots(pen, figures) {
  const { ctx } = pen;
  const side = sized(pen, 0.16, 3, 6);
  for (const { x, y, colour: name, scale = 1 } of figures) {
    ctx.fillStyle = colour(name);
    ctx.fillRect(x - (side * scale) / 2, y - (side * scale) / 2, side * scale, side * scale);
  }
}

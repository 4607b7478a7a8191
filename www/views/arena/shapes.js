/**
 * The small figures that the arena is drawn from.
 * @import { Pen } from '../../map/pen.js'
 * @typedef {{ x: number, y: number }} Place
 */

import { sized } from '../../map/pen.js';
import { colour } from '../../ui/palette.js';
import { font } from '../../ui/text.js';

/**
 * Adds a circle to the current path.
 * @param {Pen} pen
 * @param {Place} centre
 * @param {number} radius
 */
export function circle({ ctx }, { x, y }, radius) {
  ctx.moveTo(x + radius, y);
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * Fills and outlines whatever `trace` adds to a fresh path.
 * @param {Pen} pen
 * @param {string} name Of a CSS variable.
 * @param {{ fill?: number, line?: number, width?: number, dash?: number[] }} look
 *   The opacity of each, and lengths in CSS pixels.
 * @param {() => void} trace
 */
export function paint({ ctx, px }, name, { fill = 0, line = 0, width = 1.5, dash = [] }, trace) {
  ctx.save();
  ctx.beginPath();
  trace();
  ctx.fillStyle = ctx.strokeStyle = colour(name);
  ctx.lineWidth = width * px;
  ctx.setLineDash(dash.map((length) => length * px));
  ctx.globalAlpha = fill;
  if (fill) ctx.fill();
  ctx.globalAlpha = line;
  if (line) ctx.stroke();
  ctx.restore();
}

/**
 * @param {Pen} pen
 * @param {Place} from
 * @param {Place} vector In cells, from the rim of a body.
 * @param {number} radius Of that body.
 * @param {string} name
 */
export function arrow(pen, from, vector, radius, name) {
  const length = Math.min(Math.hypot(vector.x, vector.y), 3);
  if (length < 3 * pen.px) return;
  const { ctx } = pen;
  const [tip, barb] = [radius + length, Math.min(sized(pen, 0.12, 4, 7), length)];
  paint(pen, name, { line: 0.9, width: 2 }, () => {
    ctx.translate(from.x, from.y);
    ctx.rotate(Math.atan2(vector.y, vector.x));
    ctx.moveTo(radius, 0);
    ctx.lineTo(tip, 0);
    ctx.moveTo(tip - barb, -0.7 * barb);
    ctx.lineTo(tip, 0);
    ctx.lineTo(tip - barb, 0.7 * barb);
  });
}

/**
 * A body with a rim of floor and a pair of eyes.
 * @param {Pen} pen
 * @param {Place} centre
 * @param {{ radius: number, name: string, gaze: Place, square?: boolean }} look
 */
export function figure(pen, centre, { radius, name, gaze, square }) {
  const trace = () =>
    square
      ? pen.ctx.roundRect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius, radius / 3)
      : circle(pen, centre, radius);
  paint(pen, 'floor', { line: 1, width: 3 }, trace);
  paint(pen, name, { fill: 1 }, trace);
  if (radius < 5 * pen.px) return;
  const angle = gaze.x || gaze.y ? Math.atan2(gaze.y, gaze.x) : Math.PI / 2;
  paint(pen, 'floor', { fill: 1 }, () => {
    for (const side of [angle - 0.62, angle + 0.62]) {
      const [dx, dy] = [Math.cos(side), Math.sin(side)].map((part) => 0.58 * radius * part);
      circle(pen, { x: centre.x + dx, y: centre.y + dy }, 0.19 * radius);
    }
  });
}

/**
 * @param {Pen} pen
 * @param {Place & { health: number }} body
 * @param {number} radius
 */
export function healthBar(pen, { x, y, health }, radius) {
  const [width, height] = [sized(pen, 2.4 * radius, 16), sized(pen, 0.09, 3, 6)];
  /** @param {number} share */
  const bar = (share) => () =>
    pen.ctx.roundRect(x - width / 2, y + radius + 3 * pen.px, share * width, height, height / 2);
  paint(pen, 'edge', { fill: 0.45 }, bar(1));
  paint(pen, health > 0.3 ? 'ink' : 'bad', { fill: 1 }, bar(health));
}

/**
 * A word across the half of the view that a place is not in.
 * @param {Pen} pen
 * @param {Place} place
 * @param {string} text
 * @param {string} name
 */
export function banner({ ctx, px, seen }, place, text, name) {
  const down = place.y > (seen.top + seen.bottom) / 2 ? 0.25 : 0.75;
  ctx.save();
  ctx.transform(
    px,
    0,
    0,
    px,
    (seen.left + seen.right) / 2,
    seen.top + down * (seen.bottom - seen.top),
  );
  Object.assign(ctx, { font: font(26, 700), lineWidth: 2 });
  Object.assign(ctx, { textAlign: 'center', textBaseline: 'middle' });
  Object.assign(ctx, { fillStyle: colour('surface'), strokeStyle: colour(name) });
  const half = ctx.measureText(text).width / 2 + 28;
  ctx.beginPath();
  ctx.roundRect(-half, -30, 2 * half, 60, 12);
  ctx.fill();
  ctx.stroke();
  ctx.fillStyle = colour(name);
  ctx.fillText(text, 0, 1);
  ctx.restore();
}

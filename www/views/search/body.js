/**
 * A body of more than one cell. It is placed by its top left cell.
 * @import { Pen } from '../../map/pen.js'
 */

import { sized } from '../../map/pen.js';
import { colour } from '../../ui/palette.js';

/** A route with more turns than this is too fine for its width to show. */
const MOST_TURNS = 3000;

/**
 * The body, where it stands on a marker.
 * @param {Pen} pen
 * @param {ArrayLike<number>} cell
 * @param {number} size
 * @param {string} name Of a CSS variable.
 */
export function drawBody(pen, cell, size, name) {
  Object.assign(pen.ctx, { strokeStyle: colour(name), lineWidth: sized(pen, 0.1, 2, 4) });
  pen.ctx.strokeRect(cell[0], cell[1], size, size);
}

/**
 * All the ground that it covers along a route.
 * @param {Pen} pen
 * @param {Uint16Array} route x, y pairs.
 * @param {number} size
 */
export function drawSweep({ ctx }, route, size) {
  const turns = turnsOf(route);
  if (turns.length > MOST_TURNS) return;
  ctx.save();
  ctx.beginPath();
  turns.slice(1).forEach((to, nth) => {
    const from = turns[nth];
    // Each corner of the outline is at whichever end lies further out that way. All run clockwise,
    // so that where they overlap they are filled once.
    const [[left], [right]] = from[0] < to[0] ? [from, to] : [to, from];
    const [[topX, top], [bottomX, bottom]] = from[1] < to[1] ? [from, to] : [to, from];
    const [leftY, rightY] = from[0] < to[0] ? [from[1], to[1]] : [to[1], from[1]];
    ctx.moveTo(topX, top);
    ctx.lineTo(topX + size, top);
    ctx.lineTo(right + size, rightY);
    ctx.lineTo(right + size, rightY + size);
    ctx.lineTo(bottomX + size, bottom + size);
    ctx.lineTo(bottomX, bottom + size);
    ctx.lineTo(left, leftY + size);
    ctx.lineTo(left, leftY);
  });
  Object.assign(ctx, { fillStyle: colour('best'), globalAlpha: 0.25 });
  ctx.fill();
  ctx.restore();
}

/**
 * A route's ends, and the points at which its step changes.
 * @param {Uint16Array} route
 */
function turnsOf(route) {
  const goesOn = (/** @type {number} */ at) => 2 * route[at] === route[at - 2] + route[at + 2];
  const turns = [];
  for (let at = 0; at < route.length; at += 2)
    if (!goesOn(at) || !goesOn(at + 1)) turns.push([route[at], route[at + 1]]);
  return turns;
}

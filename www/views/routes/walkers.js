/**
 * Once a set is finished, a figure walks each of its routes, which is what the set is for.
 * @import { Pen } from '../../map/pen.js'
 */

import { fillDisc, sized } from '../../map/pen.js';

/** How long the longest route takes. The others are walked at the same pace. */
export const WALK_MS = 4_000;

/**
 * @param {Pen} pen
 * @param {{ cells: Uint16Array, shift: number, colour: string }[]} routes
 * @param {number} walkedMs
 */
export function drawWalkers(pen, routes, walkedMs) {
  const steps = routes.map(({ cells }) => cells.length / 2 - 1);
  const walked = (Math.max(...steps) * walkedMs) / WALK_MS;
  const [from, share] = [2 * Math.floor(walked), walked % 1];
  routes.forEach(({ cells, shift, colour }, route) => {
    if (walked >= steps[route]) return;
    const [x, y] = [from, from + 1].map((i) => cells[i] + share * (cells[i + 2] - cells[i]));
    fillDisc(pen, x + shift, y + shift, sized(pen, 0.32, 5), colour);
  });
}

/**
 * Choke points that matter, ringed so that they can be found on any map.
 * @import { Pen } from '../../map/pen.js'
 */

import './analysis.css';
import { sized } from '../../map/pen.js';
import { colour } from '../../ui/palette.js';

/** More than this would hide the map. */
const MOST_RINGS = 500;

/**
 * @param {Pen} pen
 * @param {Uint16Array} cells x, y pairs.
 */
export function drawRings(pen, cells) {
  if (cells.length > 2 * MOST_RINGS) return;
  const [{ ctx }, radius] = [pen, sized(pen, 0.8, 8)];
  ctx.beginPath();
  for (let at = 0; at < cells.length; at += 2) {
    ctx.moveTo(cells[at] + 0.5 + radius, cells[at + 1] + 0.5);
    ctx.arc(cells[at] + 0.5, cells[at + 1] + 0.5, radius, 0, 2 * Math.PI);
  }
  Object.assign(ctx, { strokeStyle: colour('vital'), lineWidth: sized(pen, 0.1, 2, 4) });
  ctx.stroke();
}

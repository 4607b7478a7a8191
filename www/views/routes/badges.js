/**
 * Where each route's number goes.
 * @import { GridMap } from '../../wasm/evopath.js'
 */

import { clamp } from '../../clamp.js';

/** Spots tried along each route. */
const TRIES = 24;
/** Badges further apart than this share of the map's longer side are clear of each other. */
const CLEAR = 1 / 12;

/**
 * For each route, a cell that is clear of its ends and of the other badges, and that few other
 * routes pass through. Among equals, the one nearest the middle.
 * @param {Uint16Array[]} routes Every cell of each, as x, y pairs.
 * @param {GridMap} map
 */
export function badgeSpots(routes, { width, height }) {
  const users = new Uint8Array(width * height);
  for (const cells of routes) {
    for (let i = 0; i < cells.length; i += 2) users[cells[i + 1] * width + cells[i]]++;
  }
  /** @type {number[][]} */
  const spots = [];
  const clear = CLEAR * Math.max(width, height);
  for (const cells of routes) {
    const along = Array.from({ length: TRIES + 1 }, (_, part) => {
      const place = 2 * Math.round(((cells.length / 2 - 1) * part) / TRIES);
      return [cells[place], cells[place + 1]];
    });
    const taken = [along[0], along[TRIES], ...spots];
    const merits = along.map(([x, y], part) => {
      const gap = Math.min(clear, ...taken.map((spot) => Math.hypot(spot[0] - x, spot[1] - y)));
      return gap / clear / users[y * width + x] - Math.abs(part / TRIES - 0.5) / 100;
    });
    spots.push(along[merits.indexOf(Math.max(...merits))]);
  }
  return spots;
}

/**
 * The point of a line that is nearest a spot.
 * @param {Uint16Array} line x, y pairs.
 * @param {number[]} spot
 */
export function nearestOn(line, [x, y]) {
  let [nearest, least] = [[x, y], Infinity];
  for (let i = 2; i < line.length; i += 2) {
    const [fromX, fromY] = [line[i - 2], line[i - 1]];
    const [dx, dy] = [line[i] - fromX, line[i + 1] - fromY];
    const along = ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy);
    const share = clamp(along, 0, 1);
    const point = [fromX + share * dx, fromY + share * dy];
    const gap = Math.hypot(point[0] - x, point[1] - y);
    if (gap < least) [nearest, least] = [point, gap];
  }
  return nearest;
}

/** The colours of fitness and of islands, for a canvas. */

import { colour } from '../../../ui/palette.js';

const RAMP = ['fitness-low', 'fitness-middle', 'fitness-high'];
const ISLANDS = 8;

/** @param {string} name */
function channels(name) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (
    document.createElement('canvas').getContext('2d')
  );
  ctx.fillStyle = colour(name);
  return [1, 3, 5].map((at) => Number.parseInt(String(ctx.fillStyle).slice(at, at + 2), 16));
}

let known = { scheme: '', colours: [''] };

/** A colour for each of the core's shades of fitness, from 1 to 255. */
export function fitnessColours() {
  const scheme = colour(RAMP[0]);
  if (known.scheme === scheme) return known.colours;
  const stops = RAMP.map(channels);
  const colours = Array.from({ length: 256 }, (_, shade) => {
    const along = (shade / 256) * (stops.length - 1);
    const [from, to] = stops.slice(Math.floor(along));
    const mixed = from.map((part, at) => Math.round(part + (to[at] - part) * (along % 1)));
    return `#${mixed.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
  });
  known = { scheme, colours };
  return colours;
}

/**
 * The name of an island's colour. They come round again, but never on neighbours of the ring.
 * @param {number} island
 * @param {number} islands
 */
export function islandColour(island, islands) {
  const meetsFirst = island > 0 && island === islands - 1 && island % ISLANDS === 0;
  return `island-${meetsFirst ? ISLANDS / 2 : (island % ISLANDS) + 1}`;
}

/**
 * The heat map's colours: viridis, which reads under colour blindness and in grey. Brighter is better.
 * @import { Measure } from '../../../wasm/evopath.js'
 */

import { clamp } from '../../../clamp.js';
import { compact, percent } from '../words.js';

const VIRIDIS = [
  [68, 1, 84],
  [59, 82, 139],
  [33, 145, 140],
  [94, 201, 98],
  [253, 231, 37],
];

/**
 * A colour, and one for text on it.
 * @param {number} merit From 0 to 1.
 */
export function shade(merit) {
  const place = clamp(merit, 0, 1) * (VIRIDIS.length - 1);
  const [from, to] = [VIRIDIS[Math.floor(place)], VIRIDIS[Math.ceil(place)]];
  const rgb = from.map((part, index) => Math.round(part + (to[index] - part) * (place % 1)));
  return { paper: `rgb(${rgb})`, ink: merit < 0.43 ? '#fff' : '#000' };
}

/**
 * How values turn into merit, and the words for the worst and the best.
 *
 * Effort is on a log scale. It leaves out the worst tenth, which would flatten the rest, and spans
 * a factor of two at least, so that noise does not look like a pattern.
 * @param {Measure} measure
 * @param {number[]} values
 * @returns {{ merit: (value: number) => number, ends: string[] }}
 */
export function scaleFor(measure, values) {
  if (measure === 'success') return { merit: (value) => value, ends: [percent(0), percent(1)] };
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  if (!sorted.length) return { merit: () => 0, ends: ['', ''] };
  const best = Math.max(sorted[0], 1);
  const worst = Math.max(sorted[Math.floor(sorted.length * 0.9)], 2 * best);
  return {
    merit: (value) => Math.log(worst / value) / Math.log(worst / best),
    ends: [`≥ ${compact(worst)}`, compact(best)],
  };
}

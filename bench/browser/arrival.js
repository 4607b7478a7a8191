// The niche engine from nothing to its first arrival, on fresh levels of each style.

import { core, timed } from './common.js';

const LEVELS = 40;

/** @param {string[]} styles */
export default function measure(styles) {
  return styles.map((style) => Array.from({ length: LEVELS }, (_, seed) => arrive(style, seed)));
}

/**
 * @param {string} style
 * @param {number} seed
 */
function arrive(style, seed) {
  const map = core.generateMap(JSON.stringify({ style, width: 64, height: 64, seed }));
  let run;
  const seconds = timed(() => {
    run = new core.Race(map, JSON.stringify([{ engine: 'niche', seed }]));
    run.seek(Infinity, Infinity, true);
  });
  const generation = run.runs()[0].report().solved_at;
  if (generation === undefined) throw new Error(`no arrival on ${style} ${seed}`);
  run.free();
  map.free();
  return { seconds, generation };
}

/**
 * The tour's steps, in the order of the paper. Each opens a live scene.
 * @import { Opening } from '../app/work.js'
 * @import { RunSection } from '../wasm/evopath.js'
 * @typedef {{ name: string, open: () => Opening, plays?: boolean, spotlight?: string }} Step
 */

import { example } from '../examples/index.js';
import { scene } from '../views/arena/scenes.js';

/**
 * @param {string} map
 * @param {RunSection} run
 * @returns {() => Opening}
 */
const evolving = (map, run) => () => ({ ...example(map), sections: { run } });

/** @type {Step[]} */
export const STEPS = [
  { name: 'steering', open: () => scene('simple'), plays: true },
  {
    name: 'astar',
    open: evolving('field', { settings: { seed: 1, population: 2, length: 40 } }),
    spotlight: 'search',
  },
  {
    name: 'chromosome',
    open: evolving('corridors', {
      settings: { seed: 1, population: 10, length: 40 },
      shown: { chosen: 0 },
    }),
  },
  {
    name: 'generation',
    open: evolving('field', {
      settings: { seed: 1 },
      generation: 2,
      shown: { panel: 'breed', operator: 1 },
    }),
  },
  {
    name: 'stuck',
    open: evolving('trap', { settings: { seed: 1 }, generation: 100, shown: { landscape: true } }),
  },
  { name: 'unstuck', open: () => example('race'), plays: true },
  { name: 'routes', open: () => example('town'), plays: true },
];

/**
 * The tour's steps: the paper's GA, and then each view that goes beyond it.
 * @import { Opening } from '../app/work.js'
 * @import { RunSection } from '../wasm/evopath.js'
 *
 * @typedef {object} Step It has the messages `tour.NAME`, `tour.NAME.text` and `tour.NAME.try`.
 * @property {string} name
 * @property {() => Opening} open
 * @property {string} control The message that labels the control which it asks the user to try.
 * @property {'start'} [place] For a control whose effect shows beneath it.
 * @property {boolean} [plays]
 * @property {boolean} [draws] Whether it asks the user to draw.
 */

import '../messages/tour-steps.js';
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
  {
    name: 'evolve',
    open: evolving('meadow', { settings: { seed: 7 }, generation: 0, shown: { panel: 'pool' } }),
    control: 'transport.play',
  },
  {
    name: 'generation',
    open: evolving('field', {
      settings: { seed: 1 },
      generation: 2,
      shown: { panel: 'breed', operator: 1 },
    }),
    control: 'breed.next',
    place: 'start',
  },
  {
    name: 'stuck',
    open: evolving('trap', { settings: { seed: 1 }, generation: 100, shown: { landscape: true } }),
    control: 'formula.starts',
  },
  {
    name: 'brains',
    open: () => example('learning'),
    control: 'brains.chase',
    plays: true,
    draws: true,
  },
  { name: 'search', open: () => example('wall'), control: 'search.race', plays: true, draws: true },
  { name: 'routes', open: () => example('town'), control: 'setting.count', plays: true },
  { name: 'arena', open: () => scene('hunt'), control: 'arena.take-control', plays: true },
];

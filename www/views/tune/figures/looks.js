/**
 * The colour and line of each role in an experiment. They can be told apart in grey too.
 * @import { Key } from '../../../ui/legend.js'
 * @import { Role } from '../../../wasm/evopath.js'
 * @typedef {Omit<Key, 'label'>} Look
 */

/** @type {Partial<Record<Role, Look>>} */
const PRESETS = {
  paper: { colour: 'series-1' },
  adaptive: { colour: 'series-3', shape: 'dashed' },
  random: { colour: 'muted', shape: 'dotted' },
};

/** @type {(role: Role) => Look} */
export const lookOf = (role) => PRESETS[role] ?? { colour: 'series-2', shape: 'dash-dot' };

/** @type {Look['shape'][]} */
const SHAPES = ['line', 'dashed', 'dash-dot', 'dotted'];

/** @type {(index: number) => Look} */
export const variantLook = (index) => ({
  colour: `series-${index + 1}`,
  shape: SHAPES[index % SHAPES.length],
});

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

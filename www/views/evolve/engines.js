/**
 * What the Evolve view needs to know of an engine, from the core's tables.
 * @import { RunSpec, SettingRow } from '../../wasm/evopath.js'
 */

import { inForce, natureOf } from '../settings.js';

/** The engine that is offered when another is stuck. */
export const CURE = 'niche';

/**
 * Whether it arrives wherever there is a route.
 * @param {RunSpec} spec
 */
export const isComplete = (spec) => natureOf(spec) === 'complete';

/**
 * Whether a setting that is left alone changes with the length.
 * @param {RunSpec} spec
 * @param {SettingRow['key']} key
 */
export function followsLength({ engine }, key) {
  const [short, long] = [50, 100].map((length) => inForce({ engine, length })[key]);
  return key !== 'length' && short !== long;
}

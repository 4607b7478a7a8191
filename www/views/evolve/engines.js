/**
 * What the page reads from the core's tables about an engine and its settings.
 * @import { RunSpec, SettingRow } from '../../wasm/evopath.js'
 */

import { engineTable, resolveRun } from '../../wasm/evopath.js';

/** The engine that is offered when another is stuck. */
export const CURE = 'niche';

/** @param {RunSpec} spec */
export const natureOf = ({ engine }) => engineTable().find(({ name }) => name === engine)?.nature;

/**
 * Whether it arrives wherever there is a route.
 * @param {RunSpec} spec
 */
export const isComplete = (spec) => natureOf(spec) === 'complete';

/**
 * Every setting that the engine takes, filled in.
 * @param {RunSpec} spec
 */
export const inForce = (spec) => resolveRun(JSON.stringify(spec));

/**
 * Whether a setting that is left alone changes with the length.
 * @param {RunSpec} spec
 * @param {SettingRow['key']} key
 */
export function followsLength({ engine }, key) {
  const [short, long] = [50, 100].map((length) => inForce({ engine, length })[key]);
  return key !== 'length' && short !== long;
}

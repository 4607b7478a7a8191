/**
 * What the user has set: a run, perhaps a rival, and the settings that they left for others.
 * Nothing that they set is dropped by a change of engine or by turning a race off.
 * @import { Change, RunSection, RunSpec } from '../../wasm/evopath.js'
 * @typedef {Pick<RunSection, 'rival' | 'former' | 'former_rival'> & { settings: RunSpec }} Setup
 */

import { withEngine } from '../../wasm/evopath.js';
import { CURE, isComplete } from './engines.js';

/**
 * The settings of each side: one, or two in a race.
 * @param {Setup} setup
 */
export const specsOf = ({ settings, rival }) => (rival ? [settings, rival] : [settings]);

/** @type {(setup: Setup, side: number, spec: RunSpec) => Setup} */
export const withSpec = (setup, side, spec) => ({ ...setup, [side ? 'rival' : 'settings']: spec });

/**
 * The settings as they were at a generation.
 * @param {number} generation
 * @param {Setup} latest
 * @param {Change[]} changes Each holds what it replaced.
 * @returns {Setup}
 */
export function setupAt(generation, latest, changes) {
  const later = changes.filter((change) => change.generation > generation);
  /** @param {'settings' | 'rival'} side */
  const replaced = (side) => later.find((change) => change[side])?.[side];
  const [settings = latest.settings, rival = latest.rival] = [
    replaced('settings'),
    replaced('rival'),
  ];
  return { ...latest, settings, rival };
}

/**
 * One side with another engine, set as that engine was last left.
 * @param {Setup} setup
 * @param {number} side
 * @param {string} engine
 */
export function withEngineOn(setup, side, engine) {
  const former = [0, 1].map((each) => setup.former?.[each] ?? []);
  const left = specsOf(setup)[side];
  const asLeft = former[side].find((spec) => spec.engine === engine);
  const spec = asLeft ? { ...asLeft, seed: left.seed } : withEngine(JSON.stringify(left), engine);
  former[side] = [...former[side].filter((other) => other !== asLeft), left].filter(hasOwn);
  return withSpec({ ...setup, former: former.flat().length ? former : undefined }, side, spec);
}

/**
 * @param {Setup} setup
 * @param {boolean} racing
 * @returns {Setup}
 */
export function withRace({ rival, former_rival, ...rest }, racing) {
  if (!racing) return { ...rest, former_rival: rival };
  const { settings } = rest;
  const engine = isComplete(settings) ? 'paper' : CURE;
  return { ...rest, rival: former_rival ?? { engine, seed: settings.seed } };
}

/**
 * Whether anything is set that does not follow the engine's preset.
 * @param {RunSpec} spec
 */
export const hasOwn = ({ engine, seed, ...own }) =>
  Object.values(own).some((value) => value !== undefined);

/// <reference lib="esnext.disposable" preserve="true" />
/**
 * @import { Level } from './level.js'
 *
 * @typedef {object} BrainDesign What is left out is as in the shipped brain.
 * @property {number} [feelers] Rays that feel for walls: up to 32.
 * @property {number} [spread] The degrees from straight ahead to the outermost feeler.
 * @property {number} [reach] The length of a feeler: from 0.5 to 3 cells.
 * @property {('bearing' | 'distance' | 'sight' | 'detour' | 'winding')[]} [senses]
 * @property {number} [hidden] Hidden units: up to 64.
 * @property {boolean} [memory] Whether they see their own values from the last decision.
 *
 * @typedef {object} BrainSettings What is left out is as in `evopath train`.
 * @property {number} [seed] Fresh by default.
 * @property {number} [generations]
 * @property {BrainDesign} [design]
 * @property {number} [population]
 * @property {number} [trips] Fresh trips for each generation.
 * @property {number} [elites] A twelfth of the population by default.
 * @property {boolean} [average] Whether one brain is the average of the last generation's best.
 * @property {'roulette' | 'rank' | `tournament:${number}`} [selection]
 * @property {number} [crossover]
 * @property {'one-point' | 'two-point' | 'uniform'} [cut]
 * @property {number} [mutation] The probability that a weight is nudged.
 * @property {number} [nudge] The standard deviation of a nudge at first.
 */

import { Brain as Core, freshSeed, Trainer } from '../wasm/evopath.js';
import { json, object, whole } from './arguments.js';
import { refusal } from './errors.js';
import { Handle } from './handle.js';
import { checkLoaded } from './init.js';
import { mapOf } from './maps.js';

/** @type {WeakMap<object, Handle<Core>>} */
const handles = new WeakMap();

/**
 * What a brain is in the WebAssembly.
 * @param {Brain} brain
 */
export function coreOf(brain) {
  const handle = handles.get(brain);
  if (!handle) throw refusal('brain', 'a Brain', brain);
  return handle.core;
}

/** @param {() => Core} create */
function brainOf(create) {
  checkLoaded();
  const brain = Object.create(Brain.prototype);
  handles.set(brain, new Handle('Brain', { width: 0, height: 0 }, create));
  return /** @type {Brain} */ (brain);
}

/** @param {unknown} file */
function bytesOf(file) {
  if (typeof file === 'string') return new TextEncoder().encode(file);
  if (file instanceof Uint8Array) return file;
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  if (Object(file).constructor === Object) return bytesOf(json(Object(file)));
  throw refusal('file', "a brain file's text, bytes or parsed JSON", file);
}

/**
 * A small evolved network that finds its way with no map, by feeling for walls. Give it to
 * `crowd.add`. It never changes, and any number of bodies can share it.
 */
export class Brain {
  /** @private */
  constructor() {
    throw refusal('a Brain', 'made by Brain.read, Brain.evolve or Brain.shipped', this);
  }

  /** The trained brain that comes with the package. */
  static shipped() {
    return brainOf(() => Core.shipped());
  }

  /** @param {string | Uint8Array | ArrayBuffer | object} file As `evopath train` prints it. */
  static read(file) {
    return brainOf(() => Core.read(bytesOf(file)));
  }

  /**
   * Evolves the very brain that `evopath train` would. By default that takes many seconds, so do
   * it ahead of time, or in a worker.
   * @param {Level | readonly Level[]} [levels] With none, it trains on generated maps.
   * @param {BrainSettings} [settings]
   */
  static evolve(levels = [], settings = {}) {
    const { seed, generations, ...rest } = object('settings', settings);
    if (generations !== undefined) whole('generations', generations);
    return brainOf(() => {
      const trainer = new Trainer();
      try {
        for (const level of [levels].flat()) trainer.add(mapOf(level));
        return trainer.evolve(json(rest), whole('seed', seed ?? freshSeed()), generations);
      } finally {
        trainer.free();
      }
    });
  }

  /** @returns {string} The text of its file, for `Brain.read`. */
  write() {
    return coreOf(this).write();
  }

  /** @returns {object} Its file, so that `JSON.stringify` keeps it too. */
  toJSON() {
    return JSON.parse(this.write());
  }

  /** @returns {string} A fingerprint, the same as the command's. */
  digest() {
    return coreOf(this).digest();
  }

  /** Frees its memory now. It cannot be used after, but bodies that have it carry on. */
  free() {
    handles.get(this)?.free();
  }

  [Symbol.dispose]() {
    this.free();
  }
}

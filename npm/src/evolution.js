/**
 * @import { Level } from './level.js'
 * @import { Point } from './points.js'
 *
 * @typedef {object} EvolutionSettings What is left out follows the engine's preset.
 * @property {'niche' | 'paper' | 'adaptive' | 'random' | 'climber'} [engine] `niche` by default.
 * @property {number} [seed] Fresh by default.
 * @property {number} [population]
 * @property {number} [length]
 * @property {number} [crossover]
 * @property {number} [mutation]
 * @property {'roulette' | 'rank' | `tournament:${number}`} [selection]
 * @property {'one-point' | 'two-point' | 'uniform'} [cut]
 * @property {number} [elites]
 * @property {string} [fitness] A formula, such as `1/(seen+crowd)^2`. Higher is better.
 * @property {'moves' | 'bits' | 'corridors'} [encoding] What a gene is.
 * @property {number} [islands] The parts of the population, which breed apart.
 * @property {number} [migration] The generations from one migration between them to the next.
 */

import { freshSeed, Evolution as Run } from '../wasm/evopath.js';
import { duration, json, object, whole } from './arguments.js';
import { refusal } from './errors.js';
import { Handle } from './handle.js';
import { mapOf } from './maps.js';
import { unpair } from './points.js';

/** A genetic algorithm looking for a level's exit. It starts at generation 0. */
export class Evolution {
  #handle;

  /**
   * @param {Level} level
   * @param {EvolutionSettings} [settings]
   */
  constructor(level, settings = {}) {
    const map = mapOf(level);
    const { engine = 'niche', seed = freshSeed(), ...rest } = object('settings', settings);
    // JSON would drop a function without a word.
    if (typeof rest.fitness === 'function') {
      throw refusal('fitness', 'a formula in a string, such as "1/(distance+1)"', rest.fitness);
    }
    const spec = json({ engine, seed: whole('seed', seed), ...rest });
    this.#handle = new Handle('Evolution', map, () => new Run(map, spec));
    /** @readonly */
    this.seed = seed;
  }

  /**
   * Evolves some generations, stopping early at the first arrival or when the run has finished.
   * @param {number} [generations] `Infinity` is allowed.
   * @param {number} [milliseconds] Also stops after about this long, to fit in a frame.
   */
  step(generations = 1, milliseconds = Infinity) {
    if (generations !== Infinity) whole('generations', generations);
    this.#handle.update((run) => run.step(generations, duration(milliseconds)));
  }

  /** @returns {number} */
  get generation() {
    return this.#handle.core.generation;
  }

  /**
   * Whether a walk has reached an exit.
   * @returns {boolean}
   */
  get solved() {
    return this.#handle.core.solved;
  }

  /**
   * Whether there is no next generation: `niche` has a shortest route, or knows that there is none.
   * @returns {boolean}
   */
  get finished() {
    return this.#handle.core.finished;
  }

  /**
   * The cells of the best walk so far. It is a route only if `solved`.
   * @returns {Point[]}
   */
  bestPath() {
    return unpair(this.#handle.core.bestPath());
  }

  /**
   * A fingerprint of this generation, the same as the page's and the command's.
   * @returns {string}
   */
  digest() {
    return this.#handle.core.digest();
  }

  /** Frees its memory now, and not when the garbage collector does. It cannot be used after. */
  free() {
    this.#handle.free();
  }

  [Symbol.dispose]() {
    this.free();
  }
}

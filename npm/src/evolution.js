/**
 * @import { Level, Point } from './level.js'
 *
 * @typedef {object} EvolutionSettings What is left out follows the engine's preset.
 * @property {'niche' | 'paper' | 'adaptive' | 'random'} [engine] `niche` by default.
 * @property {number} [seed] Fresh by default.
 * @property {number} [population]
 * @property {number} [length]
 * @property {number} [crossover]
 * @property {number} [mutation]
 * @property {'roulette' | 'rank' | `tournament:${number}`} [selection]
 * @property {'one-point' | 'two-point' | 'uniform'} [cut]
 * @property {number} [elites]
 */

import { freshSeed, Evolution as Run } from '../wasm/evopath.js';
import { json, mapOf, points, whole } from './edge.js';

/** A genetic algorithm looking for a level's exit. It starts at generation 0. */
export class Evolution {
  #run;

  /**
   * @param {Level} level
   * @param {EvolutionSettings} [settings]
   */
  constructor(level, { engine = 'niche', seed = freshSeed(), ...rest } = {}) {
    this.#run = new Run(mapOf(level), json({ engine, seed: whole('seed', seed), ...rest }));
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
    this.#run.step(generations, milliseconds);
  }

  /** @returns {number} */
  get generation() {
    return this.#run.generation;
  }

  /** Whether a walk has reached an exit. */
  get solved() {
    return this.#run.solved;
  }

  /**
   * Whether there is no next generation: `niche` has a shortest route, or knows that there is none.
   * @returns {boolean}
   */
  get finished() {
    return this.#run.finished;
  }

  /**
   * The cells of the best walk so far. It is a route only if `solved`.
   * @returns {Point[]}
   */
  bestPath() {
    return points(this.#run.bestPath());
  }

  /**
   * A fingerprint of this generation, the same as the page's and the command's.
   * @returns {string}
   */
  digest() {
    return this.#run.digest();
  }

  /** Frees its memory now, and not when the garbage collector does. It cannot be used after. */
  free() {
    this.#run.free();
  }
}

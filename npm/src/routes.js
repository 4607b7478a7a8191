/**
 * @import { Level } from './level.js'
 * @import { Point } from './points.js'
 *
 * @typedef {object} RouteSettings
 * @property {number} [count] The most routes wanted: 5 by default.
 * @property {number} [stretch] How many times the cheapest a route may cost: 1.3.
 * @property {number} [overlap] How much two routes may share, from 0 to 1: 0.7.
 * @property {number} [seed] Fresh by default.
 * @property {'cells' | 'corners' | 'smooth'} [shape] Which cells become points: `corners`.
 * @property {number} [radius] For `smooth`, the body's radius in cells: 0.35.
 * @property {'cells' | 'pixels'} [units] Pixels are to a cell's centre. They are the default when
 *   there is a tile size, here or in the level.
 * @property {number} [tile] A cell's width in pixels.
 *
 * @typedef {object} Route
 * @property {number} length In steps from cell to cell.
 * @property {number} [cost] What those steps cost, on a level that has costs.
 * @property {Point[]} points From the entrance to an exit.
 */

import { freshSeed, RouteEvolver } from '../wasm/evopath.js';
import { duration, json, object, whole } from './arguments.js';
import { Handle } from './handle.js';
import { mapOf } from './maps.js';

/** A set of good routes that a player would see as different. */
export class Routes {
  #handle;

  /**
   * Begins to evolve a set, for `work` to carry on. `Routes.evolve` does it all at once.
   * @param {Level} level
   * @param {RouteSettings} [settings]
   */
  constructor(level, settings = {}) {
    const map = mapOf(level);
    const { seed = freshSeed(), ...rest } = object('settings', settings);
    const spec = json({ seed: whole('seed', seed), ...rest });
    this.#handle = new Handle('Routes', map, () => new RouteEvolver(map, spec));
    /** @readonly */
    this.seed = seed;
  }

  /**
   * @param {Level} level
   * @param {RouteSettings} [settings]
   */
  static evolve(level, settings) {
    const routes = new Routes(level, settings);
    routes.work(Infinity);
    return routes;
  }

  /**
   * Evolves for about this long. The set is valid all along, and only gets better.
   * @param {number} [milliseconds] It always breeds at least one generation.
   * @returns {boolean} Whether it is final.
   */
  work(milliseconds = 0) {
    return this.#handle.update((evolver) => evolver.work(duration(milliseconds)));
  }

  /**
   * Cheapest first. There are fewer than were asked for if the level has no more.
   * @returns {Route[]}
   */
  all() {
    return this.#handle.core.all();
  }

  /**
   * The route for the `spawn`th character, from 0. All are used before any is used again.
   * @param {number} spawn
   * @returns {Route | undefined} Nothing if there is no route.
   */
  draw(spawn) {
    return this.#handle.core.draw(whole('spawn', spawn));
  }

  /** Frees its memory now, and not when the garbage collector does. It cannot be used after. */
  free() {
    this.#handle.free();
  }

  [Symbol.dispose]() {
    this.free();
  }
}

/**
 * @import { Level, Point } from './level.js'
 *
 * @typedef {object} RouteSettings
 * @property {number} [count] The most routes wanted: 5 by default.
 * @property {number} [stretch] How many times the shortest a route may be: 1.3.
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
 * @property {Point[]} points From the entrance to an exit.
 */

import { Routes as Core, freshSeed } from '../wasm/evopath.js';
import { json, mapOf, points, whole } from './edge.js';

/** A set of good routes that a player would see as different. */
export class Routes {
  #core;
  #export;

  /**
   * Begins to evolve a set, for `work` to carry on. `Routes.evolve` does it all at once.
   * @param {Level} level
   * @param {RouteSettings} [settings]
   */
  constructor(level, { seed = freshSeed(), shape, radius, units, tile, ...rest } = {}) {
    this.#core = new Core(mapOf(level), json({ seed: whole('seed', seed), ...rest }));
    this.#export = json({ shape, radius, units, tile });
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
   * @param {number} milliseconds
   * @returns {boolean} Whether it is final.
   */
  work(milliseconds) {
    return this.#core.seek(Infinity, milliseconds);
  }

  /**
   * Shortest first. There are fewer than were asked for if the level has no more.
   * @returns {Route[]}
   */
  all() {
    return this.#core.report().lengths.map((_, place) => this.#route(place));
  }

  /**
   * The route for the `spawn`th character, from 0. All are used before any is used again.
   * @param {number} spawn
   * @returns {Route | undefined} Nothing if there is no route.
   */
  draw(spawn) {
    const place = this.#core.draw(whole('spawn', spawn));
    return place === undefined ? undefined : this.#route(place);
  }

  /** Frees its memory now, and not when the garbage collector does. It cannot be used after. */
  free() {
    this.#core.free();
  }

  /** @param {number} place */
  #route(place) {
    const length = this.#core.cells(place).length / 2 - 1;
    return { length, points: points(this.#core.points(place, this.#export)) };
  }
}

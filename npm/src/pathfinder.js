/// <reference lib="esnext.disposable" preserve="true" />
/**
 * @import { Level } from './level.js'
 * @import { Point, PointLike } from './points.js'
 *
 * @typedef {object} Movement
 * @property {4 | 8 | 'any'} [directions] 4 by default. No route cuts a corner.
 * @property {number} [size] The body covers this many cells each way, from 1 to 16. It is placed by
 *   its top left cell, and pays for that cell alone.
 *
 * @typedef {object} FoundRoute
 * @property {Point[]} points The cells at its ends and turns.
 * @property {number} cost Its length in cells, weighted by the terrain.
 */

import { Pathfinder as Core } from '../wasm/evopath.js';
import { json, number, object } from './arguments.js';
import { refusal } from './errors.js';
import { FlowField } from './flow-field.js';
import { Handle } from './handle.js';
import { mapOf } from './maps.js';
import { cell, coordinate, point, unpair } from './points.js';

/** Finds routes on its own copy of a level, which can be edited. It ignores the level's ends. */
export class Pathfinder {
  #handle;

  /**
   * @param {Level} level
   * @param {Movement} [movement]
   */
  constructor(level, movement = {}) {
    const settings = json(object('movement', movement));
    const map = mapOf(level);
    this.#handle = new Handle('Pathfinder', { width: 0, height: 0 }, () => new Core(map, settings));
  }

  /**
   * Spends some time and memory now, for faster routes after. The gain lasts while no cell is more
   * open or cheaper than it is now, so prepare a level with its doors open.
   */
  prepare() {
    this.#handle.update((finder) => finder.prepare());
  }

  /**
   * A cheapest route, or with `'any'` a cheapest 8-way one pulled taut.
   * @param {PointLike} from
   * @param {PointLike} to
   * @returns {FoundRoute | undefined} Nothing if there is no route, as from or to a wall or a point
   *   off the map.
   */
  route(from, to) {
    const finder = this.#handle.core;
    const start = query('from', from);
    const goal = query('to', to);
    const points = finder.route(start[0], start[1], goal[0], goal[1]);
    return points && { points: unpair(points), cost: finder.cost };
  }

  /**
   * The way from every cell to the nearest goal, as the level is now. With `'any'` it steps 8 ways.
   * @param {readonly PointLike[]} goals One that is on a wall or off the map leads nowhere.
   * @returns {FlowField}
   */
  flow(goals) {
    if (!Array.isArray(goals)) throw refusal('goals', 'an array of points', goals);
    const cells = Array.from(goals, (goal, index) => query(`goals[${index}]`, goal));
    return new FlowField(() => this.#handle.core.flow(Uint32Array.from(cells.flat())));
  }

  /**
   * Builds or removes a wall. The cell keeps its cost.
   * @param {number} x
   * @param {number} y
   * @param {boolean} [wall]
   */
  setWall(x, y, wall = true) {
    this.#handle.core.setWall(...cell('the cell', [x, y]), Boolean(wall));
  }

  /**
   * Sets what a step onto a cell costs, from 0.01 to 1,000. A wall stays a wall.
   * @param {number} x
   * @param {number} y
   * @param {number} cost
   */
  setCost(x, y, cost) {
    this.#handle.core.setCost(...cell('the cell', [x, y]), number('cost', cost));
  }

  /** Frees its memory now, and not when the garbage collector does. Its fields stay usable. */
  free() {
    this.#handle.free();
  }

  [Symbol.dispose]() {
    this.free();
  }
}

/**
 * @param {string} name
 * @param {PointLike} given
 */
function query(name, given) {
  const at = point(name, given);
  return [coordinate(name, at[0]), coordinate(name, at[1])];
}

/// <reference lib="esnext.disposable" preserve="true" />
/**
 * @import { Point } from './points.js'
 *
 * @typedef {object} Core
 * @property {(x: number, y: number) => number | undefined} cost
 * @property {(x: number, y: number) => number | undefined} next
 * @property {() => void} free
 */

import { Handle } from './handle.js';
import { coordinate } from './points.js';

/** The way from every cell to the nearest of some goals. It does not follow later edits. */
export class FlowField {
  #handle;

  /**
   * Use `Pathfinder.flow`.
   * @param {() => Core} create
   */
  constructor(create) {
    this.#handle = new Handle('FlowField', { width: 0, height: 0 }, create);
  }

  /**
   * What the cheapest route to a goal costs, from the cell under a point.
   * @param {number} x
   * @param {number} y
   * @returns {number | undefined} Nothing if there is no route.
   */
  cost(x, y) {
    return this.#handle.core.cost(coordinate('x', x), coordinate('y', y));
  }

  /**
   * The cell to step to, from the cell under a point.
   * @param {number} x
   * @param {number} y
   * @returns {Point | undefined} Nothing on a goal, or if there is no route.
   */
  next(x, y) {
    const packed = this.#handle.core.next(coordinate('x', x), coordinate('y', y));
    return packed === undefined ? undefined : [packed & 0xffff, packed >>> 16];
  }

  /** Frees its memory now, and not when the garbage collector does. It cannot be used after. */
  free() {
    this.#handle.free();
  }

  [Symbol.dispose]() {
    this.free();
  }
}

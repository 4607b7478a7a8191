/**
 * @typedef {[x: number, y: number]} Point Counted from 0 at the top left.
 * @typedef {ArrayLike<number> | { x: number, y: number }} PointLike A point as `[x, y]`, a typed
 *   array or `{ x, y }`. Where a cell is wanted, it is the cell under the point.
 */

import { isArray } from './arguments.js';
import { refusal } from './errors.js';

/**
 * @param {string} name
 * @param {PointLike} given
 * @returns {Point}
 */
export function point(name, given) {
  const { x, y } = isArray(given) ? { x: given[0], y: given[1] } : Object(given);
  if (Number.isFinite(x) && Number.isFinite(y)) return [x, y];
  const Kind = typeof x === 'number' && typeof y === 'number' ? RangeError : TypeError;
  throw refusal(name, 'a point of finite numbers, as [x, y] or { x, y }', given, Kind);
}

/**
 * The cell under a point, which may be off the map.
 * @param {string} name
 * @param {PointLike} given
 * @returns {Point}
 */
export function cellUnder(name, given) {
  const [x, y] = point(name, given);
  return [Math.floor(x), Math.floor(y)];
}

/** @param {Point} cell */
export const fitsCore = (cell) => cell.every((at) => at >= 0 && at < 2 ** 32);

/**
 * A cell that the core can be told of.
 * @param {string} name
 * @param {PointLike} given
 */
export function cell(name, given) {
  const under = cellUnder(name, given);
  if (fitsCore(under)) return under;
  throw refusal(name, 'a point on the map', given, RangeError);
}

/**
 * A column or row to ask about. One that the core cannot be told of becomes another off the map.
 * @param {string} name
 * @param {number} at
 */
export function coordinate(name, at) {
  if (Number.isFinite(at)) return at >= 0 && at < 2 ** 30 ? Math.floor(at) : 2 ** 30;
  throw refusal(name, 'a finite number', at, typeof at === 'number' ? RangeError : TypeError);
}

/**
 * @param {string} name
 * @param {readonly PointLike[]} given
 */
export function cells(name, given) {
  if (!Array.isArray(given)) throw refusal(name, 'an array of points', given);
  return Array.from(given, (each, index) => cell(`${name}[${index}]`, each));
}

/**
 * The core's x, y pairs as points.
 * @param {ArrayLike<number>} numbers
 */
export function unpair(numbers) {
  /** @type {Point[]} */
  const points = [];
  for (let i = 0; i < numbers.length; i += 2) points.push([numbers[i], numbers[i + 1]]);
  return points;
}

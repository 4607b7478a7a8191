/**
 * A map from the parts that a game already holds.
 * @import { LevelParts } from './level.js'
 */

import { GridMap, withCosts } from '../wasm/evopath.js';
import { isArray, json, object, whole } from './arguments.js';
import { refusal } from './errors.js';
import { cell, cells, point } from './points.js';

/** @param {LevelParts} parts */
export function buildMap(parts) {
  const { walls, costs, start, exits, placement } = object('the level', parts);
  if (typeof walls !== 'object' || !Number.isInteger(walls?.length)) {
    throw refusal('walls', 'an array of cells, or of rows', walls);
  }
  const rows = isArray(walls[0]) ? /** @type {ArrayLike<unknown>[]} */ (walls) : undefined;
  const { width = rows?.[0].length, height = rows?.length } = parts;
  const [across, down] = [whole('width', width), whole('height', height)];
  const rest = [
    cell('start', start),
    cells('exits', exits),
    placement && {
      tile: point('placement.tile', placement.tile),
      origin: point('placement.origin', placement.origin),
    },
  ];
  if (rows) checkRows('walls', rows, across);
  const flatCosts = costs === undefined || costs === null ? undefined : flattenCosts(costs, across);
  const map = new GridMap(across, down, flatten(rows ?? [walls]), json(rest));
  if (!flatCosts) return map;
  try {
    return withCosts(map, flatCosts);
  } finally {
    map.free();
  }
}

/**
 * What is not a number becomes NaN, which the core refuses by its cell unless that is a wall.
 * @param {NonNullable<LevelParts['costs']>} costs
 * @param {number} width
 */
function flattenCosts(costs, width) {
  if (!isArray(costs)) throw refusal('costs', 'an array of numbers, or of rows', costs);
  const rows = /** @type {ArrayLike<unknown>[]} */ (isArray(costs[0]) ? costs : [costs]);
  if (rows === costs) checkRows('costs', rows, width);
  const { length } = rows[0];
  return new Float64Array(length * rows.length).map((_, cell) => {
    const cost = rows[Math.floor(cell / length)][cell % length];
    return typeof cost === 'number' ? cost : Number.NaN;
  });
}

/**
 * @param {string} name
 * @param {ArrayLike<unknown>[]} rows
 * @param {number} width
 */
function checkRows(name, rows, width) {
  for (let y = 0; y < rows.length; y++) {
    if (isArray(rows[y]) && rows[y].length === width) continue;
    throw refusal(`${name}[${y}]`, `a row of ${width} cells`, rows[y]);
  }
}

/**
 * 1 for each wall. Plain loops are many times quicker here than `Uint8Array.from`.
 * @param {ArrayLike<unknown>[]} rows All of one length.
 */
function flatten(rows) {
  const width = rows[0].length;
  const flat = new Uint8Array(width * rows.length);
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y];
    for (let x = 0; x < width; x++) flat[y * width + x] = row[x] ? 1 : 0;
  }
  return flat;
}

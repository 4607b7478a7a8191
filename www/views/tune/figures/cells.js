/**
 * Finding and naming the cells of a sweep, which are numbered row by row.
 * @import { Measure, Summary, Table } from '../../../wasm/evopath.js'
 */

import { settingName } from '../words.js';

/** @param {Table} table */
export const paperCell = ({ x, y }) =>
  x.paper === undefined || y.paper === undefined ? undefined : y.paper * x.values.length + x.paper;

/**
 * @param {Table} table
 * @param {number} index
 */
export function cellName({ x, y }, index) {
  const [column, row] = [index % x.values.length, Math.floor(index / x.values.length)];
  return `${settingName(x.setting, x.values[column])} · ${settingName(y.setting, y.values[row])}`;
}

/**
 * The cell that does best by a measure. Among equal success rates, it is that of least effort.
 * @param {Table} table
 * @param {Summary[]} arms
 * @param {Measure} measure
 */
export function bestCell({ cells }, arms, measure) {
  const results = cells.flatMap((cell, index) => (cell ? [{ index, ...arms[cell.arm] }] : []));
  results.sort(
    (a, b) =>
      (measure === 'success' && b.success.value - a.success.value) ||
      a.effort.value - b.effort.value ||
      0,
  );
  return results[0].index;
}

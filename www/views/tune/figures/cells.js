/**
 * Finding and naming the cells of a sweep, which are numbered row by row.
 * @import { Measure, Summary, Table } from '../../../wasm/evopath.js'
 */

import { settingName } from '../../settings.js';

const LONGEST_LABEL = 24;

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
 * The cells that may be the best by a measure: those whose interval is not wholly on the worse side
 * of another's. One that has yet to be run is among them.
 * @param {Table} table
 * @param {Summary[]} arms
 * @param {Measure} measure
 */
export function contenders({ cells }, arms, measure) {
  const merits = cells.flatMap((cell, index) => {
    if (!cell) return [];
    const { runs, [measure]: estimate } = arms[cell.arm];
    if (!runs) return { index, least: -Infinity, most: Infinity };
    const { low, high } = estimate;
    return measure === 'effort'
      ? { index, least: -high, most: -low }
      : { index, least: low, most: high };
  });
  const assured = Math.max(...merits.map(({ least }) => least));
  return merits.filter(({ most }) => most >= assured).map(({ index }) => index);
}

/**
 * A label of an axis. A long formula would leave no room for the cells.
 * @param {string} text
 */
export const shortened = (text) =>
  text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;

/**
 * The numbers beside a figure: every result, or in a sweep one cell beside what it is judged against.
 * @import { Child } from '../../ui/dom.js'
 * @import { Measure, Summary, Table, TuneReport } from '../../wasm/evopath.js'
 * @typedef {{ name: string, arm: Summary }} Row
 */

import { t } from '../../i18n.js';
import { h } from '../../ui/dom.js';
import { cellName, contenders, paperCell } from './figures/cells.js';
import { estimateWords, roleName } from './words.js';

/** @type {Measure[]} */
const MEASURES = ['success', 'effort'];

/**
 * @param {TuneReport} report
 * @param {Measure} measure
 * @param {number} [pointed] A cell of a sweep.
 * @returns {Child[]}
 */
export function numbers({ table, arms }, measure, pointed) {
  const results = table
    ? [...sweepNumbers(table, arms, measure, pointed), hint(t('tune.hint.cells'))]
    : [comparison(arms.map((arm) => ({ name: roleName(arm.role), arm })))];
  return [...results, hint(t('tune.hint.measures'))];
}

/**
 * The cell that is pointed at, or else the best if one clearly is.
 * @param {Table} table
 * @param {Summary[]} arms
 * @param {Measure} measure
 * @param {number} [pointed]
 */
function sweepNumbers(table, arms, measure, pointed = -1) {
  const paper = table.cells[paperCell(table) ?? -1];
  const papers = paper ? [{ name: t('tune.papers-values'), arm: arms[paper.arm] }] : [];
  const control = (/** @type {number} */ arm) => ({ name: roleName('random'), arm: arms[arm] });
  const possible = table.cells.filter(Boolean).length;
  const leaders = contenders(table, arms, measure);
  const index = table.cells[pointed] ? pointed : leaders.length === 1 ? leaders[0] : -1;
  const cell = table.cells[index];
  if (!cell) {
    return [
      h('h2', {}, t('tune.no-best')),
      h('p', {}, t('tune.contenders', { count: leaders.length, possible })),
      paper && comparison([...papers, control(paper.control)]),
    ];
  }
  const name = t(index !== pointed && possible > 1 ? 'tune.best-cell' : 'tune.this-cell');
  const rows = [{ name, arm: arms[cell.arm] }, ...papers, control(cell.control)];
  return [h('h2', {}, cellName(table, index)), comparison(rows)];
}

/** @param {string} text */
const hint = (text) => h('p', { class: 'hint' }, text);

/**
 * A few results side by side, each figure with its interval under it.
 * @param {Row[]} rows
 */
function comparison(rows) {
  const headings = [t('tune.settings'), ...MEASURES.map((name) => t(`tune.measure.${name}`))];
  return h(
    'table',
    { class: 'comparison' },
    h('thead', {}, h('tr', {}, ...headings.map((text) => h('th', { scope: 'col' }, text)))),
    h('tbody', {}, ...rows.map(row)),
  );
}

/** @param {Row} row */
function row({ name, arm }) {
  const figures = MEASURES.map((measure) => {
    const { value, interval } = estimateWords(measure, arm[measure]);
    return arm.runs ? h('td', {}, h('b', {}, value), h('small', {}, interval)) : h('td', {}, '…');
  });
  const runs = h('small', {}, t('tune.run-count', { runs: arm.runs }));
  return h('tr', {}, h('th', { scope: 'row' }, name, runs), ...figures);
}

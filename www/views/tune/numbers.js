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
    : [sideBySide(arms.map((arm) => ({ name: roleName(arm.role), arm })))];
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
      paper && sideBySide([...papers, control(paper.control)]),
    ];
  }
  const name = t(index !== pointed && possible > 1 ? 'tune.best-cell' : 'tune.this-cell');
  const rows = [{ name, arm: arms[cell.arm] }, ...papers, control(cell.control)];
  return [h('h2', {}, cellName(table, index)), sideBySide(rows)];
}

/** @param {string} text */
const hint = (text) => h('p', { class: 'hint' }, text);

/**
 * A few results side by side.
 * @param {Row[]} rows
 */
function sideBySide(rows) {
  const headings = [t('tune.settings'), ...MEASURES.map((name) => t(`tune.measure.${name}`))];
  /** @param {Summary} arm */
  const figures = (arm) => MEASURES.map((measure) => estimateWords(measure, arm[measure]));
  return resultTable(
    headings,
    rows.map(({ name, arm }) => resultRow(name, arm.runs, figures(arm))),
  );
}

/**
 * @param {string[]} headings
 * @param {HTMLElement[]} rows
 */
export const resultTable = (headings, rows) =>
  h(
    'table',
    { class: 'comparison' },
    h('thead', {}, h('tr', {}, ...headings.map((text) => h('th', { scope: 'col' }, text)))),
    h('tbody', {}, ...rows),
  );

/**
 * One result, each figure with its interval under it.
 * @param {string} name
 * @param {number} runs
 * @param {{ value: string, interval: string }[]} figures
 */
export function resultRow(name, runs, figures) {
  const cells = figures.map(({ value, interval }) =>
    runs ? h('td', {}, h('b', {}, value), h('small', {}, interval)) : h('td', {}, '…'),
  );
  const count = h('small', {}, t('tune.run-count', { runs }));
  return h('tr', {}, h('th', { scope: 'row' }, name, count), ...cells);
}

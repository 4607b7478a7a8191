/**
 * A few results side by side, each figure with its interval under it.
 * @import { Measure, Summary } from '../../wasm/evopath.js'
 * @typedef {{ name: string, arm: Summary }} Row
 */

import { t } from '../../i18n.js';
import { h } from '../../ui/dom.js';
import { estimateWords } from './words.js';

/** @type {Measure[]} */
const MEASURES = ['success', 'effort'];

/** @param {Row[]} rows */
export function comparison(rows) {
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

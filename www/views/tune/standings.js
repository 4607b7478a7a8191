/**
 * The numbers beside a comparison: each variant's arrivals, and the test of each pair.
 * @import { Child } from '../../ui/dom.js'
 * @import { Comparison, Pair, Summary, VariantResult } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';
import { h } from '../../ui/dom.js';
import { resultRow, resultTable } from './numbers.js';
import { compact, estimateWords, percent } from './words.js';

/**
 * @param {Comparison} comparison
 * @param {Summary[]} arms
 * @returns {Child[]}
 */
export function standings(comparison, arms) {
  const { against, variants, pairs } = comparison;
  const rows = variants.map((variant, index) => {
    const arm = arms[index];
    const figures = [estimateWords('success', arm.success), arrivalWords(variant, arm)];
    return resultRow(variant.name, arm.runs, figures);
  });
  return [
    resultTable([t('variant.one'), t('variant.arrive'), t(`variant.mean.${against}`)], rows),
    h('p', { class: 'hint' }, limitWords(comparison, arms).join(' ')),
    pairs.length > 1 && pairTable(comparison),
    pairs.length > 0 && h('p', { class: 'hint' }, t('variant.hint.test')),
  ];
}

/**
 * How long the runs had, and what that does to a mean.
 * @param {Comparison} comparison
 * @param {Summary[]} arms
 */
export function limitWords({ against, limit }, arms) {
  const isBound = arms.some(({ arrivals, runs }) => arrivals > 0 && arrivals < runs);
  return [t(`variant.limit.${against}`, { limit }), ...(isBound ? [t('variant.hint.mean')] : [])];
}

/**
 * The mean arrival and its interval. With failures it is a lower bound, and with no arrival nothing.
 * @param {VariantResult} variant
 * @param {Summary} arm
 */
export function arrivalWords({ arrival }, { arrivals, runs }) {
  if (!arrivals) return { value: '–', interval: t('variant.never') };
  const { value, interval } = estimateWords('effort', arrival);
  return { value: arrivals < runs ? `≥ ${value}` : value, interval };
}

/** @param {Comparison} comparison */
function pairTable({ variants, pairs }) {
  /** @param {Pair} pair */
  const row = ({ ahead, behind, wins, p, real }) =>
    h(
      'tr',
      {},
      h(
        'th',
        { scope: 'row' },
        variants[ahead].name,
        h('small', {}, t('variant.against', { name: variants[behind].name })),
      ),
      h('td', {}, percent(Math.floor(wins * 100) / 100)),
      h(
        'td',
        {},
        real ? h('b', {}, t('variant.real')) : t('variant.chance'),
        h('small', {}, p < 0.001 ? 'p < 0.001' : `p = ${compact(Math.floor(p * 1000) / 1000)}`),
      ),
    );
  const headings = [t('variant.pair'), t('variant.wins'), t('variant.difference')];
  return resultTable(headings, pairs.toSorted((a, b) => b.wins - a.wins).map(row));
}

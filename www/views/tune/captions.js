/**
 * What an experiment ran, in sentences. They are read from its report, which has the settings that
 * each result was measured with, and never from the form.
 * @import { Axis, Comparison, Summary, Table, TuneReport } from '../../wasm/evopath.js'
 * @import { SettingKey } from '../settings.js'
 * @import { Spec } from './index.js'
 */

import { explain, formatNumber, t } from '../../i18n.js';
import { engineName, settingKeys, settingsLine } from '../settings.js';
import { shortened } from './figures/cells.js';
import { arrivalWords, limitWords } from './standings.js';
import { armSettings, estimateWords, roleName } from './words.js';

/**
 * What became of the base settings: what a sweep held and what it could not, or whose curve they are.
 * @param {TuneReport} report
 * @returns {string[]}
 */
export function baseSentences({ arms, table, curves }) {
  if (table) return heldAndFollowing(table, arms);
  if (!curves) return [];
  const own = arms.find(({ role }) => role === 'custom');
  return [own ? t('tune.own-curve', { settings: armSettings(own) }) : t('tune.preset-curve')];
}

/**
 * The lines under a picture.
 * @param {Spec} spec That the experiment was started with.
 * @param {TuneReport} report
 */
export function captions(spec, { arms, table, curves, comparison, verdict, notes }) {
  const listed = (/** @type {Summary} */ arm) =>
    t('tune.named', { name: roleName(arm.role), settings: armSettings(arm) });
  const messages = verdict ? [verdict, ...notes] : notes;
  const hasDash = spec.measure === 'effort' && arms.some((arm) => arm.runs && !arm.arrivals);
  return [
    table && hasDash && t('tune.dash'),
    ...(table ? heldAndFollowing(table, arms) : []),
    ...(table ? [table.x, table.y].map(inFull) : []),
    ...(curves ? arms.map(listed) : []),
    ...(comparison ? variantLines(comparison, arms) : []),
    sampling(spec, arms),
    ...messages.map(explain),
  ];
}

/**
 * The values of an axis, if the figure cuts any of them short.
 * @param {Axis} axis
 */
const inFull = ({ setting, values }) =>
  values.some((value) => shortened(value) !== value) &&
  t('tune.named', { name: t(`setting.${setting}`), settings: values.join(' · ') });

/**
 * @param {Comparison} comparison
 * @param {Summary[]} arms
 */
function variantLines(comparison, arms) {
  const lines = comparison.variants.map((variant, index) => {
    const arm = arms[index];
    const { value, interval } = arrivalWords(variant, arm);
    return t('variant.printed', {
      name: variant.name,
      settings: armSettings(arm),
      share: estimateWords('success', arm.success).value,
      measure: t(`variant.mean.${comparison.against}`),
      value,
      interval,
    });
  });
  return [...lines, ...limitWords(comparison, arms)];
}

/**
 * @param {Table} table
 * @param {Summary[]} arms
 */
function heldAndFollowing({ x, y, cells }, arms) {
  const runs = cells.flatMap((cell) => (cell ? arms[cell.arm].run : []));
  const [first] = runs;
  const others = settingKeys().filter((key) => key !== x.setting && key !== y.setting);
  // A preset works some of its settings out from the length, unless they are set.
  const following = others.filter((key) => runs.some((run) => run[key] !== first[key]));
  /** @param {SettingKey} key */
  const follows = (key) =>
    t('tune.follows', {
      setting: t(`setting.${key}`),
      values: span(runs.map((run) => Number(run[key]))),
    });
  const settings = `${engineName(first)} · ${settingsLine(first, [x.setting, y.setting, ...following])}`;
  return [t('tune.held', { settings }), ...following.map(follows)];
}

/**
 * How many runs each result had, how long they could go on, and the seed.
 * @param {Spec} spec
 * @param {Summary[]} arms
 */
function sampling(spec, arms) {
  const limits = arms.map((arm) => arm.generations);
  const wasCut = limits.some((limit) => limit < spec.generations);
  return [
    t('tune.runs-each', { runs: span(arms.map((arm) => arm.runs)) }),
    spec.kind !== 'compare' &&
      t(wasCut ? 'tune.cut-at' : 'tune.ended-at', { last: span(limits), wanted: spec.generations }),
    `${t('setting.seed')} ${spec.base.seed}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** @param {number[]} values */
function span(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)].map(formatNumber);
  return low === high ? low : t('tune.interval', { low, high });
}

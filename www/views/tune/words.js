/**
 * Settings and estimates in words.
 * @import { Estimate, Knob, Measure, Role, RunSpec, Summary } from '../../wasm/evopath.js'
 * @import { Spec } from './index.js'
 */

import { language, t } from '../../i18n.js';

/** @type {Knob[]} */
export const KNOBS = [
  'population',
  'length',
  'crossover',
  'mutation',
  'selection',
  'elites',
  'cut',
];

/** @type {Map<string, Intl.NumberFormat>} Making one is slow, and a heat map has many numbers. */
const formats = new Map();

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} options
 */
function format(value, options) {
  const key = language + Object.values(options);
  const numbers = formats.get(key) ?? new Intl.NumberFormat(language, options);
  formats.set(key, numbers);
  return numbers.format(value);
}

/** @param {number} value */
export const compact = (value) =>
  Number.isFinite(value)
    ? format(value, { notation: 'compact', maximumSignificantDigits: 3 })
    : '–';

/**
 * @param {number} share
 * @param {number} [decimals]
 */
export const percent = (share, decimals = 1) =>
  format(share, { style: 'percent', maximumFractionDigits: decimals });

/**
 * An estimate's value and its interval.
 * @param {Measure} measure
 * @param {Estimate} estimate
 */
export function estimateWords(measure, { value, low, high }) {
  /** @type {(value: number) => string} */
  const show = measure === 'success' ? percent : compact;
  const bounds = { low: show(low), high: show(high) };
  return {
    value: show(value),
    interval: Number.isFinite(high) ? t('tune.interval', bounds) : t('tune.over', bounds),
  };
}

/** @param {Role} role */
export const roleName = (role) =>
  role === 'paper' || role === 'adaptive' || role === 'random'
    ? t(`engine.${role}`)
    : t(`tune.role.${role}`);

/**
 * @param {Knob} knob
 * @param {string | number} value As the core spells it.
 */
export function valueName(knob, value) {
  if (knob !== 'selection' && knob !== 'cut') return String(value);
  const [name, size] = String(value).split(':');
  return [t(`${knob}.${name}`), size].filter(Boolean).join(' ');
}

/**
 * @param {Knob} knob
 * @param {string | number} value
 */
export const settingName = (knob, value) =>
  knob === 'selection' || knob === 'cut'
    ? valueName(knob, value)
    : `${t(`setting.${knob}`)} ${value}`;

/**
 * The settings that a run names and has a use for, in one line.
 * @param {RunSpec} run
 * @param {Knob[]} [except]
 */
export function describe(run, except = []) {
  const used = run.engine === 'random' ? KNOBS.slice(0, 2) : KNOBS;
  const named = used.flatMap((knob) => {
    const value = run[knob];
    return value === undefined || except.includes(knob) ? [] : [settingName(knob, value)];
  });
  return named.join(' · ');
}

/**
 * What all the results of an experiment have in common, for a caption.
 * @param {Spec} spec
 * @param {Summary[]} arms
 */
export function conditions(spec, arms) {
  const bred = arms.filter(({ role }) => role !== 'random').map(({ run }) => run);
  const differs = (/** @type {Knob} */ knob) =>
    bred.some((run) => run[knob] !== bred[0][knob]) ||
    (spec.kind !== 'sweep' && knob !== 'length' && knob !== 'population');
  const sameRuns = arms.every(({ runs }) => runs === arms[0].runs);
  const facts = [
    describe(bred[0], KNOBS.filter(differs)),
    sameRuns && t('tune.runs-each', { runs: arms[0].runs }),
    `${t('setting.generations')} ${spec.generations}`,
    `${t('setting.seed')} ${spec.base.seed}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

/**
 * Settings and estimates in words.
 * @import { Estimate, Knob, Measure, Role, RunSpec, Summary } from '../../wasm/evopath.js'
 */

import { formatNumber, language, t } from '../../i18n.js';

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
  t(role === 'tuned' || role === 'custom' ? `tune.role.${role}` : `engine.${role}`);

/** @param {RunSpec} run */
export const engineName = ({ engine = 'paper' }) => t(`engine.${engine}`);

/**
 * @param {Knob} knob
 * @param {string | number} value As the core spells it.
 */
export function valueName(knob, value) {
  if (typeof value === 'number') return formatNumber(value);
  if (!isChoice(knob)) return value;
  const [name, size] = value.split(':');
  return [t(`${knob}.${name}`), size].filter(Boolean).join(' ');
}

/**
 * @param {Knob} knob
 * @param {string | number} value
 */
export const settingName = (knob, value) =>
  isChoice(knob) ? valueName(knob, value) : `${t(`setting.${knob}`)} ${valueName(knob, value)}`;

/** @param {Knob} knob */
const isChoice = (knob) => knob === 'selection' || knob === 'cut';

/**
 * The settings that a run's engine has a use for.
 * @param {RunSpec} run
 */
export const knobsOf = ({ engine }) => (engine === 'random' ? KNOBS.slice(0, 2) : KNOBS);

/**
 * Some settings of a run, in one line.
 * @param {RunSpec} run With every setting filled in.
 * @param {Knob[]} knobs
 */
export const describe = (run, knobs) =>
  knobs.map((knob) => settingName(knob, run[knob] ?? '')).join(' · ');

/**
 * All that a result was measured with. The engine is left out where it is the result's name.
 * @param {Summary} arm
 */
export function armSettings({ role, run }) {
  const settings = describe(run, knobsOf(run));
  return role === run.engine ? settings : `${engineName(run)} · ${settings}`;
}

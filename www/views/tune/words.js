/**
 * Settings and estimates in words.
 * @import { Estimate, Measure, Role, Summary } from '../../wasm/evopath.js'
 */

import { language, t } from '../../i18n.js';
import { engineName, settingsLine } from '../settings.js';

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

/**
 * All that a result was measured with. The engine is left out where it is the result's name.
 * @param {Summary} arm
 */
export function armSettings({ role, run }) {
  const settings = settingsLine(run);
  return role === run.engine ? settings : `${engineName(run)} · ${settings}`;
}

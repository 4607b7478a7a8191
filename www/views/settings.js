/**
 * A run's engine and settings in words, as the core's tables list them.
 * @import { RunSpec, SettingRow } from '../wasm/evopath.js'
 * @typedef {SettingRow['key']} SettingKey
 */

import { formatNumber, t } from '../i18n.js';
import { engineTable, resolveRun, settingTable } from '../wasm/evopath.js';

/** @type {SettingRow[] | undefined} A heat map asks for them hundreds of times at each refresh. */
let rows;
/** @type {RunSpec | undefined} */
let papers;
const settingRows = () => {
  rows ??= settingTable('{}');
  return rows;
};

export const settingKeys = () => settingRows().map(({ key }) => key);

/**
 * The engine, and every setting that it takes, filled in.
 * @param {RunSpec} spec
 */
export const inForce = (spec) => resolveRun(JSON.stringify(spec));

/** @param {RunSpec} spec */
export function natureOf(spec) {
  const { engine } = inForce({ engine: spec.engine });
  return engineTable().find(({ name }) => name === engine)?.nature;
}

/** @param {RunSpec} spec */
export const engineName = ({ engine }) => t(`engine.${inForce({ engine }).engine}`);

/** @param {SettingKey} key */
const isChoice = (key) => settingRows().find((row) => row.key === key)?.domain.kind === 'choice';

/**
 * @param {SettingKey} key
 * @param {string | number} value As the core spells it.
 */
export function valueName(key, value) {
  if (typeof value === 'number') return formatNumber(value);
  if (!isChoice(key)) return value;
  const [choice, ...parameter] = value.split(':');
  return [t(`${key}.${choice}`), ...parameter].join(' ');
}

/**
 * A value with its setting's name, which a choice does not need.
 * @param {SettingKey} key
 * @param {string | number} value
 */
export const settingName = (key, value) =>
  isChoice(key) ? valueName(key, value) : `${t(`setting.${key}`)} ${valueName(key, value)}`;

/**
 * The settings in force in one line, without the engine, the seed, and any part of the paper's
 * design that is unchanged.
 * @param {RunSpec} spec
 * @param {SettingKey[]} [except]
 */
export function settingsLine(spec, except = []) {
  const values = inForce(spec);
  papers ??= inForce({});
  const named = settingRows().flatMap(({ key, redesigns }) => {
    const value = values[key] ?? undefined;
    if (redesigns && value === papers?.[key]) return [];
    return value === undefined || except.includes(key) ? [] : settingName(key, value);
  });
  return named.join(' · ');
}

/**
 * A run's engine and settings in words, as the core's tables list them.
 * @import { EngineRow, RunSpec, SettingRow } from '../wasm/evopath.js'
 * @typedef {SettingRow['key']} SettingKey
 */

import { formatNumber, t } from '../i18n.js';
import { engineTable, resolveRun, settingTable } from '../wasm/evopath.js';

/**
 * The core's tables, which never change. A heat map reads them hundreds of times at each refresh.
 * @type {{ settings: SettingRow[], engines: EngineRow[], papers: RunSpec } | undefined}
 */
let known;
function tables() {
  known ??= { settings: settingTable('{}'), engines: engineTable(), papers: inForce({}) };
  return known;
}
const settingRows = () => tables().settings;

export const settingKeys = () => settingRows().map(({ key }) => key);

/**
 * The engine, and every setting that it takes, filled in.
 * @param {RunSpec} spec
 */
export const inForce = (spec) => resolveRun(JSON.stringify(spec));

/** @param {RunSpec} spec */
export const natureOf = ({ engine = tables().papers.engine }) =>
  tables().engines.find(({ name }) => name === engine)?.nature;

/** @param {RunSpec} spec */
export const engineName = ({ engine = tables().papers.engine }) => t(`engine.${engine}`);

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
  const named = settingRows().flatMap(({ key, redesigns }) => {
    const value = values[key] ?? undefined;
    if (redesigns && value === tables().papers[key]) return [];
    return value === undefined || except.includes(key) ? [] : settingName(key, value);
  });
  return named.join(' · ');
}

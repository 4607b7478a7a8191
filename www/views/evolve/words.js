/**
 * A run's settings and standing, in sentences that follow from them.
 * @import { Status } from '../../ui/status.js'
 * @import { RunReport, RunSpec, SettingRow } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';
import { engineName, inForce, natureOf, settingKeys, settingsLine } from '../settings.js';
import { followsLength, isComplete } from './engines.js';

/** Where another engine would do better. */
const STUCK = ['too_short', 'dead_end', 'stalled'];

/** @param {number} side */
const letter = (side) => 'AB'[side];

/** @type {(spec: RunSpec, side: number) => string} */
export const sideName = (spec, side) => `${letter(side)} · ${engineName(spec)}`;

/**
 * What an engine does. That is said of its preset, so with other operators it may not hold.
 * @param {RunSpec} values Those in force.
 */
export function engineHint(values) {
  const { engine, seed, length } = values;
  const isPreset = JSON.stringify(values) === JSON.stringify(inForce({ engine, seed, length }));
  return isPreset || natureOf(values) !== 'heuristic'
    ? t(`hint.engine.${engine}`)
    : t('hint.engine.changed', { engine: engineName(values) });
}

/**
 * @param {RunSpec} spec
 * @param {SettingRow['key']} key
 */
export function settingHint(spec, key) {
  if (key === 'length' && isComplete(spec)) return t('hint.tail');
  const hint = t(`hint.${key}`);
  return followsLength(spec, key) ? t('hint.follows-length', { hint }) : hint;
}

/**
 * Says which settings changed though they were not touched, if any did.
 * @param {RunSpec} before
 * @param {RunSpec} after
 */
export function knockOnEffects(before, after) {
  if (before.engine !== after.engine) return '';
  const [was, is] = [inForce(before), inForce(after)];
  return settingKeys()
    .filter((key) => before[key] === after[key] && was[key] !== is[key])
    .map((key) => t('evolve.followed', { name: t(`setting.${key}`), value: is[key] ?? '' }))
    .join(' ');
}

/**
 * Every setting in force, for a caption.
 * @param {RunSpec} values
 */
export const describe = (values) => `${settingsLine(values)} · ${t('setting.seed')} ${values.seed}`;

/**
 * @param {RunReport[]} reports One, or two for a race.
 * @param {RunSpec} settings Of the first.
 * @param {() => void} cure
 * @returns {Status}
 */
export function statusOf(reports, settings, cure) {
  if (reports.length > 1) {
    const standings = reports.map((report, side) =>
      t(`race.${caseOf(report)}`, { ...valuesOf(report), side: letter(side) }),
    );
    return { text: standings.join(' ') };
  }
  const [report] = reports;
  const { diagnosis, solved_at } = report;
  const text = t(`status.${caseOf(report)}`, { ...valuesOf(report), length: settings.length ?? 0 });
  if (diagnosis === 'searching') return { text };
  const action = STUCK.includes(diagnosis)
    ? { label: t('status.try-niche'), run: cure }
    : undefined;
  return { text, tone: solved_at === undefined ? 'bad' : 'good', action };
}

/** @param {RunReport} report */
const caseOf = ({ diagnosis, solved_at, best_at }) =>
  diagnosis === 'arrived' && best_at !== solved_at ? 'shortened' : diagnosis;

/** @param {RunReport} report */
function valuesOf(report) {
  const { generation, best_distance: distance, solved_at: arrival = 0, shortest = 0 } = report;
  const { first_length: first = 0, best_length: steps = 0, best_at: later = 0 } = report;
  return { generation, distance, arrival, first, steps, later, shortest };
}

/**
 * A run's settings, in sentences that follow from them.
 * @import { Change, RunSpec, SettingRow } from '../../wasm/evopath.js'
 * @import { Session } from './session.js'
 * @import { Setup } from './setup.js'
 */

import { t } from '../../i18n.js';
import { engineName, inForce, natureOf, settingKeys, settingsLine } from '../settings.js';
import { followsLength, isComplete } from './engines.js';
import { specsOf } from './setup.js';

/** A change of length may bring one of population, so it is named first. */
const RESTARTING = /** @type {const} */ (['engine', 'seed', 'encoding', 'length', 'population']);

/** A picture lists no more changes than this. */
const MOST_CAPTIONS = 12;

/** @param {number} side */
export const letter = (side) => 'AB'[side];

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
 * Every setting at generation 0 and each change since, for the captions of a picture.
 * @param {Session} session
 */
export function runInWords({ firstSpecs, changes, setup }) {
  const settings = firstSpecs.map((spec, side) => {
    const name = firstSpecs[1] ? sideName(spec, side) : engineName(spec);
    return `${name} · ${settingsLine(spec)} · ${t('setting.seed')} ${spec.seed}`;
  });
  const later = changesInWords(changes, setup).map((change) => t('chart.from', change));
  if (later.length > MOST_CAPTIONS) later.splice(MOST_CAPTIONS, Infinity, t('chart.more-changes'));
  return [...settings, ...later];
}

/**
 * What each change was, in a few words, and to which side.
 * @param {Change[]} changes
 * @param {Setup} latest
 */
export function changesInWords(changes, latest) {
  let after = specsOf(latest);
  const words = changes.toReversed().map(({ generation, settings, rival, map }) => {
    const before = after.map((spec, side) => [settings, rival][side] ?? spec);
    const parts = after.flatMap((spec, side) => {
      if (spec === before[side]) return [];
      const [was, is] = [inForce(before[side]), inForce(spec)];
      const line = settingsLine(
        spec,
        settingKeys().filter((key) => was[key] === is[key]),
      );
      return line && after.length > 1 ? `${letter(side)}: ${line}` : line;
    });
    after = before;
    const text = [...parts, map && t('chart.map-edited')].filter(Boolean).join(' · ');
    return { generation, side: Number(!settings && !map), text };
  });
  return words.reverse();
}

/**
 * Which setting it was that a population could not carry on with.
 * @param {RunSpec} before
 * @param {RunSpec} after
 */
export function whyRestarted(before, after) {
  const [was, is] = [inForce(before), inForce(after)];
  const key = RESTARTING.find((key) => was[key] !== is[key]);
  return key ? t('evolve.restarted', { name: t(`setting.${key}`) }) : t('evolve.restarted-map');
}

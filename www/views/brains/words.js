/**
 * A training and its brains, in words.
 * @import { BrainsReport, OutingReport } from '../../wasm/views.js'
 * @import { Setup } from './session.js'
 */

import { t } from '../../i18n.js';
import { valueName } from '../settings.js';

/** @param {number | undefined} share */
export const percent = (share) => (share === undefined ? '–' : `${Math.round(share * 100)}%`);

/** @param {number} place In the ranking, from 0. */
export const brainName = (place) =>
  place ? t('brains.ranked', { place: place + 1 }) : t('brains.champion');

/**
 * @param {{ arrived?: number }} body
 * @param {OutingReport} report
 */
export function outcomeOf({ arrived }, { is_over }) {
  if (arrived !== undefined) return t('brains.outcome.arrived', { decisions: arrived });
  return t(is_over ? 'brains.outcome.late' : 'brains.outcome.going');
}

/**
 * How the classical methods do beside a brain with this success on unseen maps.
 * @param {number} unseen
 * @param {BrainsReport} report
 */
function comparison(unseen, { tracker, wall_follower }) {
  const values = { tracker: percent(tracker), follower: percent(wall_follower) };
  const isBetter = wall_follower > unseen && values.follower !== percent(unseen);
  return t(isBetter ? 'brains.status.follower-wins' : 'brains.status.classical', values);
}

/**
 * @param {BrainsReport | undefined} report
 * @param {{ name: string, unseen?: number }} [alone] A brain that is on the map by itself.
 */
export function statusOf(report, alone) {
  if (alone) {
    const { name, unseen } = alone;
    if (unseen === undefined) return t('brains.status.examining', { name });
    const own = t('brains.status.alone', { name, unseen: percent(unseen) });
    return report ? `${own} ${comparison(unseen, report)}` : own;
  }
  if (!report) return t('brains.status.starting');
  const { trained, unseen } = report.success;
  const shares = { trained: percent(trained), unseen: percent(unseen) };
  const own = t('brains.status.champion', { generation: report.generation, ...shares });
  return `${own} ${comparison(unseen, report)}`;
}

/**
 * All the settings in one line.
 * @param {Setup} setup
 */
export function describe({ seed, trains_on, settings: { design = {}, ...operators } }) {
  const { senses = [], memory, ...sizes } = design;
  const { selection = '', cut = '', average, ...numbers } = operators;
  const named = Object.entries({ ...sizes, ...numbers });
  return [
    `${t('brains.trains-on')} ${t(`brains.trains-on.${trains_on}`)}`,
    ...senses.map((sense) => t(`brains.sense.${sense}`)),
    t(memory ? 'brains.flag.memory' : 'brains.no-memory'),
    ...named.map(([key, value]) => `${t(`setting.${key}`)} ${value}`),
    valueName('selection', selection),
    valueName('cut', cut),
    ...(average ? [t('brains.flag.average')] : []),
    `${t('setting.seed')} ${seed}`,
  ].join(' · ');
}

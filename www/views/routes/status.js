/**
 * A run of routes, in words.
 * @import { Status } from '../../ui/status.js'
 * @import { RoutesReport, RoutesSpec } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';

/**
 * @param {RoutesReport} report
 * @param {RoutesSpec} settings
 * @param {string} reason Why the set may be short, if that is known.
 * @returns {Status}
 */
export function statusOf(report, { count = 0, overlap }, reason) {
  const { stage, lengths, costs, generation, digest } = report;
  const found = lengths.length;
  const [least, most] = [0, found - 1].map((place) => (costs ?? lengths)[place]);
  const values = { found, count, least, most, reason };
  const about = { generation, digest };
  if (stage === 'surveying') return { ...about, text: t('routes.surveying') };
  if (stage === 'growing') return { ...about, text: t('routes.growing', values) };
  if (stage === 'polishing') return { ...about, text: t('routes.polishing', values) };
  if (!found) return { ...about, text: t('routes.none'), tone: 'bad' };
  if (found < count) {
    return { ...about, text: t(overlap === 1 ? 'routes.fewer-stretch' : 'routes.fewer', values) };
  }
  const equal = costs ? 'routes.found-equal-cost' : 'routes.found-equal';
  const unequal = costs ? 'routes.found-cost' : 'routes.found';
  const text = t(least === most ? equal : unequal, values);
  return { ...about, text, tone: 'good' };
}

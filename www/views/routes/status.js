/**
 * A run of routes, in words.
 * @import { Status } from '../../ui/status.js'
 * @import { RoutesReport, RoutesSpec } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';

/**
 * @param {RoutesReport} report
 * @param {RoutesSpec} settings
 * @returns {Status}
 */
export function statusOf({ stage, lengths, costs, generation, digest }, { count = 0, overlap }) {
  const found = lengths.length;
  const [least, most] = [0, found - 1].map((place) => (costs ?? lengths)[place]);
  const values = { found, count, least, most };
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

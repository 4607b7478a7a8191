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
export function statusOf({ stage, lengths, generation, digest }, { count = 0, overlap }) {
  const found = lengths.length;
  const values = { found, count, shortest: lengths[0], longest: lengths[found - 1] };
  const about = { generation, digest };
  if (stage === 'surveying') return { ...about, text: t('routes.surveying') };
  if (stage === 'growing') return { ...about, text: t('routes.growing', values) };
  if (stage === 'polishing') return { ...about, text: t('routes.polishing', values) };
  if (!found) return { ...about, text: t('routes.none'), tone: 'bad' };
  if (found < count) {
    return { ...about, text: t(overlap === 1 ? 'routes.fewer-stretch' : 'routes.fewer', values) };
  }
  const text =
    values.shortest === values.longest
      ? t('routes.found-equal', values)
      : t('routes.found', values);
  return { ...about, text, tone: 'good' };
}

/**
 * A run's standing, in a sentence.
 * @import { Status } from '../../ui/status.js'
 * @import { RunReport, RunSpec } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';

/** Where another engine would do better. */
const STUCK = ['too_short', 'converged', 'stalled'];

/** @param {RunSpec} spec */
export const isNiche = ({ engine }) => engine === 'niche';

/** @param {number} lane */
const laneLetter = (lane) => 'AB'[lane];

/**
 * @param {RunSpec} spec
 * @param {number} lane
 */
export const laneName = ({ engine = 'paper' }, lane) =>
  `${laneLetter(lane)} · ${t(`engine.${engine}`)}`;

/**
 * @param {RunReport[]} reports One, or two for a race.
 * @param {RunSpec} settings Of the first.
 * @param {() => void} tryNiche
 * @returns {Status}
 */
export function statusOf(reports, settings, tryNiche) {
  if (reports.length > 1) {
    const standings = reports.map((report, lane) =>
      t(`race.${report.diagnosis}`, { ...valuesOf(report), lane: laneLetter(lane) }),
    );
    return { text: standings.join(' ') };
  }
  const [report] = reports;
  const { diagnosis, solved_at } = report;
  const text = t(`status.${diagnosis}`, { ...valuesOf(report), length: settings.length ?? 0 });
  if (diagnosis === 'searching') return { text };
  const action = STUCK.includes(diagnosis)
    ? { label: t('status.try-niche'), run: tryNiche }
    : undefined;
  return { text, tone: solved_at === undefined ? 'bad' : 'good', action };
}

/** @param {RunReport} report */
function valuesOf({ generation, best_distance, solved_at = 0, best_length = 0, shortest = 0 }) {
  return { generation, distance: best_distance, arrival: solved_at, steps: best_length, shortest };
}

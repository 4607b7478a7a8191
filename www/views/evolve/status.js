/**
 * A run's standing in words that follow from its report, with the cure for what is wrong.
 * @import { Action, Status } from '../../ui/status.js'
 * @import { RunReport, RunSpec } from '../../wasm/evopath.js'
 *
 * @typedef {object} Cures
 * @property {(settings: RunSpec) => void} set Changes some settings, and plays on.
 * @property {() => void} useNiche
 * @property {() => void} breach Opens a way through the walls.
 */

import { t } from '../../i18n.js';
import { settingKeys, valueName } from '../settings.js';
import { NOVELTY } from './formulas.js';
import { letter } from './words.js';

/** Where a run may yet come to something as it is. */
const HOPEFUL = ['searching', 'exploring'];

/**
 * @param {RunReport[]} reports One, or two for a race.
 * @param {RunSpec} settings Of the first, as they are in force.
 * @param {Cures} cures
 * @returns {Status}
 */
export function statusOf(reports, settings, cures) {
  if (reports.length > 1) {
    const standings = reports.map((report, side) =>
      t(`race.${caseOf(report)}`, { ...valuesOf(report), side: letter(side) }),
    );
    return { text: standings.join(' ') };
  }
  const [report] = reports;
  const { length = 0, mutation = 0 } = settings;
  const standing = t(`status.${caseOf(report)}`, { ...valuesOf(report), length, mutation });
  const text = [standing, ...scoreNotes(report)].join(' ');
  if (HOPEFUL.includes(report.diagnosis)) return { text };
  if (report.solved_at !== undefined) return { text, tone: 'good' };
  const [action, alternative] = curesOf(report, settings, cures);
  return { text, tone: 'bad', action, alternative };
}

/** @param {RunReport} report */
const scoreNotes = ({ shifts_wheel, unscored }) => [
  ...(shifts_wheel ? [t('status.wheel-zero')] : []),
  ...(unscored ? [t('status.unscored', { count: unscored })] : []),
];

/**
 * @param {RunReport} report
 * @param {RunSpec} settings
 * @param {Cures} cures
 * @returns {Action[]}
 */
function curesOf({ diagnosis, cure }, settings, { set, useNiche, breach }) {
  const niche = { label: t('status.try-niche'), run: useNiche };
  if (diagnosis === 'walled_off' || diagnosis === 'no_route')
    return [{ label: t('status.breach'), run: breach }];
  if (diagnosis === 'flat_fitness')
    return [{ label: t('status.try-paper-fitness'), run: () => set({ fitness: undefined }) }];
  if (diagnosis === 'local_peak' && settings.selection)
    return [niche, { label: t('status.try-novelty'), run: () => set({ fitness: NOVELTY }) }];
  const key = settingKeys().find((key) => cure?.[key] !== undefined);
  if (!cure || !key) return [niche];
  const value = valueName(key, cure[key] ?? '');
  const label = t('status.set', { name: t(`setting.${key}`), value });
  return [{ label, run: () => set({ [key]: cure[key] }) }, niche];
}

/** @param {RunReport} report */
function caseOf({ diagnosis, solved_at, best_at, has_costs }) {
  const name = diagnosis === 'arrived' && best_at !== solved_at ? 'shortened' : diagnosis;
  return has_costs && solved_at !== undefined ? `${name}-cost` : name;
}

/** @param {RunReport} report */
function valuesOf(report) {
  const { generation, best_distance: distance, solved_at: arrival = 0, shortest = 0 } = report;
  const { first_length: first = 0, best_length: steps = 0, best_at: later = 0 } = report;
  const [differing, atFirst] = [report.gene_diversity, report.first_gene_diversity].map(
    (share = 0) => Math.round(share * 100),
  );
  const { first_cost: firstCost = 0, best_cost: cost = 0, cheapest = 0 } = report;
  const route = { arrival, first, steps, later, shortest, firstCost, cost, cheapest };
  return { generation, distance, differing, atFirst, ...route };
}

/**
 * Success against generation, each curve with its interval as a band.
 * @import { Line } from '../../../ui/chart.js'
 * @import { Curves, Estimate, TuneReport } from '../../../wasm/evopath.js'
 * @import { Figure } from './index.js'
 */

import { t } from '../../../i18n.js';
import { Chart } from '../../../ui/chart.js';
import { percent, roleName } from '../words.js';
import { lookOf } from './looks.js';

/**
 * @param {TuneReport} report
 * @returns {Figure}
 */
export function curves({ arms }) {
  /** @type {Line[]} */
  const lines = arms.map(({ role }) => ({ label: roleName(role), ...lookOf(role), band: true }));
  const chart = new Chart({
    label: t('tune.about.curves'),
    xLabel: t('setting.generation'),
    yLabel: t('tune.arrived-so-far'),
    lines,
    max: 1,
    format: percent,
  });

  /** @param {TuneReport} report */
  function update({ arms, curves }) {
    const { generations, success } = /** @type {Curves} */ (curves);
    const measured = success.map((curve, arm) => (arms[arm].runs ? curve : []));
    /** @type {(curve: Estimate[], part: keyof Estimate) => (number | null)[]} */
    const column = (curve, part) => generations.map((_, point) => curve[point]?.[part] ?? null);
    chart.show([
      generations,
      ...measured.map((curve) => column(curve, 'value')),
      ...measured.flatMap((curve) => [column(curve, 'low'), column(curve, 'high')]),
    ]);
  }
  return {
    element: chart.element,
    update,
    printable: () => chart.printable(),
    destroy: () => chart.destroy(),
  };
}

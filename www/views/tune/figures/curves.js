/**
 * Success against generations or moves, each curve with its interval as a band.
 * @import { ChartOptions } from '../../../ui/chart.js'
 * @import { Key } from '../../../ui/legend.js'
 * @import { Comparison, Curves, Estimate, TuneReport } from '../../../wasm/evopath.js'
 * @import { Figure } from './index.js'
 * @typedef {{ times: number[], success: Estimate[][] }} Points
 */

import { t } from '../../../i18n.js';
import { Chart } from '../../../ui/chart.js';
import { percent, roleName } from '../words.js';
import { lookOf, variantLook } from './looks.js';

/** @param {TuneReport} report */
export function presetCurves({ arms }) {
  const keys = arms.map(({ role }) => ({ label: roleName(role), ...lookOf(role) }));
  const axis = { label: t('tune.about.curves'), xLabel: t('setting.generation') };
  return curves(keys, axis, (report) => {
    const { generations, success } = /** @type {Curves} */ (report.curves);
    return { times: generations, success };
  });
}

/** @param {TuneReport} report */
export function variantCurves(report) {
  /** @param {TuneReport} report */
  const compared = ({ comparison }) => /** @type {Comparison} */ (comparison);
  const { variants, against } = compared(report);
  const keys = variants.map(({ name }, index) => ({ label: name, ...variantLook(index) }));
  // One engine may need a thousandth of another's moves.
  const logX = against === 'moves';
  const axis = { label: t('variant.chart'), xLabel: t(`variant.axis.${against}`), logX };
  return curves(keys, axis, (report) => {
    const { times, variants } = compared(report);
    return { times, success: variants.map(({ success }) => success) };
  });
}

/**
 * @param {Key[]} keys One for each arm.
 * @param {Pick<ChartOptions, 'label' | 'xLabel' | 'logX'>} axis
 * @param {(report: TuneReport) => Points} read
 * @returns {Figure}
 */
function curves(keys, axis, read) {
  const lines = keys.map((key) => ({ ...key, band: true }));
  const yLabel = t('tune.arrived-so-far');
  const chart = new Chart({ ...axis, yLabel, lines, max: 1, format: percent });

  /** @param {TuneReport} report */
  function update(report) {
    const { times, success } = read(report);
    const measured = success.map((curve, arm) => (report.arms[arm].runs ? curve : []));
    /** @type {(curve: Estimate[], part: keyof Estimate) => (number | null)[]} */
    const column = (curve, part) => times.map((_, point) => curve[point]?.[part] ?? null);
    chart.show([
      times,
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

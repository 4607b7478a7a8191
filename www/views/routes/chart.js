/** How the set has improved, generation by generation. */

import { t } from '../../i18n.js';
import { Chart } from '../../ui/chart.js';

/** Numbers for each generation in `Routes.progress()`. */
const STRIDE = 3;
const MOST_POINTS = 1_000;

/** @param {(generation: number) => void} goTo */
export function progressChart(goTo) {
  const chart = new Chart({
    label: t('routes.chart'),
    xLabel: t('transport.generation'),
    lines: [
      { label: t('routes.found-line'), colour: 'search', shape: 'dotted' },
      { label: t('routes.mean-overlap'), colour: 'population' },
      { label: t('routes.mean-turns'), colour: 'best', shape: 'dashed', right: true },
    ],
    max: 100,
    onPick: goTo,
  });

  /**
   * @param {Float64Array} progress
   * @param {number} now
   * @param {number} [wanted] How many routes.
   */
  function show(progress, now, wanted = 1) {
    const last = progress.length / STRIDE - 1;
    const points = Math.min(last, MOST_POINTS);
    const generations = Array.from({ length: points + 1 }, (_, point) =>
      Math.round((point * last) / (points || 1)),
    );
    const [found, turns, overlap] = [0, 1, 2].map((column) =>
      generations.map((generation) => progress[generation * STRIDE + column]),
    );
    const marks = now < last ? [{ x: now, colour: 'accent' }] : [];
    const shares = [found.map((count) => count / wanted), overlap];
    const percentages = shares.map((column) => column.map((share) => share * 100));
    chart.show([generations, ...percentages, turns], marks);
  }
  return { element: chart.element, show, destroy: () => chart.destroy() };
}

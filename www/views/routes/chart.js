/**
 * How the set has improved, generation by generation.
 * @import { RoutesSpec } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';
import { Chart } from '../../ui/chart.js';
import { download } from '../../ui/download.js';
import { exportButtons } from '../../ui/export-buttons.js';
import { downloadFigure } from '../../ui/png.js';
import { describe } from './settings.js';

/** Numbers for each generation in `Routes.progress()`. */
const STRIDE = 3;
const MOST_POINTS = 1_000;

/**
 * @param {object} view
 * @param {(generation: number) => void} view.goTo
 * @param {() => RoutesSpec} view.settings Those of the run.
 * @param {() => string} view.mapName
 * @param {() => string} view.csv
 */
export function progressChart({ goTo, settings, mapName, csv }) {
  const chart = new Chart({
    label: t('routes.chart'),
    xLabel: t('transport.generation'),
    lines: [
      { label: t('routes.found-line'), colour: 'edge', shape: 'dotted' },
      { label: t('routes.mean-overlap'), colour: 'search' },
      { label: t('routes.mean-turns'), colour: 'muted', shape: 'dashed', right: true },
    ],
    max: 100,
    onPick: goTo,
  });
  chart.element.classList.add('not-presenting');
  function savePicture() {
    const words = { title: `${t('view.routes')} · ${mapName()}`, captions: [describe(settings())] };
    downloadFigure(`evopath-routes-${settings().seed}.png`, chart.printable(), words);
  }
  const saveData = () => download(`evopath-routes-${settings().seed}.csv`, csv());
  chart.head.append(...exportButtons(saveData, savePicture));

  /**
   * @param {Float64Array} progress
   * @param {number} now
   */
  function show(progress, now) {
    const { count: wanted = 1 } = settings();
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

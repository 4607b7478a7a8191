/**
 * The chart under the map: the one that suits the engine, or both runs of a race.
 * @import { ChartOptions, Line } from '../../ui/chart.js'
 * @import { Run, RunSeries } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';
import { Chart, joinTables } from '../../ui/chart.js';
import { button, fill, h } from '../../ui/dom.js';
import { download, downloadPicture } from '../../ui/download.js';
import { isNiche, laneName } from './words.js';

const POINTS = 400;
const LANE_COLOURS = ['series-1', 'series-2'];

export class HistoryChart {
  element = h('div');
  /** @type {Chart | undefined} */
  #chart;
  /** What the chart was built for. */
  #builtFor = '';
  /** @type {'generation' | 'moves'} */
  #axis = 'generation';
  #shown = { runs: /** @type {Run[]} */ ([]), focus: 0, generation: 0 };
  #goTo;

  /** @param {(generation: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /**
   * @param {Run[]} runs
   * @param {number} focus The run whose data downloads.
   * @param {number} generation
   */
  show(runs, focus, generation) {
    this.#shown = { runs, focus, generation };
    const racing = runs.length > 1;
    if (!racing) this.#axis = 'generation';
    const chart = this.#chartFor(runs);
    const series = runs.map((run) => run.series(POINTS));
    const reports = runs.map((run) => run.report());
    const arrivals = reports.flatMap(({ first_arrival }, lane) => {
      if (first_arrival === undefined) return [];
      const x = lookUp(series[lane], 'generation', first_arrival, this.#axis);
      const colour = racing ? LANE_COLOURS[lane] : 'good';
      return { x, colour, label: t('chart.arrival', { generation: first_arrival }) };
    });
    const now = this.#axis === 'moves' ? reports[focus].moves : generation;
    const columns = racing
      ? joinTables(series.map((one) => [one[this.#axis], one.best_fitness.map(distanceOf)]))
      : columnsOf(series[0], isNiche(runs[0].settings()), reports[0].shortest);
    chart.show(columns, [...arrivals, { x: now, colour: 'edge' }]);
  }

  destroy() {
    this.#chart?.destroy();
  }

  /** @param {Run[]} runs */
  #chartFor(runs) {
    const options = optionsFor(runs);
    const wanted = JSON.stringify(options.lines);
    if (this.#chart && wanted === this.#builtFor) return this.#chart;
    this.destroy();
    this.#builtFor = wanted;
    const chart = new Chart({ ...options, onPick: (x) => this.#pick(x) });
    chart.head.append(...(runs.length > 1 ? [this.#axisChoice()] : []), ...this.#downloads(chart));
    fill(this.element, chart.element);
    this.#chart = chart;
    return chart;
  }

  #axisChoice() {
    const axes = /** @type {const} */ (['generation', 'moves']);
    const options = axes.map((axis) =>
      h('option', { selected: axis === this.#axis }, t(`chart.by-${axis}`)),
    );
    const choice = h('select', { 'aria-label': t('chart.axis') }, ...options);
    choice.addEventListener('change', () => {
      this.#axis = axes[choice.selectedIndex];
      this.show(this.#shown.runs, this.#shown.focus, this.#shown.generation);
    });
    return choice;
  }

  /** @param {number} x */
  #pick(x) {
    const { runs, focus } = this.#shown;
    const furthest = Math.max(...runs.map((run) => run.report().furthest));
    const byMoves = () => lookUp(runs[focus].series(POINTS), 'moves', x, 'generation');
    this.#goTo(this.#axis === 'moves' ? byMoves() : Math.min(x, furthest));
  }

  /** @param {Chart} chart */
  #downloads(chart) {
    const run = () => this.#shown.runs[this.#shown.focus];
    const stem = () => `evopath-${run().settings().engine}-${run().settings().seed}`;
    const xLabel = () => t(this.#axis === 'moves' ? 'chart.moves' : 'transport.generation');
    const saveData = () => download(`${stem()}.csv`, run().csv());
    const savePicture = () => downloadPicture(`${stem()}.png`, chart.picture(xLabel()));
    const look = /** @type {const} */ ({ icon: 'download', kind: 'quiet' });
    const [csv, png] = [button('CSV', saveData, look), button('PNG', savePicture, look)];
    csv.title = t('chart.download');
    png.title = t('chart.picture');
    return [csv, png];
  }
}

/**
 * Fitness is nearly flat far from the exit, so a race is charted by the distance behind it.
 * @param {number} fitness
 */
const distanceOf = (fitness) => Math.round(1 / fitness - 1);

/**
 * One column's value where another's, which rises, comes to `value`.
 * @param {RunSeries} series
 * @param {'generation' | 'moves'} known
 * @param {number} value
 * @param {'generation' | 'moves'} wanted
 */
function lookUp(series, known, value, wanted) {
  if (known === wanted) return value;
  return series[wanted].at(series[known].findIndex((other) => other >= value)) ?? 0;
}

/**
 * @param {RunSeries} series
 * @param {boolean} niche
 * @param {number} [shortest]
 */
function columnsOf(series, niche, shortest = Number.NaN) {
  const { generation } = series;
  return niche
    ? [generation, series.cells_reached, series.best_length, generation.map(() => shortest)]
    : [generation, series.best_fitness, series.mean_fitness, series.diversity];
}

/**
 * @param {Run[]} runs
 * @returns {ChartOptions}
 */
function optionsFor(runs) {
  const common = { label: t('chart.label'), xLabel: t('transport.generation') };
  if (runs.length > 1) {
    /** @type {Line[]} */
    const lines = runs.map((run, lane) => ({
      label: t('chart.lane', { name: laneName(run.settings(), lane) }),
      colour: LANE_COLOURS[lane],
      shape: lane ? 'dashed' : 'line',
    }));
    return { ...common, xLabel: t('chart.at'), lines };
  }
  if (isNiche(runs[0].settings())) {
    return {
      ...common,
      lines: [
        { label: t('chart.cells'), colour: 'archive' },
        { label: t('chart.length'), colour: 'best', right: true },
        { label: t('chart.shortest'), colour: 'search', shape: 'dashed', right: true },
      ],
    };
  }
  return {
    ...common,
    max: 1,
    lines: [
      { label: t('chart.best'), colour: 'best' },
      { label: t('chart.mean'), colour: 'population' },
      { label: t('chart.diversity'), colour: 'entrance', shape: 'dotted', right: true },
    ],
  };
}

/**
 * The chart under the map: the one that suits the engine, or both runs of a race.
 * @import { App } from '../../app/app.js'
 * @import { ChartOptions, Line } from '../../ui/chart.js'
 * @import { Transport } from '../../ui/transport.js'
 * @import { Race, Run, RunReport, RunSeries } from '../../wasm/evopath.js'
 * @typedef {{ race: Race, runs: Run[], reports: RunReport[], focus: number }} Shown
 */

import { t } from '../../i18n.js';
import { Chart, joinTables } from '../../ui/chart.js';
import { button, fill, h } from '../../ui/dom.js';
import { download } from '../../ui/download.js';
import { downloadFigure, mapName } from '../../ui/png.js';
import { describe, sideName } from './words.js';

const POINTS = 400;
const SIDE_COLOURS = ['series-1', 'series-2'];

export class HistoryChart {
  element = h('div');
  /** @type {Chart | undefined} */
  #chart;
  /** What the chart was built for. */
  #builtFor = '';
  /** @type {Shown | undefined} */
  #shown;
  #app;
  #transport;

  /**
   * @param {App} app
   * @param {Transport} transport
   * @param {boolean} byMoves Whether a race is charted by moves, and not by generation.
   */
  constructor(app, transport, byMoves) {
    this.#app = app;
    this.#transport = transport;
    this.byMoves = byMoves;
  }

  /** @param {Shown} shown */
  show(shown) {
    this.#shown = shown;
    const { race, runs, reports } = shown;
    const axis = this.#axis;
    const racing = runs.length > 1;
    const series = runs.map((run) => run.series(POINTS));
    const arrivals = reports.flatMap(({ first_arrival }, side) => {
      if (first_arrival === undefined) return [];
      const x = lookUp(series[side], 'generation', first_arrival, axis);
      const colour = racing ? SIDE_COLOURS[side] : 'good';
      return { x, colour, label: t('chart.arrival', { generation: first_arrival }) };
    });
    const now = axis === 'moves' ? reports.map(({ moves }) => moves) : [race.generation];
    // Fitness is nearly flat far from the exit, so a race is charted by the distance behind it.
    const columns = racing
      ? joinTables(series.map((one) => [one[axis], one.best_distance]))
      : columnsOf(series[0], reports[0]);
    this.#chartFor(shown).show(columns, [...arrivals, ...now.map((x) => ({ x, colour: 'edge' }))]);
  }

  destroy() {
    this.#chart?.destroy();
  }

  /** @returns {'generation' | 'moves'} */
  get #axis() {
    return this.byMoves && this.#shown?.runs[1] ? 'moves' : 'generation';
  }

  /** @param {Shown} shown */
  #chartFor(shown) {
    const options = optionsFor(shown);
    const wanted = JSON.stringify(options.lines);
    if (this.#chart && wanted === this.#builtFor) return this.#chart;
    this.destroy();
    this.#builtFor = wanted;
    const chart = new Chart({ ...options, onPick: (x) => this.#pick(x) });
    chart.head.append(...(shown.runs[1] ? [this.#axisChoice()] : []), ...this.#downloads(chart));
    fill(this.element, chart.element);
    this.#chart = chart;
    return chart;
  }

  #axisChoice() {
    const choice = h(
      'select',
      { 'aria-label': t('chart.axis') },
      h('option', {}, t('chart.by-generation')),
      h('option', { selected: this.byMoves }, t('chart.by-moves')),
    );
    choice.addEventListener('change', () => {
      this.byMoves = choice.selectedIndex === 1;
      if (this.#shown) this.show(this.#shown);
      this.#app.changed();
    });
    return choice;
  }

  /** @param {number} x */
  #pick(x) {
    if (!this.#shown) return;
    const { race, runs, focus } = this.#shown;
    if (this.#axis === 'generation') return this.#transport.goTo(Math.min(x, race.end));
    // One run may have made far fewer moves, so the click is on whichever line reaches that far.
    const [own, other] = [focus, 1 - focus].map((side) => runs[side].series(POINTS));
    const line = x <= (own.moves.at(-1) ?? 0) ? own : other;
    this.#transport.goTo(lookUp(line, 'moves', x, 'generation'));
  }

  /** @param {Chart} chart */
  #downloads(chart) {
    const specs = () => this.#shown?.runs.map((run) => run.settings()) ?? [];
    const stem = () => ['evopath', ...specs().flatMap((it) => [it.engine, it.seed])].join('-');
    const saveData = () => download(`${stem()}.csv`, this.#shown?.race.csv() ?? '');
    const savePicture = () => {
      const xLabel = t(this.#axis === 'moves' ? 'chart.moves' : 'transport.generation');
      const names = specs().map((spec, side) =>
        specs()[1] ? sideName(spec, side) : t(`engine.${spec.engine}`),
      );
      const captions = specs().map((spec, side) => `${names[side]} · ${describe(spec)}`);
      const title = t('chart.title', { map: mapName(this.#app) });
      downloadFigure(`${stem()}.png`, chart.printable(xLabel), { title, captions });
    };
    const look = /** @type {const} */ ({ icon: 'download', kind: 'quiet' });
    const [csv, png] = [button('CSV', saveData, look), button('PNG', savePicture, look)];
    csv.title = t('chart.download');
    png.title = t('chart.picture');
    return [csv, png];
  }
}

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

/** @param {RunReport} report */
const hasArchive = ({ cells_reached }) => cells_reached !== undefined;

/**
 * @param {RunSeries} series
 * @param {RunReport} report
 */
function columnsOf(series, report) {
  const { generation } = series;
  const { shortest = Number.NaN } = report;
  return hasArchive(report)
    ? [generation, series.cells_reached, series.best_length, generation.map(() => shortest)]
    : [generation, series.best_fitness, series.mean_fitness, series.diversity];
}

/**
 * @param {Shown} shown
 * @returns {ChartOptions}
 */
function optionsFor({ runs, reports }) {
  const common = { label: t('chart.label'), xLabel: t('transport.generation') };
  if (runs.length > 1) {
    /** @type {Line[]} */
    const lines = runs.map((run, side) => ({
      label: t('chart.side', { name: sideName(run.settings(), side) }),
      colour: SIDE_COLOURS[side],
      shape: side ? 'dashed' : 'line',
    }));
    return { ...common, xLabel: t('chart.at'), lines };
  }
  if (hasArchive(reports[0])) {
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

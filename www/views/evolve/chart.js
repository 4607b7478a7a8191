/**
 * The chart under the map: the one that suits the engine, or both runs of a race.
 * @import { App } from '../../app/app.js'
 * @import { ChartOptions, Line } from '../../ui/chart.js'
 * @import { Transport } from '../../ui/transport.js'
 * @import { RunSeries, RunSpec } from '../../wasm/evopath.js'
 * @import { Session } from './session.js'
 */

import { t } from '../../i18n.js';
import { Chart, joinTables } from '../../ui/chart.js';
import { fill, h } from '../../ui/dom.js';
import { download } from '../../ui/download.js';
import { exportButtons } from '../../ui/export-buttons.js';
import { downloadFigure, mapName } from '../../ui/png.js';
import { isComplete } from './engines.js';
import { changesInWords, runInWords, sideName } from './words.js';

const POINTS = 400;
const SIDE_COLOURS = ['series-1', 'series-2'];

export class HistoryChart {
  element = h('div');
  /** @type {Chart | undefined} */
  #chart;
  /** What the chart was built for. */
  #builtFor = '';
  /** @type {{ session: Session, focus: number } | undefined} */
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

  /**
   * @param {Session} session
   * @param {number} focus
   */
  show(session, focus) {
    this.#shown = { session, focus };
    const { race, runs } = session;
    const [axis, racing] = [this.#axis, runs.length > 1];
    const [series, reports] = [
      runs.map((run) => run.series(POINTS)),
      runs.map((run) => run.report()),
    ];
    /** @type {(side: number, generation: number) => number} */
    const place = (side, generation) => lookUp(series[side], 'generation', generation, axis);
    const arrivals = reports.flatMap(({ arrivals }, side) =>
      arrivals.map((generation) => ({
        x: place(side, generation),
        colour: racing ? SIDE_COLOURS[side] : 'good',
        label: t('chart.arrival', { generation }),
      })),
    );
    const changes = changesInWords(session.changes, session.setup).map(
      ({ generation, side, text }) => ({
        x: place(side, generation),
        colour: 'change',
        label: text,
      }),
    );
    const now = axis === 'moves' ? reports.map(({ moves }) => moves) : [race.generation];
    const specs = runs.map((run) => run.settings());
    // Two formulas cannot share an axis, so a race is charted by the distance from the exit.
    const columns = racing
      ? joinTables(series.map((one) => [one[axis], one.best_distance]))
      : columnsOf(series[0], specs[0], reports[0].cheapest);
    const marks = [...arrivals, ...changes, ...now.map((x) => ({ x, colour: 'edge' }))];
    this.#chartFor(optionsFor(specs, series[0], reports[0].has_costs)).show(columns, marks);
  }

  destroy() {
    this.#chart?.destroy();
  }

  /** @returns {'generation' | 'moves'} */
  get #axis() {
    return this.byMoves && this.#shown?.session.runs[1] ? 'moves' : 'generation';
  }

  /** @param {ChartOptions} options */
  #chartFor(options) {
    const wanted = JSON.stringify(options);
    if (this.#chart && wanted === this.#builtFor) return this.#chart;
    this.destroy();
    this.#builtFor = wanted;
    const chart = new Chart({ ...options, onPick: (x) => this.#pick(x) });
    chart.head.append(
      ...(this.#shown?.session.runs[1] ? [this.#axisChoice()] : []),
      ...this.#downloads(chart),
    );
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
      if (this.#shown) this.show(this.#shown.session, this.#shown.focus);
      this.#app.changed();
    });
    return choice;
  }

  /** @param {number} x */
  #pick(x) {
    if (!this.#shown) return;
    const [{ race, runs }, { focus }] = [this.#shown.session, this.#shown];
    if (this.#axis === 'generation') return this.#transport.goTo(Math.min(x, race.end));
    // One run may have made far fewer moves, so the click is on whichever line reaches that far.
    const [own, other] = [focus, 1 - focus].map((side) => runs[side].series(POINTS));
    const line = x <= (own.moves.at(-1) ?? 0) ? own : other;
    this.#transport.goTo(lookUp(line, 'moves', x, 'generation'));
  }

  /** @param {Chart} chart */
  #downloads(chart) {
    const specs = () => this.#shown?.session.firstSpecs ?? [];
    const stem = () => ['evopath', ...specs().flatMap((it) => [it.engine, it.seed])].join('-');
    const saveData = () => download(`${stem()}.csv`, this.#shown?.session.race.csv() ?? '');
    const savePicture = () => {
      const xLabel = t(this.#axis === 'moves' ? 'chart.moves' : 'transport.generation');
      const captions = this.#shown ? runInWords(this.#shown.session) : [];
      const title = t('chart.title', { map: mapName(this.#app) });
      downloadFigure(`${stem()}.png`, chart.printable(xLabel), { title, captions });
    };
    return exportButtons(saveData, savePicture);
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

/**
 * @param {RunSeries} series
 * @param {RunSpec} spec
 * @param {number} [cheapest] Without terrain, costs are steps.
 */
function columnsOf(series, spec, cheapest = Number.NaN) {
  const { generation } = series;
  return isComplete(spec)
    ? [generation, series.cells_reached, series.best_cost, generation.map(() => cheapest)]
    : [generation, series.best_fitness, series.mean_fitness, series.gene_diversity];
}

/**
 * @param {RunSpec[]} specs
 * @param {RunSeries} series Of the first.
 * @param {boolean} hasCosts
 * @returns {ChartOptions}
 */
function optionsFor(specs, series, hasCosts) {
  const common = { label: t('chart.label'), xLabel: t('transport.generation') };
  if (specs.length > 1) {
    /** @type {Line[]} */
    const lines = specs.map((spec, side) => ({
      label: t('chart.side', { name: sideName(spec, side) }),
      colour: SIDE_COLOURS[side],
      shape: side ? 'dashed' : 'line',
    }));
    return { ...common, xLabel: t('chart.at'), lines };
  }
  if (isComplete(specs[0])) {
    return {
      ...common,
      lines: [
        { label: t('chart.cells'), colour: 'archive' },
        { label: t(hasCosts ? 'chart.cost' : 'chart.length'), colour: 'best', right: true },
        {
          label: t(hasCosts ? 'chart.cheapest' : 'chart.shortest'),
          colour: 'search',
          shape: 'dashed',
          right: true,
        },
      ],
    };
  }
  // On a plain axis the paper's fitness lies flat until its last few cells.
  const logY =
    !series.mean_fitness.some((mean) => mean <= 0) && series.best_fitness.every((best) => best > 0);
  return {
    ...common,
    logY,
    rightMax: 1,
    lines: [
      { label: t(logY ? 'chart.best-log' : 'chart.best'), colour: 'best' },
      { label: t('chart.mean'), colour: 'population' },
      { label: t('chart.diversity'), colour: 'diversity', shape: 'dotted', right: true },
    ],
  };
}

/**
 * The Tune view: an experiment on the current map. It starts at once, and again at each change.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Status } from '../../ui/status.js'
 * @import { RunSection, RunSpec, TuneReport, TuneSpec } from '../../wasm/evopath.js'
 * @import { View, ViewKind } from '../index.js'
 * @typedef {Required<TuneSpec>} Spec With every default filled in.
 */

import { coreModule } from '../../core.js';
import { explain, t } from '../../i18n.js';
import { sized } from '../../map/pen.js';
import { RouteLine } from '../../map/route-line.js';
import { prefersStillness } from '../../ui/dom.js';
import { download } from '../../ui/download.js';
import { attempt, showError } from '../../ui/notices.js';
import { setStatus } from '../../ui/status.js';
import { Experiment, JobRunner, resolveExperiment, shortestRoute } from '../../wasm/evopath.js';
import { Dock } from './dock.js';
import { form } from './form.js';
import { Pool } from './pool.js';
import { compact, percent } from './words.js';
import './tune.css';

/** Results are shown this often while they come in. Drawing takes time from the workers. */
const REFRESH_MS = 200;

/** @type {ViewKind<TuneSpec>} */
export const tune = {
  name: 'tune',
  key: 'experiment',
  rewind: (section) => section,
  create: (app, section) => new TuneView(app, section),
};

/** @implements {View} */
class TuneView {
  /** @type {Experiment | undefined} None while the map is being drawn on. */
  #experiment;
  /** @type {Pool | undefined} */
  #pool;
  /** @type {'running' | 'done' | 'cancelled' | 'failed'} */
  #state = 'running';
  /** @type {Uint16Array | undefined} */
  #route;
  #line = new RouteLine();
  #workers = Math.min(navigator.hardwareConcurrency || 2, 16);
  #sinceRefresh = 0;
  #inFront = false;
  #app;
  #spec;
  #form;
  #dock;

  /**
   * @param {App} app
   * @param {TuneSpec} [section]
   */
  constructor(app, section) {
    this.#app = app;
    const { seed, length } = this.#evolveSettings();
    this.#spec = resolve(section ?? { base: { seed, length } });
    this.#form = form({
      workers: this.#workers,
      change: (changes) => this.#change(changes),
      changeWorkers: (workers) => {
        this.#workers = workers;
        this.#start();
      },
      evolveSettings: () => this.#evolveSettings(),
    });
    this.#dock = new Dock({
      choose: (kind) => this.#choose(kind),
      measure: (measure) => {
        this.#spec.measure = measure;
        this.#refresh();
        app.changed();
      },
      toggle: () => (this.#state === 'running' ? this.#stop('cancelled') : this.#start()),
      openRun: (arm) => this.#evolve(this.#experiment?.typicalRun(arm)),
      downloadCsv: (name) => download(name, this.#experiment?.csv() ?? ''),
      mapName: () => app.work.name,
    });
    this.panel = this.#form.element;
    this.dock = this.#dock.element;
    this.#form.show(this.#spec);
    this.mapChanged(true);
  }

  legend() {
    return [
      { label: t('tune.shortest'), colour: 'search', shape: /** @type {const} */ ('dashed') },
    ];
  }

  section() {
    return this.#spec;
  }

  shown() {
    this.#inFront = true;
    this.#refresh();
  }

  hidden() {
    this.#inFront = false;
  }

  /** @param {boolean} finished */
  mapChanged(finished) {
    this.#route = shortestRoute(this.#app.map);
    if (finished) this.#start();
    else this.#clear();
  }

  /** @param {Pen} pen */
  draw(pen) {
    const width = sized(pen, 0.08, 1.5);
    if (this.#route) this.#line.draw(pen, this.#route, { colour: 'search', width, dash: [2, 3] });
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    this.#sinceRefresh += elapsedMs;
    if (this.#state === 'running' && this.#sinceRefresh >= REFRESH_MS) this.#refresh();
  }

  destroy() {
    this.#clear();
    this.#dock.destroy();
  }

  /** @param {Spec['kind']} kind */
  #choose(kind) {
    // Each kind has its own usual numbers of runs and generations.
    this.#change(kind === this.#spec.kind ? {} : { kind, runs: undefined, generations: undefined });
  }

  /** @param {TuneSpec} changes If they are refused, the experiment goes on as it was. */
  #change(changes) {
    attempt(() => {
      this.#spec = resolve({ ...this.#spec, ...changes });
      this.#start();
      this.#app.changed();
    });
    this.#form.show(this.#spec);
  }

  #start() {
    this.#clear();
    const { map } = this.#app;
    const experiment = new Experiment(map, JSON.stringify(this.#spec));
    this.#experiment = experiment;
    if (experiment.done) return this.#stop('done');
    this.#state = 'running';
    this.#pool = new Pool(experiment, {
      module: coreModule,
      map: JobRunner.pack(map),
      size: this.#workers,
      onDone: () => this.#stop('done'),
      onFailure: (cause = t('tune.silent'), left) => {
        showError(t(left ? 'tune.worker-failed' : 'tune.workers-failed', { cause }));
        if (!left) this.#stop('failed');
      },
    });
    this.#refresh();
  }

  /** @param {'done' | 'cancelled' | 'failed'} state */
  #stop(state) {
    this.#pool?.stop();
    this.#state = state;
    this.#refresh();
  }

  #clear() {
    this.#pool?.stop();
    this.#experiment?.free();
    this.#experiment = undefined;
    this.#dock.clear();
  }

  #refresh() {
    this.#sinceRefresh = 0;
    if (!this.#experiment || !this.#inFront) return;
    const report = this.#experiment.report();
    const { progress } = this.#experiment;
    const running = this.#state === 'running';
    const [action, other] = this.#offers(report);
    this.#dock.show({ spec: this.#spec, report, progress, running, offer: other });
    const values = {
      runs: report.trials,
      moves: compact(report.moves),
      share: percent(progress, 0),
    };
    const text = report.verdict ? explain(report.verdict) : t(`tune.${this.#state}`, values);
    const bad =
      this.#state === 'failed' || (report.done && !report.arms.some((arm) => arm.arrivals));
    setStatus({ text, busy: running, tone: bad ? 'bad' : undefined, action });
  }

  /**
   * What can be done with a result.
   * @param {TuneReport} report
   * @returns {Status['action'][]}
   */
  #offers({ best, needs_niche }) {
    const { seed } = this.#spec.base;
    /** @type {[RunSpec | false | undefined, string][]} */
    const offers = [
      [best, 'tune.apply'],
      [needs_niche && { engine: 'niche' }, 'tune.try-niche'],
    ];
    return offers.flatMap(([settings, key]) =>
      settings
        ? [{ label: t(key), run: () => this.#evolve({ settings: { ...settings, seed } }) }]
        : [],
    );
  }

  /** @param {RunSection} [section] Without a generation to open at, it plays. */
  #evolve(section) {
    if (!section) return;
    this.#app.show('evolve', section);
    if (section.generation === undefined && !prefersStillness()) this.#app.view.transport?.play();
  }

  /** @returns {RunSpec} Those of the Evolve view, unless it has the niche engine. */
  #evolveSettings() {
    const section = /** @type {RunSection | undefined} */ (this.#app.deck.section('evolve'));
    const { seed = 1, ...settings } = section?.settings ?? {};
    return settings.engine === 'niche' ? { seed } : { ...settings, seed };
  }
}

/** @param {TuneSpec} spec */
const resolve = (spec) => /** @type {Spec} */ (resolveExperiment(JSON.stringify(spec)));

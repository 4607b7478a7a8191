/**
 * The Tune view: an experiment on the current map. It starts at once, and again at each change.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Status } from '../../ui/status.js'
 * @import { GridMap, RunSection, RunSpec, TuneReport, TuneSpec } from '../../wasm/evopath.js'
 * @import { CreateView, View } from '../index.js'
 * @typedef {Required<TuneSpec>} Spec With every default filled in.
 * @typedef {'running' | 'done' | 'cancelled' | 'failed'} State
 */

import '../../messages/tune.js';
import { explain, t } from '../../i18n.js';
import { sized } from '../../map/pen.js';
import { RouteLine } from '../../map/route-line.js';
import { download } from '../../ui/download.js';
import { attempt, clearError, showError } from '../../ui/notices.js';
import { mapName } from '../../ui/png.js';
import { setStatus } from '../../ui/status.js';
import { packMap, shortestRoute } from '../../wasm/evopath.js';
import { Experiment, resolveExperiment } from '../../wasm/views.js';
import { viewsModule } from '../core.js';
import { engineName, natureOf } from '../settings.js';
import { Dock, lacksVariants } from './dock.js';
import { form, tunable } from './form.js';
import { Pool } from './pool.js';
import { variantList } from './variant-list.js';
import { compact, percent } from './words.js';
import './tune.css';

/** Results are shown this often while they come in. Drawing takes time from the workers. */
const REFRESH_MS = 200;

/** It suits the machine and changes no result, so it is in no link, and outlives the view. */
let workers = Math.min(navigator.hardwareConcurrency || 2, 16);

/**
 * The ended experiment of the last view, for the next to show if it is on the same map with the
 * same settings, as after a change of language.
 * @type {{ experiment: Experiment, state: State, map?: GridMap, spec: string } | undefined}
 */
let leftover;

/** @type {CreateView<TuneSpec>} */
export const create = (app, section) => new TuneView(app, section);

/** @implements {View} */
class TuneView {
  /** @type {Experiment | undefined} None while the map is being drawn on. */
  #experiment;
  /** @type {Pool | undefined} */
  #pool;
  /** @type {State} */
  #state = 'running';
  /** @type {GridMap | undefined} That the experiment is on. */
  #map;
  /** Whether a worker of this experiment has been reported lost. */
  #hadFailure = false;
  /** @type {Uint16Array | undefined} */
  #route;
  #line = new RouteLine();
  #sinceRefresh = 0;
  #inFront = false;
  #app;
  #spec;
  #form;
  #variants;
  #dock;

  /**
   * @param {App} app
   * @param {TuneSpec} [section]
   */
  constructor(app, section) {
    this.#app = app;
    this.#spec = resolve(section ?? this.#firstSpec());
    this.#variants = variantList(app, this.#spec.variants ?? [], {
      evolveSettings: () => this.#evolveSettings(),
      open: (section) => this.#evolve(section),
    });
    this.#form = form({
      variants: this.#variants.element,
      workers,
      change: (changes) => this.#change(changes),
      changeWorkers: (count) => {
        workers = count;
        this.#start();
      },
      copy: () => this.#copy(),
    });
    this.#dock = new Dock({
      choose: (kind) => this.#choose(kind),
      measure: (measure) => {
        app.remember();
        this.#spec = { ...this.#spec, measure };
        this.#refresh();
        app.changed();
      },
      count: (against) => this.#change({ against }),
      invitation: this.#variants.invitation,
      toggle: () => (this.#state === 'running' ? this.#stop('cancelled') : this.#start()),
      openRun: (arm) => this.#evolve(this.#experiment?.typicalRun(arm)),
      downloadCsv: (name) => download(name, this.#experiment?.csv() ?? ''),
      mapName: () => mapName(app),
    });
    this.panel = this.#form.element;
    this.dock = this.#dock.element;
    this.#form.show(this.#spec);
    this.#route = shortestRoute(app.map);
    if (!this.#takeLeftover()) this.#start();
  }

  /** @returns {ReturnType<View['legend']>} */
  legend() {
    return this.#route ? [{ label: t('tune.shortest'), colour: 'search', shape: 'dashed' }] : [];
  }

  caption() {
    const { kind, free_length } = this.#spec;
    return t(kind === 'find' && free_length ? 'tune.about.find-length' : `tune.about.${kind}`);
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
    this.#app.relabel();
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
    const [experiment, state] = [this.#experiment, this.#state];
    if (experiment && state !== 'running') {
      leftover = { experiment, state, map: this.#map, spec: JSON.stringify(this.#spec) };
      this.#experiment = undefined;
    }
    this.#clear();
    this.#dock.destroy();
  }

  /** @returns {boolean} Whether there was one that fits. Starting frees one that does not. */
  #takeLeftover() {
    if (!leftover) return false;
    const { experiment, state, map, spec } = leftover;
    leftover = undefined;
    [this.#experiment, this.#state, this.#map] = [experiment, state, map];
    return map === this.#app.map && spec === JSON.stringify(this.#spec);
  }

  /** @param {Spec['kind']} kind */
  #choose(kind) {
    // Each kind has its own usual numbers of runs and generations.
    if (kind !== this.#spec.kind) this.#change({ kind, runs: undefined, generations: undefined });
  }

  /** @param {TuneSpec} changes If they are refused, the experiment goes on as it was. */
  #change(changes) {
    attempt(() => {
      const spec = resolve({ ...this.#spec, ...changes });
      if (JSON.stringify(spec) === JSON.stringify(this.#spec)) return;
      this.#app.remember();
      this.#spec = spec;
      this.#start();
      this.#app.relabel();
      this.#app.changed();
    });
    this.#form.show(this.#spec);
  }

  #start() {
    this.#clear();
    const { map } = this.#app;
    const packed = packMap(map);
    const experiment = new Experiment(packed, JSON.stringify(this.#spec));
    [this.#experiment, this.#map] = [experiment, map];
    if (experiment.done) return this.#stop('done');
    this.#state = 'running';
    this.#pool = new Pool(experiment, {
      module: viewsModule,
      map: packed,
      size: workers,
      onDone: () => this.#stop('done'),
      onFailure: (cause = t('tune.silent'), left) => {
        this.#hadFailure = true;
        showError(t(left ? 'tune.worker-failed' : 'tune.workers-failed', { cause }));
        if (!left) this.#stop('failed');
      },
    });
    this.#refresh();
  }

  /** @param {State} state */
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
    if (this.#hadFailure) clearError();
    this.#hadFailure = false;
  }

  #refresh() {
    this.#sinceRefresh = 0;
    if (!this.#experiment || !this.#inFront) return;
    const report = this.#experiment.report();
    const { progress } = this.#experiment;
    const running = this.#state === 'running';
    const [action, other] = this.#offers(report);
    const values = {
      runs: report.trials,
      moves: compact(report.moves),
      share: percent(Math.floor(progress * 100) / 100),
    };
    const text = report.verdict ? explain(report.verdict) : t(`tune.${this.#state}`, values);
    const bad =
      this.#state === 'failed' ||
      (report.done && !lacksVariants(this.#spec) && !report.arms.some((arm) => arm.arrivals));
    this.#form.showBase(report);
    this.#dock.show({ spec: this.#spec, report, progress, running, status: text, offer: other });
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
    if (section.generation === undefined) this.#app.play();
  }

  /** @returns {RunSpec} */
  #evolveSettings() {
    const section = /** @type {RunSection | undefined} */ (this.#app.views.section('evolve'));
    return section?.settings ?? {};
  }

  /** @returns {TuneSpec} With Evolve's seed, and its length where that means the same. */
  #firstSpec() {
    const { seed = 1, length } = tunable(this.#evolveSettings());
    return { base: { seed, length } };
  }

  #copy() {
    const run = this.#evolveSettings();
    const [nature, values] = [natureOf(run), { engine: engineName(run) }];
    const isSweep = this.#spec.kind === 'sweep';
    if (nature === 'complete') showError(t('tune.cannot-run', values));
    else if (nature === 'control' && isSweep) showError(t('tune.cannot-sweep', values));
    else this.#change({ base: { ...run, seed: this.#spec.base.seed } });
  }
}

/** @param {TuneSpec} spec */
const resolve = (spec) => /** @type {Spec} */ (resolveExperiment(JSON.stringify(spec)));

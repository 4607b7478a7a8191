/**
 * The Evolve view: a run, or two in a race, beside a search.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Point } from '../../map/stage.js'
 * @import { Run, RunSection } from '../../wasm/evopath.js'
 * @import { CreateView, View } from '../index.js'
 * @import { Setup } from './setup.js'
 */

import './evolve.css';
import { t } from '../../i18n.js';
import { h, prefersStillness, region } from '../../ui/dom.js';
import { attempt, showNote } from '../../ui/notices.js';
import { onSchemeChange } from '../../ui/palette.js';
import { StaggeredJob } from '../../ui/staggered.js';
import { setStatus } from '../../ui/status.js';
import { Transport } from '../../ui/transport.js';
import { freshSeed, Race } from '../../wasm/evopath.js';
import { HistoryChart } from './chart.js';
import { CURE, isComplete } from './engines.js';
import { Inspector } from './inspector.js';
import { PopulationPicture } from './population.js';
import { SearchPanel } from './search.js';
import { SettingsForm } from './settings.js';
import { specsOf, withEngineOn, withRace } from './setup.js';
import { knockOnEffects, sideName, statusOf } from './words.js';

const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 240, Infinity];
/** Up to this speed, the individuals of a generation are seen to walk. */
const SLOW_SPEED = 4;
/** The part of a generation's time that the walk takes. They stand still for the rest. */
const WALKING_SHARE = 0.8;
/** The niche engine takes about a generation for five steps of the route: this makes it 10 s. */
const STEPS_PER_SPEED = 50;
/** In fast play, the least time between two refreshes. */
const REFRESH_MS = 45;
/** A frame that has bred for longer than this leaves showing to the next. */
const LONG_SEEK_MS = 2;

/** @type {CreateView<RunSection>} */
export const create = (app, section) => new EvolveView(app, section);

/** @implements {View} */
class EvolveView {
  #app;
  #life = new AbortController();
  /** @type {Setup} */
  #setup;
  /** A race of one is a plain run. */
  #race;
  /** @type {Run[]} */
  #runs;
  /** The side that the panel is about. */
  #focus;
  /**
   * Where a reopened run is to stand, while its later generations are bred again.
   * @type {{ generation: number, end: number } | undefined}
   */
  #reopening;
  #heat;
  #populations = [new PopulationPicture(), new PopulationPicture()];
  #showing = new StaggeredJob(() => this.#parts(), REFRESH_MS);
  /** How many frames in a row, up to this one, have spent long on breeding. */
  #longSeeks = 0;
  #seekMs = 0;
  /** Whether the page still shows a race that has been freed. */
  #replaced = false;
  #form;
  #inspector;
  #search;
  #chart;

  /**
   * @param {App} app
   * @param {RunSection} [section]
   */
  constructor(app, { generation = 0, end = 0, shown = {}, search, ...setup } = {}) {
    this.#app = app;
    this.#setup = { ...setup, settings: setup.settings ?? { engine: 'paper', seed: freshSeed() } };
    this.#race = new Race(app.map, JSON.stringify(specsOf(this.#setup)));
    this.#runs = this.#race.runs();
    this.#focus = shown.rival && setup.rival ? 1 : 0;
    this.#heat = Boolean(shown.heat);
    this.transport = new Transport(
      {
        position: () => this.#race.generation,
        end: () => this.#end,
        seek: (target, budgetMs, playing) => this.#seek(target, budgetMs, playing),
        hasNews: () => this.#showing.due,
        changed: () => this.#moved(),
      },
      { unit: t('transport.generation'), speeds: SPEEDS, speed: 2 },
    );
    this.#form = new SettingsForm(
      {
        onChange: (setup) => this.#change(setup),
        onRace: (racing) => this.#setRacing(racing),
        onFocus: (side) => this.#focusOn(side),
        onHeat: (heat) => {
          this.#heat = heat;
          this.#refresh();
        },
      },
      this.#heat,
    );
    this.#inspector = new Inspector(app, this.transport);
    this.#search = new SearchPanel(app, search, shown.expanded);
    this.#chart = new HistoryChart(app, this.transport, Boolean(shown.by_moves));
    this.panel = h('div', {}, this.#form.element, this.#inspector.element, this.#search.element);
    this.dock = h('div', {}, this.transport.element, this.#chart.element);
    onSchemeChange(() => this.#refresh(), this.#life.signal);
    this.#keepUp();
    this.#form.show(this.#setup, this.#focus);
    if (shown.chosen !== undefined) this.#inspector.chooseOnArrival(generation, shown.chosen);
    this.#reopen(generation, end);
  }

  /** @returns {RunSection} */
  section() {
    const generation = this.transport.destination;
    const end = this.#end;
    const shown = {
      rival: this.#focus === 1,
      by_moves: this.#chart.byMoves,
      heat: this.#heat,
      chosen: this.#inspector.chosenIndex,
      expanded: this.#search.expanded,
    };
    const search = this.#search.section;
    return { ...this.#setup, generation, end: end > generation ? end : undefined, search, shown };
  }

  shown() {
    this.#refresh();
  }

  mapChanged() {
    this.#search.restart();
    this.#take(this.#setup, new Race(this.#app.map, JSON.stringify(specsOf(this.#setup))));
    this.transport.restarted();
  }

  legend() {
    const populations = this.#runs.flatMap((_, side) => this.#populations[side].legend());
    const keys = [...populations, ...this.#search.legend(), ...this.#inspector.legend()];
    return [...new Map(keys.map((key) => [key.label, key])).values()];
  }

  panes() {
    return this.#setup.rival ? specsOf(this.#setup).map(sideName) : [];
  }

  routes() {
    return this.#populations[this.#focus].routes();
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    this.#longSeeks = this.#seekMs > LONG_SEEK_MS ? this.#longSeeks + 1 : 0;
    this.#seekMs = 0;
    if (this.#longSeeks !== 1) this.#showing.advance();
    if (this.#animated()) this.#app.redraw();
    this.#inspector.frame(elapsedMs);
    this.#search.frame(elapsedMs);
  }

  /** @param {Pen} pen */
  draw(pen) {
    const population = this.#populations[pen.pane];
    this.#search.drawCells(pen);
    population.drawTracks(pen);
    // Two wandering walks on top of each other cannot be told apart.
    if (pen.pane !== this.#focus || !this.#inspector.hasChosen) population.drawBest(pen);
    this.#search.drawRoute(pen);
    population.drawWalkers(
      pen,
      this.#animated() ? Math.min(this.transport.phase / WALKING_SHARE, 1) : 1,
    );
  }

  /** @param {Pen} pen */
  drawOver(pen) {
    if (pen.pane === this.#focus) this.#inspector.draw(pen);
  }

  /** @param {Point} point */
  tap({ x, y, pane }) {
    if (!this.#app.stage.ground.at(Math.floor(x), Math.floor(y))) return;
    this.transport.pause();
    this.#focusOn(pane);
    this.#inspector.pickAt(x, y);
    scrollPanelTo(this.#inspector.element);
  }

  /** @param {string} part */
  spotlight(part) {
    const panel = part === 'search' ? this.#search : this.#inspector;
    panel.demonstrate();
    scrollPanelTo(panel.element);
  }

  destroy() {
    this.#life.abort();
    this.#freeRace();
    this.#search.free();
    this.#chart.destroy();
  }

  get #slow() {
    return this.transport.playing && this.transport.speed <= SLOW_SPEED;
  }

  #animated() {
    return this.#slow && !prefersStillness();
  }

  get #end() {
    return Math.max(this.#race.end, this.#reopening?.end ?? 0);
  }

  /**
   * Goes to a generation of a timeline that had reached `end`.
   * @param {number} generation
   * @param {number} end
   */
  #reopen(generation, end) {
    this.#reopening = { generation, end };
    this.transport.goTo(generation);
  }

  /**
   * @param {number} target
   * @param {number} budgetMs
   * @param {boolean} playing Play stops at each run's first arrival.
   */
  #seek(target, budgetMs, playing) {
    const began = performance.now();
    const { end = 0 } = this.#reopening ?? {};
    if (end > target && this.#race.seek(end, budgetMs, false) === 'working') return 'working';
    this.#reopening = undefined;
    const outcome = this.#race.seek(target, budgetMs, playing);
    if (playing) this.#seekMs = performance.now() - began;
    return outcome;
  }

  #moved() {
    // A replay that is cancelled gives up the later generations, and not the one that was wanted.
    const cancelled = this.transport.busy ? undefined : this.#reopening;
    if (cancelled) this.#reopening = undefined;
    if (cancelled && this.#race.generation > cancelled.generation) {
      this.transport.goTo(cancelled.generation);
    } else if (this.#replaced) {
      this.#refresh();
    } else if (this.transport.busy && !this.#slow) {
      this.#showing.request();
    } else if (this.#seekMs > LONG_SEEK_MS && !this.transport.busy) {
      // Play has stopped by itself, late in a frame. Only the status line cannot wait.
      this.#showing.restart();
      this.#showing.advance(0);
    } else this.#refresh();
  }

  /**
   * Starts again with other settings. Those that are refused leave the run as it was.
   * @param {Setup} setup
   */
  #change(setup) {
    const [before, after] = [this.#setup, setup].map((each) => specsOf(each)[this.#focus]);
    if (!this.#adopt(setup)) return;
    this.transport.restarted();
    const effects = knockOnEffects(before, after);
    if (effects) showNote(effects);
  }

  /**
   * A rival joins the run where it stands, and leaves it there.
   * @param {boolean} racing
   */
  #setRacing(racing) {
    const [{ destination, playing }, end] = [this.transport, this.#end];
    if (!this.#adopt(withRace(this.#setup, racing), racing ? 1 : 0)) return;
    this.#reopen(destination, end);
    if (playing) this.transport.play();
  }

  /**
   * @param {Setup} setup
   * @param {number} [focus]
   * @returns {boolean} Whether it was accepted.
   */
  #adopt(setup, focus = this.#focus) {
    const accepted = attempt(() => {
      const race = new Race(this.#app.map, JSON.stringify(specsOf(setup)));
      this.#app.remember();
      this.#focus = focus;
      this.#take(setup, race);
    });
    this.#form.show(this.#setup, this.#focus);
    return accepted;
  }

  /**
   * @param {Setup} setup
   * @param {Race} race Of those settings.
   */
  #take(setup, race) {
    const wasComplete = specsOf(this.#setup).some(isComplete);
    this.#freeRace();
    [this.#setup, this.#race, this.#runs] = [setup, race, race.runs()];
    this.#reopening = undefined;
    this.#replaced = true;
    if (!wasComplete) this.#keepUp();
  }

  #freeRace() {
    for (const handle of [this.#race, ...this.#runs]) handle.free();
  }

  /** On a large map the niche engine needs hundreds of generations, so it plays faster. */
  #keepUp() {
    if (!specsOf(this.#setup).some(isComplete)) return;
    const { shortest = 0 } = this.#runs[0].report();
    const wanted = Math.max(shortest / STEPS_PER_SPEED, this.transport.speed);
    this.transport.setSpeed(SPEEDS.find((speed) => speed >= wanted) ?? Infinity);
  }

  /** @param {number} side */
  #focusOn(side) {
    this.#focus = side;
    this.#form.show(this.#setup, side);
    this.#refresh();
  }

  /** Brings the page up to the run, at once. */
  #refresh() {
    this.#replaced = false;
    this.#showing.runWhole();
  }

  /** The same in parts, each of which fits in a frame on a large map. */
  #parts() {
    const [app, race, runs, focus] = [this.#app, this.#race, this.#runs, this.#focus];
    return [
      () => this.#tell(),
      () => this.#inspector.show(runs[focus], this.transport.busy),
      () => this.#chart.show({ race, runs, reports: runs.map((run) => run.report()), focus }),
      ...runs.flatMap((run, side) => this.#populations[side].readings(run, app.map, this.#heat)),
      () => app.relabel(),
      () => app.redraw(),
    ];
  }

  #tell() {
    const [runs, { generation }, { busy }] = [this.#runs, this.#race, this.transport];
    const reports = runs.map((run) => run.report());
    this.#search.compare(reports[this.#focus].moves);
    this.#app.changed();
    if (this.#app.views.kind.name !== 'evolve') return;
    const cure = () => {
      this.#change(withEngineOn(this.#setup, 0, CURE));
      this.transport.play();
    };
    const digest = runs[0].digest();
    setStatus({ ...statusOf(reports, runs[0].settings(), cure), generation, digest, busy });
  }
}

/**
 * On a phone the panel does not scroll by itself, so the map stays in view.
 * @param {HTMLElement} part
 */
function scrollPanelTo(part) {
  region('panel').scrollTop = part.offsetTop;
}

/**
 * The Evolve view: a run, or two in a race, beside a search.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Point } from '../../map/stage.js'
 * @import { RunSection } from '../../wasm/evopath.js'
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
import { freshSeed } from '../../wasm/evopath.js';
import { HistoryChart } from './chart.js';
import { CURE, isComplete } from './engines.js';
import { Inspector } from './inspector.js';
import { PopulationPicture } from './population.js';
import { SearchPanel } from './search.js';
import { Session } from './session.js';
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
/** On a small map a frame takes on more of a refresh, if what it has done was this quick. */
const QUICK_MS = 1;
/** A frame that has bred for longer than this leaves showing to the next. */
const LONG_SEEK_MS = 2;

/** @type {CreateView<RunSection>} */
export const create = (app, section) => new EvolveView(app, section);

/** @implements {View} */
class EvolveView {
  #app;
  #life = new AbortController();
  #session;
  /** The side that the panel is about. */
  #focus;
  #heat;
  #populations = [new PopulationPicture(), new PopulationPicture()];
  #showing = new StaggeredJob(() => this.#parts(), REFRESH_MS);
  /** How many frames in a row, up to this one, have spent long on breeding. */
  #longSeeks = 0;
  /** @type {number | undefined} How long play has bred for in this frame, if at all. */
  #seekMs;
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
    const { settings = { engine: 'paper', seed: freshSeed() } } = setup;
    this.#session = new Session(app.map, { ...setup, settings });
    this.#focus = shown.rival && setup.rival ? 1 : 0;
    this.#heat = Boolean(shown.heat);
    this.transport = new Transport(
      {
        position: () => this.#session.race.generation,
        end: () => this.#session.end,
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
    this.#form.show(this.#session.setup, this.#focus);
    if (shown.chosen !== undefined) this.#inspector.chooseOnArrival(generation, shown.chosen);
    this.#reopen(generation, end);
  }

  /** @returns {RunSection} */
  section() {
    const generation = this.transport.destination;
    const end = this.#session.end;
    const shown = {
      rival: this.#focus === 1,
      by_moves: this.#chart.byMoves,
      heat: this.#heat,
      chosen: this.#inspector.chosenIndex,
      expanded: this.#search.expanded,
    };
    const search = this.#search.section;
    return {
      ...this.#session.setup,
      generation,
      end: end > generation ? end : undefined,
      search,
      shown,
    };
  }

  shown() {
    this.#refresh();
  }

  mapChanged() {
    this.#search.restart();
    this.#take(new Session(this.#app.map, this.#session.setup));
    this.transport.restarted();
  }

  legend() {
    const populations = this.#session.runs.flatMap((_, side) => this.#populations[side].legend());
    const keys = [...populations, ...this.#search.legend(), ...this.#inspector.legend()];
    return [...new Map(keys.map((key) => [key.label, key])).values()];
  }

  panes() {
    return this.#session.setup.rival ? this.#session.specs.map(sideName) : [];
  }

  routes() {
    return this.#populations[this.#focus].routes();
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    this.#longSeeks = (this.#seekMs ?? 0) > LONG_SEEK_MS ? this.#longSeeks + 1 : 0;
    this.#seekMs = undefined;
    if (this.#longSeeks !== 1) this.#showing.advance(this.#app.mapIsSmall ? QUICK_MS : 0);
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
    this.#session.free();
    this.#search.free();
    this.#chart.destroy();
  }

  get #slow() {
    return this.transport.playing && this.transport.speed <= SLOW_SPEED;
  }

  #animated() {
    return this.#slow && !prefersStillness();
  }

  /**
   * Goes to a generation of a timeline that had reached `end`.
   * @param {number} generation
   * @param {number} end
   */
  #reopen(generation, end) {
    this.#session.reopen(generation, end);
    this.transport.goTo(generation);
  }

  /**
   * @param {number} target
   * @param {number} budgetMs
   * @param {boolean} playing
   */
  #seek(target, budgetMs, playing) {
    const began = performance.now();
    const outcome = this.#session.seek(target, budgetMs, playing);
    if (playing) this.#seekMs = performance.now() - began;
    return outcome;
  }

  #moved() {
    const passed = this.transport.busy ? undefined : this.#session.stopReopening();
    if (passed !== undefined) {
      this.transport.goTo(passed);
    } else if (this.#replaced) {
      this.#refresh();
    } else if (this.transport.busy && !this.#slow) {
      this.#showing.request();
    } else if (this.#seekMs !== undefined && !this.transport.busy && !this.#app.mapIsSmall) {
      // Play has stopped by itself, and only the status line cannot wait.
      this.#showing.restart();
      this.#showing.advance(0);
      [this.#longSeeks, this.#seekMs] = [0, Infinity];
    } else this.#refresh();
  }

  /**
   * Starts again with other settings. Those that are refused leave the run as it was.
   * @param {Setup} setup
   */
  #change(setup) {
    const [before, after] = [this.#session.setup, setup].map((each) => specsOf(each)[this.#focus]);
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
    const [{ destination, playing }, end] = [this.transport, this.#session.end];
    if (!this.#adopt(withRace(this.#session.setup, racing), racing ? 1 : 0)) return;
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
      const session = new Session(this.#app.map, setup);
      this.#app.remember();
      this.#focus = focus;
      this.#take(session);
    });
    this.#form.show(this.#session.setup, this.#focus);
    return accepted;
  }

  /** @param {Session} session */
  #take(session) {
    const wasComplete = this.#session.specs.some(isComplete);
    this.#session.free();
    [this.#session, this.#replaced] = [session, true];
    if (!wasComplete) this.#keepUp();
  }

  /** On a large map the niche engine needs hundreds of generations, so it plays faster. */
  #keepUp() {
    if (!this.#session.specs.some(isComplete)) return;
    const { shortest = 0 } = this.#session.runs[0].report();
    const wanted = Math.max(shortest / STEPS_PER_SPEED, this.transport.speed);
    this.transport.setSpeed(SPEEDS.find((speed) => speed >= wanted) ?? Infinity);
  }

  /** @param {number} side */
  #focusOn(side) {
    this.#focus = side;
    this.#form.show(this.#session.setup, side);
    this.#refresh();
  }

  /** Brings the page up to the run, at once. */
  #refresh() {
    this.#replaced = false;
    this.#showing.runWhole();
  }

  /** The same in parts, each of which fits in a frame on a large map. */
  #parts() {
    const [app, { race, runs }, focus] = [this.#app, this.#session, this.#focus];
    return [
      () => this.#tell(),
      ...this.#inspector.readings(runs[focus], this.transport.busy),
      () => this.#chart.show({ race, runs, reports: runs.map((run) => run.report()), focus }),
      ...runs.flatMap((run, side) => this.#populations[side].readings(run, app.map, this.#heat)),
      () => {
        app.relabel();
        app.redraw();
      },
    ];
  }

  #tell() {
    const { runs, race } = this.#session;
    const [{ generation }, { busy }] = [race, this.transport];
    const reports = runs.map((run) => run.report());
    this.#search.compare(reports[this.#focus].moves);
    this.#app.changed();
    if (this.#app.views.kind.name !== 'evolve') return;
    const cure = () => {
      this.#change(withEngineOn(this.#session.setup, 0, CURE));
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

/**
 * The Evolve view: a run, or two in a race, beside a search.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Point } from '../../map/stage.js'
 * @import { RunSection, RunSpec } from '../../wasm/evopath.js'
 * @import { View, ViewKind } from '../index.js'
 */

import './evolve.css';
import { t } from '../../i18n.js';
import { h, prefersStillness, region } from '../../ui/dom.js';
import { attempt } from '../../ui/notices.js';
import { Pacer } from '../../ui/pacer.js';
import { onSchemeChange } from '../../ui/palette.js';
import { setStatus } from '../../ui/status.js';
import { Transport } from '../../ui/transport.js';
import { freshSeed } from '../../wasm/evopath.js';
import { HistoryChart } from './chart.js';
import { Crowd } from './crowd.js';
import { Inspector } from './inspector.js';
import { Lanes } from './lanes.js';
import { SearchPanel } from './search.js';
import { SettingsForm } from './settings.js';
import { isNiche, laneName, statusOf } from './words.js';

const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 240, Infinity];
/** Up to this speed, the individuals of a generation are seen to walk. */
const SLOW_SPEED = 4;
/** The part of a generation's time that the walk takes. They stand still for the rest. */
const WALKING_SHARE = 0.8;
/** The niche engine takes about a generation for five steps of the route: this makes it 10 s. */
const STEPS_PER_SPEED = 50;
/** In fast play, the least time between two pictures, and between two wordings. */
const [PICTURE_MS, WORDS_MS] = [45, 120];

/** @type {ViewKind<RunSection>} */
export const evolve = {
  name: 'evolve',
  key: 'run',
  create: (app, section) => new EvolveView(app, section),
  rewind: (section) => ({ ...section, generation: 0 }),
};

/** @implements {View} */
class EvolveView {
  #app;
  #life = new AbortController();
  /** What the user set for each lane. The rest follows the engine's preset. */
  #specs;
  #lanes;
  /** The lane that the panel is about. */
  #focus = 0;
  #crowds = [new Crowd(), new Crowd()];
  #pictures = new Pacer(PICTURE_MS);
  /** Whether a picture has been read from the run, for the next frame to draw. */
  #undrawn = false;
  #words = new Pacer(WORDS_MS);
  #form;
  #inspector;
  #search;
  #chart;

  /**
   * @param {App} app
   * @param {RunSection} [section]
   */
  constructor(app, section) {
    this.#app = app;
    const { settings = { engine: 'paper', seed: freshSeed() }, rival } = section ?? {};
    this.#specs = rival ? [settings, rival] : [settings];
    this.#lanes = new Lanes(app.map, this.#specs);
    this.transport = new Transport(
      {
        position: () => this.#lanes.generation,
        end: () => this.#lanes.furthest,
        seek: (target, budgetMs, playing) => this.#lanes.seek(target, budgetMs, playing),
        hasNews: () => this.#undrawn || this.#words.due || this.#pictures.due,
        changed: () => this.#refresh(),
      },
      { unit: t('transport.generation'), speeds: SPEEDS, speed: 2 },
    );
    this.#form = new SettingsForm({
      onChange: (specs, focus) => this.#restart(specs, focus),
      onFocus: (lane) => this.#focusOn(lane),
      onStyle: (style) => {
        for (const crowd of this.#crowds) crowd.style = style;
        this.#refresh();
      },
    });
    this.#inspector = new Inspector(app, this.transport);
    this.#search = new SearchPanel(app, section?.search);
    this.#chart = new HistoryChart((generation) => this.transport.goTo(generation));
    this.panel = h('div', {}, this.#form.element, this.#inspector.element, this.#search.element);
    this.dock = h('div', {}, this.transport.element, this.#chart.element);
    onSchemeChange(() => this.#refresh(), this.#life.signal);
    this.#keepUp();
    this.#focusOn(0);
    this.transport.goTo(section?.generation ?? 0);
  }

  /** @returns {RunSection} */
  section() {
    const [settings, rival] = this.#specs;
    return {
      settings,
      rival,
      generation: this.transport.destination,
      search: this.#search.section,
    };
  }

  shown() {
    this.#refresh();
  }

  mapChanged() {
    this.#search.restart();
    this.#restart(this.#specs, this.#focus);
  }

  legend() {
    const crowds = this.#lanes.runs.flatMap((_, lane) => this.#crowds[lane].legend());
    const keys = [...crowds, ...this.#search.legend(), ...this.#inspector.legend()];
    return [...new Map(keys.map((key) => [key.label, key])).values()];
  }

  panes() {
    return this.#specs.length > 1 ? this.#specs.map(laneName) : [];
  }

  routes() {
    return this.#crowds[this.#focus].routes();
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    if (this.#animated()) this.#app.redraw();
    this.#inspector.frame(elapsedMs);
    this.#search.frame(elapsedMs);
  }

  /** @param {Pen} pen */
  draw(pen) {
    const crowd = this.#crowds[pen.pane];
    this.#search.drawCells(pen);
    crowd.drawTracks(pen);
    // Two wandering walks on top of each other cannot be told apart.
    if (pen.pane !== this.#focus || !this.#inspector.hasChosen) crowd.drawBest(pen);
    this.#search.drawRoute(pen);
    crowd.drawWalkers(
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
    this.#lanes.free();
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
   * Settings that are refused leave the run as it was.
   * @param {RunSpec[]} specs
   * @param {number} focus
   */
  #restart(specs, focus) {
    const wasNiche = this.#specs.some(isNiche);
    const restarted = attempt(() => {
      const lanes = new Lanes(this.#app.map, specs);
      this.#lanes.free();
      [this.#lanes, this.#specs] = [lanes, specs];
    });
    if (!wasNiche) this.#keepUp();
    this.#focusOn(restarted ? focus : this.#focus);
    if (restarted) this.transport.restarted();
  }

  /** On a large map the niche engine needs hundreds of generations, so it plays faster. */
  #keepUp() {
    if (!this.#specs.some(isNiche)) return;
    const { shortest = 0 } = this.#lanes.runs[0].report();
    const wanted = Math.max(shortest / STEPS_PER_SPEED, this.transport.speed);
    this.transport.setSpeed(SPEEDS.find((speed) => speed >= wanted) ?? Infinity);
  }

  /** @param {number} lane */
  #focusOn(lane) {
    this.#focus = lane;
    this.#form.show(this.#specs, lane, this.#lanes.runs[lane].settings());
    this.#refresh(true);
  }

  /** Brings the page up to the run. In fast play it does one part of that in a frame. */
  #refresh(whole = this.#slow || !this.transport.busy) {
    const read = () => {
      for (const [lane, run] of this.#lanes.runs.entries()) {
        this.#crowds[lane].read(run, this.#app.map);
      }
      this.#undrawn = true;
    };
    const draw = () => {
      this.#undrawn = false;
      this.#app.relabel();
      this.#app.redraw();
    };
    const tell = () => this.#tell();
    if (whole) {
      this.#words.run(tell);
      this.#pictures.run(read);
      draw();
    } else if (this.#undrawn) draw();
    else if (this.#words.due) this.#words.run(tell);
    else if (this.#pictures.due) this.#pictures.run(read);
  }

  #tell() {
    const { runs, generation } = this.#lanes;
    const reports = runs.map((run) => run.report());
    const { busy } = this.transport;
    this.#chart.show(runs, this.#focus, generation);
    this.#inspector.show(runs[this.#focus], busy);
    this.#search.compare(reports[this.#focus].moves);
    this.#app.changed();
    if (this.#app.deck.kind !== evolve) return;
    const tryNiche = () => {
      this.#restart([{ engine: 'niche', seed: this.#specs[0].seed }], 0);
      this.transport.play();
    };
    const digest = runs[0].digest();
    setStatus({ ...statusOf(reports, runs[0].settings(), tryNiche), generation, digest, busy });
  }
}

/**
 * On a phone the panel does not scroll by itself, so the map stays in view.
 * @param {HTMLElement} part
 */
function scrollPanelTo(part) {
  region('panel').scrollTop = part.offsetTop;
}

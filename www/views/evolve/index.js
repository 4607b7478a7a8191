/**
 * The Evolve view: a run, or two in a race, beside a search.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Point } from '../../map/stage.js'
 * @import { RunPanel, RunSection } from '../../wasm/evopath.js'
 * @import { CreateView, View } from '../index.js'
 */

import './evolve.css';
import './genes.css';
import './breed/breed.css';
import { t } from '../../i18n.js';
import { h, prefersStillness } from '../../ui/dom.js';
import { onSchemeChange } from '../../ui/palette.js';
import { panels } from '../../ui/panels.js';
import { setStatus } from '../../ui/status.js';
import { BreedPanel } from './breed/index.js';
import { HistoryChart } from './chart.js';
import { curesFor } from './cures.js';
import { isComplete } from './engines.js';
import { GenesPanel } from './genes-panel.js';
import { layerButtons } from './layers.js';
import { isSlow, Pacer } from './pacer.js';
import { PopulationPicture } from './picture/population.js';
import { SearchPanel } from './search.js';
import { Session } from './session.js';
import { SettingsForm } from './settings.js';
import { specsOf } from './setup.js';
import { statusOf } from './status.js';
import { captionOf, nextStory } from './story.js';
import { runInWords, sideName } from './words.js';

/** The part of a generation's time that the walk takes. They stand still for the rest. */
const WALKING_SHARE = 0.7;

/** @type {CreateView<RunSection>} */
export const create = (app, section) => new EvolveView(app, section);

/** @implements {View} */
class EvolveView {
  #app;
  #life = new AbortController();
  #pacer;
  #session;
  /** The side that the panels are about. */
  #focus;
  #story;
  #layers;
  #populations;
  #panels;
  #form;
  #breed;
  #genes;
  #search;
  #chart;

  /**
   * @param {App} app
   * @param {RunSection} [section]
   */
  constructor(app, section = {}) {
    const { generation = 0, end = 0, shown = {}, search, story } = section;
    const refresh = () => this.#pacer.refresh();
    this.#app = app;
    this.#story = story;
    this.#pacer = new Pacer(app, () => this.#parts());
    const session = new Session(app, section, this.#pacer);
    this.#session = session;
    this.transport = session.transport;
    this.#focus = shown.rival && section.rival ? 1 : 0;
    this.#layers = layerButtons(shown, refresh);
    this.#populations = [0, 1].map(() => new PopulationPicture(this.#layers.layers));
    this.#form = new SettingsForm(app, {
      onChange: (setup) => session.change(setup, this.#focus),
      onRace: (racing) => {
        this.#focus = Number(racing);
        session.setRacing(racing);
      },
      onFocus: (side) => this.#focusOn(side),
    });
    this.#breed = new BreedPanel(app, this.transport, generation, shown, refresh);
    this.#genes = new GenesPanel(app, this.transport, generation, shown.chosen);
    this.#search = new SearchPanel(app, session.map, search, shown.expanded);
    this.#chart = new HistoryChart(app, this.transport, Boolean(shown.by_moves));
    const parts = {
      setup: this.#form,
      breed: this.#breed,
      pool: this.#genes,
      search: this.#search,
    };
    this.#panels = panels(
      Object.entries(parts).map(([name, { element }]) => ({
        name,
        label: t(`evolve.panel.${name}`),
        element,
      })),
      {
        shown: shown.panel ?? (shown.chosen === undefined ? undefined : 'pool'),
        onShow: (name) => (name === 'breed' ? this.transport.stopPlaying() : refresh()),
      },
    );
    this.#panels.element.children[0].after(this.#form.sides);
    this.panel = h('div', { class: 'panels' }, this.#panels.element, this.#layers.element);
    this.dock = h('div', {}, this.transport.element, this.#breed.projection, this.#chart.element);
    onSchemeChange(refresh, this.#life.signal);
    app.addEventListener('present', () => this.#breed.arrange(), { signal: this.#life.signal });
    session.onConditions = () => this.#showConditions();
    session.reopen(generation, end);
  }

  /** @returns {RunSection} */
  section() {
    const { setup, changes, end } = this.#session;
    const generation = this.transport.destination;
    const panel = /** @type {RunPanel} */ (this.#panels.shown);
    const shown = {
      rival: this.#focus === 1,
      by_moves: this.#chart.byMoves,
      chosen: this.#genes.inspector.chosenIndex,
      expanded: this.#search.expanded,
      panel,
      ...(panel === 'breed' && this.#breed.shown),
      ...this.#layers.layers,
    };
    const { section: search } = this.#search;
    const story = this.#story;
    return {
      ...setup,
      generation,
      end: end > generation ? end : undefined,
      search,
      shown,
      story,
      changes,
    };
  }

  shown() {
    this.#session.lendStage();
    this.#pacer.refresh();
  }

  hidden() {
    this.#session.returnStage();
  }

  beforeEdit() {
    this.#session.beforeEdit();
  }

  /** @param {boolean} finished */
  mapChanged(finished) {
    this.#session.mapChanged(finished);
  }

  caption() {
    const settings = this.#session.runs.map((run) => run.settings());
    return this.#breed.caption() ?? captionOf(settings, this.#story);
  }

  legend() {
    const keys = this.#session.runs.flatMap((_, side) => {
      const population = this.#populations[side];
      const isBred = side === this.#focus && this.#breed.scene;
      const isWalking = isBred ? this.#breed.scene?.operator === 'replace' : this.#isAnimated;
      return [
        ...(!isBred || this.#breed.showsCrowd ? population.crowd.legend(isWalking) : []),
        ...population.groundLegend(),
        ...(isBred ? this.#breed.legend() : this.#search.legend()),
        ...(this.#showsBest(side) ? [population.bestKey()] : []),
      ];
    });
    if (!this.#breed.scene) keys.push(...this.#genes.legend());
    return [...new Map(keys.map((key) => [key.label, key])).values()];
  }

  panes() {
    return this.#session.setup.rival ? specsOf(this.#session.setup).map(sideName) : [];
  }

  describe() {
    return runInWords(this.#session);
  }

  routes() {
    return this.#populations[this.#focus].routes();
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    this.#pacer.frame();
    if (this.#isAnimated) this.#app.redraw();
    for (const part of [this.#breed, this.#genes.inspector]) part.frame(elapsedMs);
    this.#search.frame();
  }

  /** @param {Pen} pen */
  draw(pen) {
    const population = this.#populations[pen.pane];
    population.drawGround(pen);
    if (pen.pane === this.#focus && this.#breed.scene)
      return this.#breed.draw(pen, population.crowd);
    this.#search.drawCells(pen);
    this.#search.drawRoute(pen);
    if (this.#showsBest(pen.pane)) population.drawBest(pen);
    const walked = Math.min(this.transport.phase / WALKING_SHARE, 1);
    population.crowd.draw(pen, this.#isAnimated ? walked : undefined);
  }

  /** @param {Pen} pen */
  drawOver(pen) {
    this.#populations[pen.pane].landscape?.drawOver(pen);
    if (pen.pane === this.#focus && !this.#breed.scene) this.#genes.draw(pen);
  }

  /** @param {Point | undefined} point */
  hover(point) {
    const cell = point && { x: Math.floor(point.x), y: Math.floor(point.y) };
    const cellIn = (/** @type {number} */ side) => (point?.pane === side ? cell : undefined);
    this.#session.runs.forEach((run, side) => {
      if (this.#populations[side].landscape?.pointAt(run, cellIn(side))) this.#app.redraw();
    });
    if (this.#panels.shown === 'pool') this.#genes.pointAt(cellIn(this.#focus));
  }

  /** @param {Point} point */
  tap({ x, y, pane }) {
    if (!this.#app.stage.ground.at(Math.floor(x), Math.floor(y))) return;
    this.transport.pause();
    this.#panels.show('pool');
    this.#focusOn(pane);
    this.#genes.pickAt(x, y);
  }

  destroy() {
    this.#life.abort();
    this.#session.free();
    for (const part of [this.#search, this.#chart, this.#genes]) part.destroy();
  }

  get #isAnimated() {
    return isSlow(this.transport) && !prefersStillness();
  }

  /**
   * Two wandering walks on top of each other cannot be told apart.
   * @param {number} side
   */
  #showsBest(side) {
    return side !== this.#focus || !(this.#breed.scene || this.#genes.inspector.hasChosen);
  }

  /** @param {number} side */
  #focusOn(side) {
    this.#focus = side;
    this.#showConditions();
    this.#pacer.refresh();
  }

  #showConditions() {
    const { shownSetup, map } = this.#session;
    this.#form.show(shownSetup, this.#focus, this.#story);
    this.#layers.offer(!specsOf(shownSetup).every(isComplete));
    this.#search.showOn(map);
  }

  /** Brings the page up to the run, in parts that each fit in a frame on a large map. */
  #parts() {
    const [app, session, focus] = [this.#app, this.#session, this.#focus];
    const { runs } = session;
    const [panel, hurried] = [this.#panels.shown, this.transport.busy && !app.mapIsSmall];
    return [
      () => this.#tell(),
      ...this.#genes.readings(runs[focus], panel === 'pool'),
      () => this.#breed.read(runs[focus], panel === 'breed'),
      () => this.#chart.show(session, focus),
      ...runs.flatMap((run, side) => this.#populations[side].readings(run, session.map, hurried)),
      () => {
        this.#chart.element.classList.toggle('not-presenting', panel === 'breed');
        app.relabel();
        app.redraw();
      },
    ];
  }

  #tell() {
    const [app, session] = [this.#app, this.#session];
    const [{ runs, race }, { busy }] = [session, this.transport];
    const reports = runs.map((run) => run.report());
    this.#search.compare(reports[this.#focus].moves);
    app.changed();
    if (app.views.kind.name !== 'evolve') return;
    const status = statusOf(reports, runs[0].settings(), curesFor(app, session));
    if (status.tone === 'good') status.action = nextStory(app, this.#story);
    setStatus({ ...status, generation: race.generation, digest: runs[0].digest(), busy });
  }
}

/**
 * The view's state: the core's race, kept in step with the page's map. A race of one is a plain run.
 *
 * The page's map and `setup` are those after the last change, since that is what a link holds.
 * While Back shows a generation before some edit, the stage is lent the map as it was then.
 *
 * @import { App } from '../../app/app.js'
 * @import { Change, GridMap, RunSection } from '../../wasm/evopath.js'
 * @import { Pacer } from './pacer.js'
 * @import { Setup } from './setup.js'
 */

import { withHandle } from '../../core.js';
import { t } from '../../i18n.js';
import { attempt, showError, showNote } from '../../ui/notices.js';
import { Transport } from '../../ui/transport.js';
import { freshSeed, Race } from '../../wasm/evopath.js';
import { inForce } from '../settings.js';
import { isComplete } from './engines.js';
import { setupAt, specsOf, withRace } from './setup.js';
import { knockOnEffects, whyRestarted } from './words.js';

const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 240, Infinity];
/** The niche engine takes about a generation for five steps of the route: this makes it 10 s. */
const STEPS_PER_SPEED = 50;

export class Session {
  /** Called when the settings or the map on show have become others. */
  onConditions = () => {};
  /**
   * Where a reopened run is to stand, while its later generations are bred again.
   * @type {{ generation: number, end: number } | undefined}
   */
  #reopening;
  /** How many edits of the map came after this generation when `map` was taken. */
  #laterEdits = 0;
  /** How many changes came after this generation when the page was last told. */
  #laterChanges = -1;
  /** What to say when the stroke that is being drawn has ended. */
  #news = '';
  #app;
  #pacer;

  /**
   * @param {App} app
   * @param {RunSection} section
   * @param {Pacer} pacer
   */
  constructor(app, { settings, rival, former, former_rival, changes }, pacer) {
    this.#app = app;
    this.#pacer = pacer;
    settings ??= { engine: 'paper', seed: freshSeed() };
    /** @type {Setup} */
    this.setup = { settings, rival, former, former_rival };
    this.race = open(app.map, this.setup, changes, showError);
    this.runs = this.race.runs();
    this.changes = this.race.changes();
    /** The map at this generation. The page's own is freed at times that a view is not told of. */
    this.map = this.runs[0].map();
    this.#laterEdits = this.changes.filter(({ map }) => map).length;
    this.transport = new Transport(
      {
        position: () => this.race.generation,
        end: () => this.end,
        marks: () => this.changes.map(({ generation }) => generation),
        seek: (target, budgetMs, playing) =>
          pacer.timed(playing, () => this.#seek(target, budgetMs, playing)),
        reset: () => this.#reset(),
        hasNews: () => pacer.due,
        changed: () => this.#moved(),
      },
      { unit: t('transport.generation'), speeds: SPEEDS, speed: 2 },
    );
    this.#keepUp();
  }

  /** The end of the timeline. */
  get end() {
    return Math.max(this.race.end, this.#reopening?.end ?? 0);
  }

  /** The settings at this generation. */
  get shownSetup() {
    return setupAt(this.race.generation, this.setup, this.changes);
  }

  /** The settings in force at generation 0. */
  get firstSpecs() {
    return specsOf(setupAt(0, this.setup, this.changes)).map(inForce);
  }

  /**
   * Goes to a generation of a timeline that had reached `end`.
   * @param {number} generation
   * @param {number} end
   */
  reopen(generation, end) {
    this.#reopening = { generation, end };
    this.transport.goTo(generation);
  }

  /**
   * Carries on with other settings, or else starts again with them. Those that are refused leave
   * the run as it was.
   * @param {Setup} setup
   * @param {number} side Whose settings differ.
   */
  change(setup, side) {
    const [before, after] = [this.shownSetup, setup].map((each) => specsOf(each)[side]);
    if (!attempt(() => inForce(after))) return this.onConditions();
    this.#app.remember();
    this.beforeEdit();
    const restarted = this.#carryOn(setup, () => whyRestarted(before, after));
    this.#tell(restarted, knockOnEffects(before, after));
  }

  /**
   * A rival joins the run where it stands, and leaves it there.
   * @param {boolean} racing
   */
  setRacing(racing) {
    const [{ destination, playing }, { end }] = [this.transport, this];
    const setup = withRace(this.setup, racing);
    this.#app.remember();
    this.#take(setup, this.changes, () => showNote(t('evolve.rival-without-changes')));
    this.reopen(destination, end);
    if (playing) this.transport.play();
  }

  /** An edit must start from the walls that the user sees, so later edits are given up. */
  beforeEdit() {
    if (this.#laterEdits <= 0) return;
    this.#app.remember();
    withHandle(this.runs[0].map(), (map) => {
      this.#carryOn(this.shownSetup, () => '', map);
      this.#app.edit((editor) => editor.replace(map));
    });
  }

  /** @param {boolean} finished */
  mapChanged(finished) {
    this.#laterEdits = -1;
    const hasArchive = specsOf(this.setup).some(isComplete);
    const why = () => t(hasArchive ? 'evolve.restarted-archive' : 'evolve.restarted-map');
    this.#news = this.#carryOn(this.shownSetup, why) || this.#news;
    if (finished) this.#tell();
  }

  /** Has the stage show the map of this generation. */
  lendStage() {
    if (this.#laterEdits > 0) this.#app.stage.show(this.map);
  }

  /** Puts the page's own map back on the stage. */
  returnStage() {
    if (this.#laterEdits > 0) this.#app.stage.show(this.#app.map);
  }

  free() {
    this.returnStage();
    for (const handle of [this.map, this.race, ...this.runs]) handle.free();
  }

  /**
   * @param {Setup} setup
   * @param {() => string} why Words the reason for starting again.
   * @returns {string} That reason, if it lost any generation by starting again.
   */
  #carryOn(setup, why, map = this.#app.map) {
    const { generation } = this.race;
    if (this.changes.some((change) => change.generation > generation))
      this.#news = t('evolve.dropped-later');
    this.#reopening = undefined;
    if (!this.race.change(map, JSON.stringify(specsOf(setup)))) {
      this.#take(setup, [], showError, map);
      this.transport.restarted();
      return generation ? why() : '';
    }
    [this.setup, this.changes, this.#laterChanges] = [setup, this.race.changes(), -1];
    this.#pacer.invalidate();
    this.transport.stayHere();
    return '';
  }

  /** @param {string[]} sentences */
  #tell(...sentences) {
    const text = [this.#news, ...sentences].filter(Boolean).join(' ');
    this.#news = '';
    if (text) showNote(text);
  }

  /** A run that was changed as it went begins again as it now is. */
  #reset() {
    if (!this.changes.length) return this.transport.goTo(0);
    this.#app.remember();
    this.#take(this.setup, [], showError);
    this.transport.goTo(0);
    showNote(t('evolve.reset-changes'));
  }

  /**
   * @param {Setup} setup
   * @param {Change[]} changes
   * @param {(error: unknown) => void} onMisfit
   */
  #take(setup, changes, onMisfit, map = this.#app.map) {
    const wasComplete = specsOf(this.setup).some(isComplete);
    const race = open(map, setup, changes, onMisfit);
    for (const handle of [this.race, ...this.runs]) handle.free();
    [this.race, this.runs, this.changes] = [race, race.runs(), race.changes()];
    [this.setup, this.#laterChanges, this.#reopening] = [setup, -1, undefined];
    this.#pacer.invalidate();
    if (!wasComplete) this.#keepUp();
  }

  /** On a large map the niche engine needs hundreds of generations, so it plays faster. */
  #keepUp() {
    if (!specsOf(this.setup).some(isComplete)) return;
    const { shortest = 0 } = this.runs[0].report();
    const wanted = Math.max(shortest / STEPS_PER_SPEED, this.transport.speed);
    this.transport.setSpeed(SPEEDS.find((speed) => speed >= wanted) ?? Infinity);
  }

  /**
   * @param {number} target
   * @param {number} budgetMs
   * @param {boolean} playing Play stops at each run's arrival.
   */
  #seek(target, budgetMs, playing) {
    const { end = 0 } = this.#reopening ?? {};
    if (end > target && this.race.seek(end, budgetMs, false) === 'working') return 'working';
    this.#reopening = undefined;
    return this.race.seek(target, budgetMs, playing);
  }

  #moved() {
    const { transport } = this;
    // The later generations were being bred again, and that has been given up.
    const { generation = Infinity } = (!transport.busy && this.#reopening) || {};
    if (!transport.busy) this.#reopening = undefined;
    if (this.race.generation > generation) return transport.goTo(generation);
    this.#followChanges();
    this.#pacer.moved(transport);
  }

  #followChanges() {
    const now = this.runs[0].generation;
    const later = this.changes.filter(({ generation }) => generation > now);
    if (later.length === this.#laterChanges) return;
    this.#laterChanges = later.length;
    const edits = later.filter(({ map }) => map).length;
    if (edits !== this.#laterEdits) {
      const isInFront = this.#app.views.kind.name === 'evolve';
      if (isInFront) this.returnStage();
      this.map.free();
      [this.map, this.#laterEdits] = [this.runs[0].map(), edits];
      if (isInFront) this.lendStage();
      this.#pacer.invalidate();
    }
    this.onConditions();
  }
}

/**
 * A race that cannot go through its changes is opened without them.
 * @param {GridMap} map
 * @param {Setup} setup
 * @param {Change[] | undefined} changes
 * @param {(error: unknown) => void} onMisfit
 */
function open(map, setup, changes, onMisfit) {
  const specs = JSON.stringify(specsOf(setup));
  try {
    return new Race(map, specs, JSON.stringify(changes ?? []));
  } catch (error) {
    onMisfit(error);
    return new Race(map, specs);
  }
}

/**
 * The view's state: one run of the arena, kept in step with the page's map.
 *
 * The page's map is always the run's map after its last edit, since that is what a link holds.
 * While Back shows a tick before some edit, the stage is lent the map as it was then.
 *
 * @import { App } from '../../app/app.js'
 * @import { ArenaEvent, ArenaSpec } from '../../wasm/evopath.js'
 */

import { withHandle } from '../../core.js';
import { t } from '../../i18n.js';
import { attempt, showError } from '../../ui/notices.js';
import { Transport } from '../../ui/transport.js';
import { Arena, freshSeed } from '../../wasm/evopath.js';

const TICKS_PER_SECOND = 60;
const PACES = [0.1, 0.25, 0.5, 1, 2, 4, Infinity];
/** The routes of earlier rounds that stay on show. */
const GHOSTS = 12;

export class Session {
  /** Called when anything on show may have changed. */
  onChange = () => {};
  /**
   * The NPC whose settings and rule are on show.
   * @type {number | undefined}
   */
  chosen = 0;
  /** @type {{ id: number, cells: Uint16Array }[]} */
  ghosts = [];
  /** How many of the run's edits are missing from the map on the stage. */
  #hiddenEdits = 0;
  #app;

  /**
   * @param {App} app
   * @param {ArenaSpec} spec
   */
  constructor(app, spec) {
    this.#app = app;
    this.seed = spec.seed ?? 0;
    this.scene = spec.scene;
    this.arena = open(app, spec);
    this.transport = new Transport(
      {
        position: () => this.arena.tick,
        end: () => this.arena.end,
        seek: (tick, budgetMs, playing) => this.#seek(tick, budgetMs, playing),
        reset: () => this.restart(this.seed, false),
        changed: () => this.#changed(),
      },
      {
        unit: t('setting.tick'),
        speeds: PACES.map((pace) => pace * TICKS_PER_SECOND),
        speed: TICKS_PER_SECOND,
        speedLabel: (speed) => `${speed / TICKS_PER_SECOND}×`,
      },
    );
    /** The core's account of the tick on show. */
    this.status = this.arena.status();
  }

  /** Whether a person, and not the autopilot, has the player. */
  get manual() {
    return this.status.control !== 'autopilot';
  }

  /** How far through the last tick to draw, so that motion is smooth at any frame rate. */
  get share() {
    const { playing, speed, phase } = this.transport;
    return playing && speed !== Infinity ? phase : 1;
  }

  /** @returns {ArenaSpec} */
  spec() {
    return { ...JSON.parse(this.arena.spec()), tick: this.transport.destination };
  }

  /** @param {number | undefined} id */
  choose(id) {
    this.chosen = id;
    this.#changed();
  }

  /**
   * Does something at this tick, which drops whatever came after it.
   * @param {ArenaEvent} event
   */
  act(event) {
    const hadLaterEdits = this.arena.laterEdits > 0;
    const done = attempt(() => this.arena.act(JSON.stringify(event)));
    if (hadLaterEdits && this.arena.laterEdits === 0) this.#giveMapToPage();
    this.transport.stayHere();
    return done;
  }

  /** Before a stroke: the editor must start from the walls that the user sees. */
  beforeEdit() {
    if (this.arena.laterEdits === 0) return;
    this.arena.forgetFuture();
    this.#giveMapToPage();
  }

  mapChanged() {
    this.ghosts = [];
    this.#hiddenEdits = 0;
    let followed = false;
    try {
      followed = this.arena.editMap(this.#app.map);
    } catch (error) {
      showError(error);
    }
    if (followed) this.transport.stayHere();
    else this.#replace(this.arena.restarted(this.seed));
  }

  /**
   * Begins again with the cast as it has been edited, on the page's map.
   * @param {number} seed
   * @param {boolean} playing
   */
  restart(seed = freshSeed(), playing = true) {
    const routes = Array.from(this.arena.leaders(), (id) => ({ id, cells: this.arena.route(id) }));
    const travelled = routes.filter(({ id }) => this.arena.inspect(id)?.state === 'patrol');
    this.ghosts = seed === this.seed ? [] : [...this.ghosts, ...travelled].slice(-GHOSTS);
    this.seed = seed;
    this.#replace(this.arena.restarted(seed));
    if (playing) this.transport.play();
    else this.transport.pause();
  }

  /** Puts the page's own map back on the stage. */
  returnStage() {
    if (this.#hiddenEdits > 0) this.#app.stage.show(this.#app.map);
    this.#hiddenEdits = 0;
  }

  /** @param {string} spec */
  #replace(spec) {
    // The NPCs are numbered afresh, so the chosen one is found again by its place in the list.
    const place = this.arena.leaders().findLastIndex((id) => id <= (this.chosen ?? -1));
    const arena = new Arena(this.#app.map, spec);
    this.arena.free();
    this.arena = arena;
    this.chosen = arena.leaders()[place];
    this.transport.restarted();
  }

  #giveMapToPage() {
    withHandle(this.arena.map(), (map) => this.#app.editor.replace(map));
    this.#app.edited();
  }

  /**
   * @param {number} tick
   * @param {number} budgetMs
   * @param {boolean} playing
   */
  #seek(tick, budgetMs, playing) {
    if (playing && this.status.outcome) {
      this.restart();
      return 'reached';
    }
    if (!this.arena.seek(tick, budgetMs)) return playing && this.#isOver() ? 'stopped' : 'working';
    return this.arena.tick < tick || this.#isOver() ? 'stopped' : 'reached';
  }

  #isOver() {
    return this.arena.status().outcome !== undefined;
  }

  #changed() {
    this.status = this.arena.status();
    const { stage, map } = this.#app;
    const later = this.arena.laterEdits;
    if (later !== this.#hiddenEdits) {
      if (later === 0) stage.show(map);
      else withHandle(this.arena.map(), (earlier) => stage.show(earlier));
      this.#hiddenEdits = later;
    }
    this.onChange();
  }
}

/**
 * A run whose edits do not fit the map is opened without its events, and says so.
 * @param {App} app
 * @param {ArenaSpec} spec
 */
function open(app, spec) {
  try {
    return new Arena(app.map, JSON.stringify(spec));
  } catch (error) {
    showError(error);
    return new Arena(app.map, JSON.stringify({ ...spec, events: [] }));
  }
}

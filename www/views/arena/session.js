/**
 * The view's state: one run of the arena, kept in step with the page's map.
 *
 * The page's map is always the run's map after its last edit, since that is what a link holds.
 * While Back shows a tick before some edit, the stage is lent the map as it was then.
 *
 * Each change to the cast is a step of undo. So is whatever drops a recording, and it says so.
 *
 * @import { App } from '../../app/app.js'
 * @import { ArenaEvent, ArenaSpec, BrainFile, Layer } from '../../wasm/evopath.js'
 */

import { withHandle } from '../../core.js';
import { t } from '../../i18n.js';
import { attempt, showError } from '../../ui/notices.js';
import { Transport } from '../../ui/transport.js';
import { freshSeed, packMap, unpackMap } from '../../wasm/evopath.js';
import { Arena } from '../../wasm/views.js';
import { noteDropped } from './kind.js';

const TICKS_PER_SECOND = 60;
const PACES = [0.1, 0.25, 0.5, 1, 2, 4, Infinity];
/** The routes of earlier rounds that stay on show. */
const EARLIER_ROUTES = 12;

export class Session {
  /** Called when anything on show may have changed. */
  onChange = () => {};
  /** Called when the user has chosen an NPC. */
  onChoose = () => {};
  /** Whether the next tick is waiting for planning that is being spread over frames. */
  stalled = false;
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
    /** The NPC whose settings and rule are on show, while it is in the arena. */
    this.chosen = spec.chosen ?? 0;
    /** The layers that are not drawn. */
    this.hidden = new Set(spec.hidden);
    this.earlierRoutes = spec.earlier_routes ?? [];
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

  /** @returns {BrainFile | undefined} That of the Brains view, if it has been shown. */
  get champion() {
    return Object(this.#app.views.section('brains')).champion;
  }

  /** Whether what comes next is a game that someone has already played. */
  get replaying() {
    return this.status.played && this.arena.tick < this.arena.end;
  }

  /** Whether the player is waiting on the user. */
  get live() {
    return this.manual && !this.replaying && !this.status.outcome;
  }

  /** How far through the last tick to draw, so that motion is smooth at any frame rate. */
  get alpha() {
    const { playing, speed, phase } = this.transport;
    return playing && speed !== Infinity && !this.stalled ? phase : 1;
  }

  /** @returns {ArenaSpec} */
  spec() {
    const tick = this.transport.destination;
    return {
      ...JSON.parse(this.arena.spec()),
      tick,
      end: this.arena.end > tick ? this.arena.end : undefined,
      chosen: this.chosen,
      hidden: [...this.hidden],
      earlier_routes: this.earlierRoutes,
    };
  }

  /** @param {number} id */
  choose(id) {
    this.chosen = id;
    this.onChoose();
    this.#changed();
  }

  /**
   * @param {Layer} layer
   * @param {boolean} shown
   */
  showLayer(layer, shown) {
    this.hidden[shown ? 'delete' : 'add'](layer);
    this.#changed();
  }

  /**
   * Has the player do something at this tick, in place of whatever came after it.
   * @param {ArenaEvent} event
   */
  act(event) {
    if (this.#hasFuture()) this.#dropFuture();
    const done = attempt(() => this.arena.act(JSON.stringify(event)));
    this.#app.made();
    this.transport.stayHere();
    return done;
  }

  /**
   * Changes the cast at this tick, as a step of undo.
   * @param {ArenaEvent} event
   */
  editCast(event) {
    this.#app.remember();
    return this.act(event);
  }

  /** The editor must start from the walls that the user sees. */
  beforeEdit() {
    if (this.arena.laterEdits > 0) this.#dropFuture();
  }

  /** @param {boolean} finished */
  mapChanged(finished) {
    const hadFuture = this.#hasFuture();
    // An unfinished stroke may yet be taken back.
    if (hadFuture && !finished) return;
    this.earlierRoutes = [];
    this.#hiddenEdits = 0;
    let followed = false;
    try {
      followed = this.arena.editMap(packMap(this.#app.map));
    } catch (error) {
      showError(error);
    }
    if (!followed) return this.#startOver(this.seed);
    this.transport.stayHere();
    if (hadFuture && !this.#hasFuture()) noteDropped('future');
  }

  /**
   * Begins again with the cast as it was last edited, on the page's map.
   * @param {number} seed
   * @param {boolean} playing
   */
  restart(seed = freshSeed(), playing = true) {
    if (this.status.played || seed !== this.seed) this.#app.remember();
    const travelled = [...this.arena.firstIds()]
      .filter((id) => this.arena.inspect(id)?.state === 'patrol')
      .map((id) => /** @type {[number, number[]]} */ ([id, [...this.arena.route(id)]]))
      .filter(([, turns]) => turns.length > 0);
    this.earlierRoutes =
      seed === this.seed ? [] : [...this.earlierRoutes, ...travelled].slice(-EARLIER_ROUTES);
    this.#startOver(seed);
    if (playing) this.transport.play();
    else this.transport.pause();
  }

  /** Puts the page's own map back on the stage. */
  returnStage() {
    if (this.#hiddenEdits > 0) this.#app.stage.show(this.#app.map);
    this.#hiddenEdits = 0;
  }

  /** @param {number} seed */
  #startOver(seed) {
    if (this.status.played) noteDropped('recording');
    const spec = this.arena.restarted(seed, this.chosen);
    const arena = new Arena(packMap(this.#app.map), spec);
    this.arena.free();
    [this.arena, this.seed, this.chosen] = [arena, seed, JSON.parse(spec).chosen ?? 0];
    this.transport.restarted();
  }

  /** Whether acting at this tick would lose something that a person did. */
  #hasFuture() {
    return this.replaying || this.status.applied < this.status.events;
  }

  #dropFuture() {
    const hadLaterEdits = this.arena.laterEdits > 0;
    this.#app.remember();
    this.arena.forgetFuture();
    this.transport.stayHere();
    if (hadLaterEdits) {
      withHandle(unpackMap(this.arena.map()), (map) =>
        this.#app.edit((editor) => editor.replace(map)),
      );
    }
    noteDropped('future');
  }

  /**
   * @param {number} tick
   * @param {number} budgetMs
   * @param {boolean} playing
   */
  #seek(tick, budgetMs, playing) {
    if (playing && this.#isOver()) {
      // Play at the end of a game shows it again.
      this.arena.seek(0, budgetMs);
      return 'reached';
    }
    const from = this.arena.tick;
    const isThere = this.arena.seek(tick, budgetMs);
    this.stalled = !isThere && this.arena.tick === from;
    if (!isThere) return playing && this.#isOver() ? 'stopped' : 'working';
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
      else withHandle(unpackMap(this.arena.map()), (earlier) => stage.show(earlier));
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
    return new Arena(packMap(app.map), JSON.stringify(spec));
  } catch (error) {
    showError(error);
    return new Arena(packMap(app.map), JSON.stringify({ ...spec, events: [] }));
  }
}

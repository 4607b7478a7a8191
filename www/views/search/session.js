/**
 * The searches on the map, and the transport that moves them.
 * @import { App } from '../../app/app.js'
 * @import { SearchSettings } from '../../wasm/views.js'
 * @typedef {{ settings: SearchSettings, rival?: SearchSettings, size: number }} Setup
 */

import { t } from '../../i18n.js';
import { prefersStillness } from '../../ui/dom.js';
import { Transport } from '../../ui/transport.js';
import { packMap } from '../../wasm/evopath.js';
import { Searches } from '../../wasm/views.js';

/** In cells a second. */
const SPEEDS = [1, 2, 5, 12, 30, 80, 200, 500, 1500, 5000, 20000, 100000, Infinity];
/** Until the user chooses a speed, it is the slowest at which play takes no longer than this. */
const WATCH_SECONDS = 8;
/** A new search is run this far ahead at once, so that on most maps its end is known. */
const HEAD_START_MS = 30;

export class Session {
  #app;
  /** Whether the last seek got where it was going. */
  #isSettled = true;
  #ownSpeed = SPEEDS[0];

  /**
   * @param {App} app
   * @param {Setup} setup
   * @param {{ hasNews: () => boolean, changed: () => void }} screen
   */
  constructor(app, setup, screen) {
    this.#app = app;
    this.setup = setup;
    this.transport = new Transport(
      {
        position: () => this.searches.step,
        end: () => this.searches.furthest,
        seek: (target, budgetMs, playing) => this.#seek(target, budgetMs, playing),
        ...screen,
      },
      {
        unit: t('search.step'),
        speeds: SPEEDS,
        speed: this.#ownSpeed,
        speedLabel: (speed) => t('search.speed', { speed }),
      },
    );
    this.searches = this.#start(setup);
  }

  /** @param {number} [step] Without one it plays, or for reduced motion goes to the end. */
  open(step) {
    if (step !== undefined || prefersStillness()) return this.transport.goTo(step ?? this.#end);
    this.transport.goTo(0);
    this.transport.play();
  }

  /**
   * Searches afresh. One that was playing plays again, and one that was paused stays at its step,
   * or at its end.
   * @param {Partial<Setup>} change
   */
  change(change) {
    const { playing, destination } = this.transport;
    const step = this.searches.done ? this.#end : destination;
    this.#replace({ ...this.setup, ...change });
    this.transport.goTo(playing ? 0 : step);
    if (playing) this.transport.play();
  }

  /** Goes to the end, so that the route follows whatever is being drawn or dragged. */
  mapChanged() {
    this.#replace(this.setup);
    this.transport.goTo(this.#end);
  }

  /** A pause may have caught one search of a race ahead of the other. */
  settle() {
    if (!this.#isSettled && !this.transport.busy) this.transport.goTo(this.searches.step);
  }

  /** No search has more steps than this. */
  get #end() {
    return this.#app.map.width * this.#app.map.height;
  }

  /** @param {Setup} setup */
  #replace(setup) {
    const searches = this.#start(setup);
    this.searches.free();
    [this.searches, this.setup] = [searches, setup];
  }

  /** @param {Setup} setup */
  #start(setup) {
    const searches = new Searches(packMap(this.#app.map), JSON.stringify(setup));
    const steps = searches.seek(Infinity, HEAD_START_MS) ? searches.furthest : this.#end / 2;
    if (this.transport.speed === this.#ownSpeed) {
      this.#ownSpeed = SPEEDS.find((speed) => speed * WATCH_SECONDS >= steps) ?? Infinity;
      this.transport.setSpeed(this.#ownSpeed);
    }
    return searches;
  }

  /**
   * @param {number} target
   * @param {number} budgetMs
   * @param {boolean} playing At the end, play begins again.
   */
  #seek(target, budgetMs, playing) {
    const { searches } = this;
    const isOver = () => playing && this.#isSettled && searches.done;
    this.#isSettled = searches.seek(isOver() ? 0 : target, budgetMs);
    if (isOver()) return 'stopped';
    return this.#isSettled ? 'reached' : 'working';
  }
}

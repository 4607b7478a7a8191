/**
 * A training, the transport that moves through it, and the workers that keep ahead of that.
 * @import { App } from '../../app/app.js'
 * @import { Settings, TrainsOn } from '../../wasm/views.js'
 * @typedef {{ seed: number, settings: Settings, trains_on: TrainsOn }} Setup
 */

import { t } from '../../i18n.js';
import { showError } from '../../ui/notices.js';
import { Transport } from '../../ui/transport.js';
import { packMap } from '../../wasm/evopath.js';
import { Brains, brainsForm } from '../../wasm/views.js';
import { Crew } from './crew.js';

/** In generations a second. */
const [SPEEDS, USUAL_SPEED] = [[1, 4, 12, 30, Infinity], 12];
/** How many generations the workers keep ahead of play. */
const AHEAD = 4;
/** How many trainings outlive their views, so that undo need not train again. */
const MOST_KEPT = 4;
export const MOST_WORKERS = 16;

/** @type {Brains[]} The latest first. */
const kept = [];
const cores = navigator.hardwareConcurrency || 2;
/** With cores to spare, one is left to draw. */
let workers = Math.min(cores > 2 ? cores - 1 : cores, 8);

/**
 * @param {Uint8Array} map
 * @param {Setup} setup
 */
function runOf(map, setup) {
  const spec = JSON.stringify(setup);
  const place = kept.findIndex((run) => run.isOf(map, spec));
  kept.unshift(place < 0 ? new Brains(map, spec) : kept.splice(place, 1)[0]);
  for (const run of kept.splice(MOST_KEPT)) run.free();
  return kept[0];
}

export class Session {
  /** The generation that the last seek was asked for. */
  target = 0;
  /** @type {Crew | undefined} */
  #crew;
  #isTraining = false;
  /** After a failure no worker is started until the transport is moved. */
  #hasFailed = false;
  /** @type {{ file: string, unseen?: number } | undefined} */
  #exam;
  /** The generation that the workers are to reach. */
  #wanted = 0;
  /** Whether play has been going on since the last seek. */
  #wasPlaying = false;
  #app;
  #screen;

  /**
   * @param {App} app
   * @param {Setup} setup
   * @param {{ changed: () => void, paused: () => void }} screen `paused` is for the user's pause.
   */
  constructor(app, setup, screen) {
    this.#app = app;
    this.#screen = screen;
    const first = this.#start(setup);
    this.run = first.run;
    /** With every default filled in. */
    this.setup = first.setup;
    this.form = first.form;
    /** As it was when the training began. */
    this.map = first.map;
    this.transport = new Transport(
      {
        position: () => this.run.generation,
        end: () => this.run.furthest,
        seek: (target, budgetMs, playing) => this.#seek(target, budgetMs, playing),
        changed: () => this.#changed(),
      },
      { unit: t('transport.generation'), speeds: SPEEDS, speed: USUAL_SPEED },
    );
  }

  /** Whether the map has been edited under a training that is on it. */
  get isStale() {
    if (this.setup.trains_on === 'generated') return false;
    return !this.run.isOf(packMap(this.#app.map), JSON.stringify(this.setup));
  }

  get workers() {
    return workers;
  }

  set workers(count) {
    workers = count;
    this.rest();
  }

  /**
   * Goes to generation 0 of another training. The caller then moves the transport.
   * @param {Partial<Setup>} change
   */
  restart(change) {
    this.rest();
    Object.assign(this, this.#start({ ...this.setup, ...change }));
    this.run.rewind();
  }

  /**
   * The success on unseen maps of the brain in a file, once a worker has found it.
   * @param {string} file
   * @param {() => void} onFound
   */
  unseenOf(file, onFound) {
    if (this.#exam?.file === file) return this.#exam.unseen;
    if (this.#hasFailed) return undefined;
    this.#exam = { file };
    this.#hired()
      .examine(file)
      .then((unseen) => {
        if (this.#exam?.file === file) this.#exam.unseen = unseen;
        onFound();
      });
    return undefined;
  }

  /** Ends the workers. A round that is under way will be done again. */
  rest() {
    this.#crew?.dismiss();
    [this.#crew, this.#isTraining] = [undefined, false];
    if (this.#exam?.unseen === undefined) this.#exam = undefined;
  }

  /**
   * A map with no room for a trip cannot be trained on, so generated ones stand in.
   * @param {Setup} asked
   * @returns {{ run: Brains, setup: Setup, form: ReturnType<typeof brainsForm>, map: Uint8Array }}
   */
  #start(asked) {
    const [form, map] = [brainsForm(JSON.stringify(asked)), packMap(this.#app.map)];
    const setup = { ...asked, settings: form.settings };
    try {
      return { run: runOf(map, setup), setup, form, map };
    } catch (error) {
      if (Object(error).code !== 'no-trips') throw error;
      queueMicrotask(() => showError(t('brains.no-room')));
      return this.#start({ ...asked, trains_on: 'generated' });
    }
  }

  /**
   * Play pauses after each stretch as long as a default training.
   * @param {number} target
   * @param {number} budgetMs
   * @param {boolean} playing
   */
  #seek(target, budgetMs, playing) {
    const [{ run }, [usual, last]] = [this, this.form.generations];
    const stop = Math.min(playing ? (Math.floor(run.generation / usual) + 1) * usual : last, last);
    const goal = Math.min(target, stop);
    [this.target, this.#wanted] = [target, playing ? Math.min(goal + AHEAD, stop) : goal];
    this.#train();
    const isThere = run.seek(goal, budgetMs) && run.known > goal;
    this.#wasPlaying = playing && !(isThere && goal === stop);
    if (!isThere) return 'working';
    return goal === stop ? 'stopped' : 'reached';
  }

  #changed() {
    const { busy, playing } = this.transport;
    if (!busy) this.#wanted = this.run.generation;
    if (this.#wasPlaying && !playing) this.#screen.paused();
    this.#wasPlaying &&= playing;
    this.#screen.changed();
  }

  async #train() {
    if (this.#isTraining) return;
    [this.#isTraining, this.#hasFailed] = [true, false];
    while (this.run.known <= this.#wanted) {
      this.run.submit(await this.#hired().round(this.run));
      // Paused before generation 0 was known, the transport would never say that it has come.
      if (this.run.known === 1) this.#screen.changed();
    }
    this.#isTraining = false;
  }

  #hired() {
    const { trips = 0, population = 1 } = this.setup.settings;
    this.#crew ??= new Crew({
      map: this.map,
      spec: JSON.stringify(this.setup),
      trips,
      size: Math.min(workers, population),
      onFailure: (cause = t('brains.silent')) => {
        this.rest();
        this.#hasFailed = true;
        this.transport.pause();
        showError(t('brains.worker-failed', { cause }));
      },
    });
    return this.#crew;
  }
}

/**
 * Runs an experiment's jobs on Web Workers. It always comes to an end: a worker that throws or falls
 * silent is dropped, and its jobs go to the others.
 *
 * The workers are classic scripts from a Blob and are handed the compiled core, since a page opened
 * from a file may neither start a module worker nor fetch.
 */

import JobWorker from './worker.js?worker&inline';

/** @import { Experiment, Job, NumberedJob } from '../../wasm/views.js' */

/** Jobs sent ahead to each worker, so that it does not wait while the page draws. */
const QUEUE = 3;
/** The moves to allow for a gene that follows a corridor. */
const LONG_CORRIDOR = 100;

/**
 * @typedef {object} PoolOptions
 * @property {WebAssembly.Module} module The compiled core.
 * @property {Uint8Array} map From `packMap`.
 * @property {number} size How many workers to start.
 * @property {() => void} onDone The last job has been handed in.
 * @property {(cause: string | undefined, left: number) => void} onFailure A worker is lost, with no
 *   cause if it fell silent. With none left, the experiment has stopped.
 */

/** @typedef {{ worker: Worker, queue: NumberedJob[], timeout?: ReturnType<typeof setTimeout> }} Member */

export class Pool {
  /** @type {Set<Member>} */
  #members = new Set();
  /** @type {NumberedJob[]} The jobs of lost workers. */
  #unassigned = [];
  #experiment;
  #options;

  /**
   * Starts work at once, and stops by itself when the experiment is done.
   * @param {Experiment} experiment
   * @param {PoolOptions} options
   */
  constructor(experiment, options) {
    this.#experiment = experiment;
    this.#options = options;
    for (let count = 0; count < options.size; count++) {
      try {
        this.#addWorker();
      } catch (error) {
        queueMicrotask(() => options.onFailure(String(error), this.#members.size));
        break;
      }
    }
    this.#dispatch();
  }

  stop() {
    for (const member of this.#members) this.#remove(member);
  }

  #addWorker() {
    const { module, map } = this.#options;
    /** @type {Member} */
    const member = { worker: new JobWorker(), queue: [] };
    member.worker.onmessage = ({ data }) => this.#collect(member, data);
    member.worker.onmessageerror = (event) => this.#lose(member, event.type);
    member.worker.onerror = (event) => {
      event.preventDefault();
      this.#lose(member, event.message ?? event.type);
    };
    member.worker.postMessage({ module, map });
    this.#members.add(member);
  }

  /** Tops up the queues evenly, since a round may have few jobs left. */
  #dispatch() {
    for (let depth = 0; depth < QUEUE; depth++) {
      for (const member of this.#members) {
        if (member.queue.length > depth) continue;
        const numbered = this.#unassigned.pop() ?? this.#experiment.nextJob();
        if (!numbered) return;
        member.queue.push(numbered);
        member.worker.postMessage(numbered.job);
        if (depth === 0) this.#watch(member);
      }
    }
  }

  /**
   * @param {Member} member
   * @param {Uint32Array} result Of its oldest job.
   */
  #collect(member, result) {
    const numbered = member.queue.shift();
    if (!numbered) return;
    this.#experiment.submit(numbered.number, result);
    this.#watch(member);
    if (!this.#experiment.done) return this.#dispatch();
    this.stop();
    this.#options.onDone();
  }

  /**
   * A worker that the browser kills sends no event, so each job has a time by which it must be back.
   * @param {Member} member
   */
  #watch(member) {
    clearTimeout(member.timeout);
    const [numbered] = member.queue;
    if (numbered) member.timeout = setTimeout(() => this.#lose(member), timeLimit(numbered.job));
  }

  /**
   * @param {Member} member
   * @param {string} [cause]
   */
  #lose(member, cause) {
    if (!this.#members.has(member)) return;
    this.#unassigned.push(...member.queue);
    this.#remove(member);
    this.#dispatch();
    this.#options.onFailure(cause, this.#members.size);
  }

  /** @param {Member} member */
  #remove(member) {
    clearTimeout(member.timeout);
    member.queue = [];
    member.worker.terminate();
    this.#members.delete(member);
  }
}

/**
 * Milliseconds to wait for a job: time for a machine a hundred times slower than most.
 * @param {Job} job
 */
function timeLimit({ run, runs, generations, moves: limit = Infinity, allowance = Infinity }) {
  const perGene = run.encoding === 'corridors' ? LONG_CORRIDOR : 1;
  const generation = (run.population ?? 0) * (run.length ?? 0) * perGene;
  const oneRun = Math.min((generations + 1) * generation, limit + generation);
  const moves = Math.min(runs * oneRun, allowance + oneRun);
  return Math.min(15_000 + moves / 5_000, 2 ** 31 - 1);
}

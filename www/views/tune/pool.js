/**
 * Runs an experiment's jobs on Web Workers. It always comes to an end: a worker that throws or falls
 * silent is dropped, and its jobs go to the others.
 *
 * The workers are classic scripts from a Blob and are handed the compiled core, since a page opened
 * from a file may neither start a module worker nor fetch.
 */

import JobWorker from './worker.js?worker&inline';

/** @import { Experiment, Job, Ticket } from "../../wasm/evopath.js" */

/** Jobs sent ahead to each worker, so that it does not wait while the page draws. */
const QUEUE = 3;

/**
 * @typedef {object} PoolOptions
 * @property {WebAssembly.Module} module The compiled core.
 * @property {Uint8Array} map From `JobRunner.pack`.
 * @property {number} size How many workers to start.
 * @property {() => void} onDone The last job has been handed in.
 * @property {(cause: string | undefined, left: number) => void} onFailure A worker is lost, with no
 *   cause if it fell silent. With none left, the experiment has stopped.
 */

/** @typedef {{ worker: Worker, tickets: Ticket[], alarm?: ReturnType<typeof setTimeout> }} Member */

export class Pool {
  /** @type {Set<Member>} */
  #members = new Set();
  /** @type {Ticket[]} The jobs of lost workers. */
  #orphans = [];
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
        this.#hire();
      } catch (error) {
        queueMicrotask(() => options.onFailure(String(error), this.#members.size));
        break;
      }
    }
    this.#deal();
  }

  stop() {
    for (const member of this.#members) this.#dismiss(member);
  }

  #hire() {
    const { module, map } = this.#options;
    /** @type {Member} */
    const member = { worker: new JobWorker(), tickets: [] };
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
  #deal() {
    for (let depth = 0; depth < QUEUE; depth++) {
      for (const member of this.#members) {
        if (member.tickets.length > depth) continue;
        const ticket = this.#orphans.pop() ?? this.#experiment.nextJob();
        if (!ticket) return;
        member.tickets.push(ticket);
        member.worker.postMessage(ticket.job);
        if (depth === 0) this.#watch(member);
      }
    }
  }

  /**
   * @param {Member} member
   * @param {Uint32Array} result Of its oldest job.
   */
  #collect(member, result) {
    const ticket = member.tickets.shift();
    if (!ticket) return;
    this.#experiment.submit(ticket.number, result);
    this.#watch(member);
    if (!this.#experiment.done) return this.#deal();
    this.stop();
    this.#options.onDone();
  }

  /**
   * A worker that the browser kills sends no event, so each job has a time by which it must be back.
   * @param {Member} member
   */
  #watch(member) {
    clearTimeout(member.alarm);
    const [ticket] = member.tickets;
    if (ticket) member.alarm = setTimeout(() => this.#lose(member), patience(ticket.job));
  }

  /**
   * @param {Member} member
   * @param {string} [cause]
   */
  #lose(member, cause) {
    if (!this.#members.has(member)) return;
    this.#orphans.push(...member.tickets);
    this.#dismiss(member);
    this.#deal();
    this.#options.onFailure(cause, this.#members.size);
  }

  /** @param {Member} member */
  #dismiss(member) {
    clearTimeout(member.alarm);
    member.tickets = [];
    member.worker.terminate();
    this.#members.delete(member);
  }
}

/**
 * Milliseconds to wait for a job: time for a machine a hundred times slower than most.
 * @param {Job} job
 */
function patience({ run, runs, generations, allowance = Infinity }) {
  const oneRun = (generations + 1) * (run.population ?? 0) * (run.length ?? 0);
  const moves = Math.min(runs * oneRun, allowance + oneRun);
  return Math.min(15_000 + moves / 5_000, 2 ** 31 - 1);
}

/**
 * The Web Workers of one training. Like Tune's, they are classic scripts from a Blob and are handed
 * the compiled core, so that they also run in a page that is opened from a file.
 * @import { Brains } from '../../wasm/views.js'
 * @typedef {{ generation: number, genomes: Int8Array, champion: Int8Array }} Job
 * @typedef {(Job & { part: number, parts: number }) | { file: string }} Request
 */

import { withHandle } from '../../core.js';
import { viewsModule } from '../core.js';
import BrainWorker from './worker.js?worker&inline';

/** A worker that the browser kills sends no event, so a round has a time by which it must be back. */
const PATIENCE_MS = 30_000;
/** And this much more for each weight on each trip: a hundred times what most machines take. */
const PATIENCE_MS_PER_WEIGHT = 0.02;

export class Crew {
  /** @type {{ worker: Worker, awaited: ((answer: any) => void)[] }[]} Each answers in order. */
  #members = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timeout;
  #trips;
  #onFailure;

  /**
   * @param {object} options
   * @param {Uint8Array} options.map From `packMap`.
   * @param {string} options.spec
   * @param {number} options.trips Those of each brain in a round.
   * @param {number} options.size How many workers to start.
   * @param {(cause?: string) => void} options.onFailure With no cause if a worker fell silent.
   */
  constructor({ map, spec, trips, size, onFailure }) {
    this.#trips = trips;
    this.#onFailure = onFailure;
    try {
      while (this.#members.length < size)
        this.#hire().postMessage({ module: viewsModule, map, spec });
    } catch (error) {
      this.dismiss();
      queueMicrotask(() => onFailure(String(error)));
    }
  }

  /**
   * The answers to a training's next round. Once the crew is dismissed they never come.
   * @param {Brains} run
   * @returns {Promise<string[]>}
   */
  async round(run) {
    const parts = this.#members.length;
    const jobs = this.#members.map((_, part) =>
      withHandle(run.job(part, parts), ({ generation, genomes, champion }) => {
        return { generation, genomes, champion, part, parts };
      }),
    );
    if (!parts) return new Promise(() => {});
    const work = this.#trips * Math.max(...jobs.map(({ genomes }) => genomes.length));
    this.#timeout = setTimeout(this.#onFailure, PATIENCE_MS + work * PATIENCE_MS_PER_WEIGHT);
    const answers = await Promise.all(jobs.map((job) => this.#ask(job.part, job)));
    clearTimeout(this.#timeout);
    return answers;
  }

  /**
   * The share of trips on unseen maps on which the brain in a file arrives.
   * @param {string} file
   * @returns {Promise<number>}
   */
  examine(file) {
    return this.#ask(0, { file });
  }

  dismiss() {
    clearTimeout(this.#timeout);
    for (const { worker, awaited } of this.#members.splice(0)) {
      worker.terminate();
      awaited.length = 0;
    }
  }

  #hire() {
    const [worker, awaited] = [new BrainWorker(), /** @type {((answer: any) => void)[]} */ ([])];
    worker.onmessage = ({ data }) => awaited.shift()?.(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (this.#members.length) this.#onFailure(event.message ?? event.type);
    };
    this.#members.push({ worker, awaited });
    return worker;
  }

  /**
   * @param {number} member
   * @param {Request} request
   */
  #ask(member, request) {
    return new Promise((resolve) => {
      this.#members[member]?.awaited.push(resolve);
      this.#members[member]?.worker.postMessage(request);
    });
  }
}

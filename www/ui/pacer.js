/** Spaces out a job by what it last cost, so that it takes a small share of the time on any map. */

const REST_PER_WORK = 4;

export class Pacer {
  #next = 0;
  #leastMs;

  /** @param {number} leastMs The shortest rest. */
  constructor(leastMs) {
    this.#leastMs = leastMs;
  }

  get due() {
    return performance.now() >= this.#next;
  }

  /** @param {() => void} job */
  run(job) {
    const began = performance.now();
    job();
    const ended = performance.now();
    this.#next = ended + Math.max((ended - began) * REST_PER_WORK, this.#leastMs);
  }
}

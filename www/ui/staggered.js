/**
 * A job that is spread over frames, and then rests for longer than it took. So it has a small share
 * of the time on any map, and never much of one frame.
 */

const REST_PER_WORK = 4;

export class StaggeredJob {
  #parts;
  #leastRestMs;
  /** @type {(() => void)[]} */
  #left = [];
  #spentMs = 0;
  #restsUntil = 0;

  /**
   * @param {() => (() => void)[]} parts In order.
   * @param {number} leastRestMs
   */
  constructor(parts, leastRestMs) {
    this.#parts = parts;
    this.#leastRestMs = leastRestMs;
  }

  /** Whether it is under way, or has rested enough to begin. */
  get due() {
    return this.#left.length > 0 || performance.now() >= this.#restsUntil;
  }

  /** Begins it, unless it is under way or resting. */
  request() {
    if (!this.#left.length && this.due) this.restart();
  }

  restart() {
    [this.#left, this.#spentMs] = [this.#parts(), 0];
  }

  runWhole() {
    this.restart();
    this.advance(Infinity);
  }

  /**
   * Does the next part, and more while there is time.
   * @param {number} budgetMs
   */
  advance(budgetMs) {
    if (!this.#left.length) return;
    const began = performance.now();
    do this.#left.shift()?.();
    while (this.#left.length && performance.now() - began < budgetMs);
    const ended = performance.now();
    this.#spentMs += ended - began;
    this.#restsUntil = ended + Math.max(this.#spentMs * REST_PER_WORK, this.#leastRestMs);
  }
}

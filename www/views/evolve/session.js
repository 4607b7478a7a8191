/**
 * The core's race for one setup on one map. A race of one is a plain run.
 * @import { GridMap } from '../../wasm/evopath.js'
 * @import { Setup } from './setup.js'
 */

import { Race } from '../../wasm/evopath.js';
import { specsOf } from './setup.js';

export class Session {
  /**
   * Where a reopened run is to stand, while its later generations are bred again.
   * @type {{ generation: number, end: number } | undefined}
   */
  #reopening;

  /**
   * Throws if the settings are refused.
   * @param {GridMap} map
   * @param {Setup} setup
   */
  constructor(map, setup) {
    this.setup = setup;
    this.specs = specsOf(setup);
    this.race = new Race(map, JSON.stringify(this.specs));
    this.runs = this.race.runs();
  }

  /** The end of the timeline. */
  get end() {
    return Math.max(this.race.end, this.#reopening?.end ?? 0);
  }

  /**
   * Has the next seek, to `generation`, first bring back a timeline that had reached `end`.
   * @param {number} generation
   * @param {number} end
   */
  reopen(generation, end) {
    this.#reopening = { generation, end };
  }

  /**
   * Gives up the later generations, if they were being bred again.
   * @returns {number | undefined} The generation that was wanted, if the race has gone past it.
   */
  stopReopening() {
    const { generation = Infinity } = this.#reopening ?? {};
    this.#reopening = undefined;
    return this.race.generation > generation ? generation : undefined;
  }

  /**
   * @param {number} target
   * @param {number} budgetMs
   * @param {boolean} playing Play stops at each run's first arrival.
   */
  seek(target, budgetMs, playing) {
    const { end = 0 } = this.#reopening ?? {};
    if (end > target && this.race.seek(end, budgetMs, false) === 'working') return 'working';
    this.#reopening = undefined;
    return this.race.seek(target, budgetMs, playing);
  }

  free() {
    for (const handle of [this.race, ...this.runs]) handle.free();
  }
}

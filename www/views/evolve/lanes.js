/**
 * One run, or two that are kept in step. A run that has finished waits where it is.
 * @import { GridMap, RunSpec } from '../../wasm/evopath.js'
 */

import { Run } from '../../wasm/evopath.js';

export class Lanes {
  /** @type {Run[]} */
  runs = [];

  /**
   * @param {GridMap} map
   * @param {RunSpec[]} specs
   */
  constructor(map, specs) {
    for (const spec of specs) this.runs.push(new Run(map, JSON.stringify(spec)));
  }

  get generation() {
    return Math.max(...this.runs.map((run) => run.generation));
  }

  get furthest() {
    return Math.max(...this.runs.map((run) => run.report().furthest));
  }

  /**
   * Play stops at each run's first arrival.
   * @param {number} target
   * @param {number} budgetMs
   * @param {boolean} playing
   */
  seek(target, budgetMs, playing) {
    const deadline = performance.now() + budgetMs;
    const racing = this.runs.length > 1;
    do {
      const before = this.generation;
      // In a race the runs jump together within their history, and beyond it take turns.
      const known = playing ? before : this.furthest;
      const next = racing ? Math.min(target, Math.max(known, before + 1)) : target;
      const there = this.runs.every((run) => run.seek(next, racing ? Infinity : budgetMs, playing));
      if (!there) return 'working';
      const reports = this.runs.map((run) => run.report());
      const arrived = reports.some(({ solved_at = 0 }) => solved_at > before);
      if ((playing && arrived) || reports.every(({ finished }) => finished)) return 'stopped';
      if (next === target) return 'reached';
    } while (performance.now() < deadline);
    return 'working';
  }

  free() {
    for (const run of this.runs) run.free();
  }
}

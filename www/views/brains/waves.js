/**
 * The clock of the trip on the map. Training is far quicker than a trip that can be watched, so
 * during play the brains go in waves, each of whichever generation has been reached by then.
 * @import { BrainOuting, Brains, BrainsForm, OutingReport } from '../../wasm/views.js'
 *
 * @typedef {{ generation: number, run: Brains } | { file: string }} Party
 *   A whole generation, or one brain alone.
 */

import { clamp } from '../../clamp.js';
import { BrainErrand } from '../../wasm/views.js';

/** The shortest route takes this long, within these speeds in cells a second. */
const [TRIP_SECONDS, SLOWEST, FASTEST, SLOW_MOTION] = [3.4, 5, 120, 1.5];
/**
 * When a wave makes way for a later generation, in times that the shortest route takes: one of
 * random brains, one whose watched brain has arrived, and any other.
 */
const PATIENCE = { random: 0.8, arrived: 1.25, trying: 2.2 };
/** How long the end of a trip stays on show, in seconds. */
const LINGER = 0.6;
const BUDGET_MS = 4;
/** Numbers for each runner in `BrainOuting.bodies()`. */
const BODY = 7;

export class Waves {
  /** @type {{ party: Party, outing: BrainOuting, report: OutingReport, bodies: Float64Array } | undefined} */
  now;
  /** In decisions, and not whole while it runs. It runs on a little past the end. */
  clock = 0;
  running = false;
  slow = false;
  /** Goes up whenever what has been drawn of the trails is no longer true. */
  edition = 0;
  /** Whether the outing has caught up with the clock. */
  #isSettled = true;
  /** The decision at which it set off, or the map was last edited. */
  #since = 0;
  #errand;
  #stride;

  /**
   * @param {Uint8Array} map From `packMap`.
   * @param {BrainsForm} form
   */
  constructor(map, { body: [, stride] }) {
    this.#errand = new BrainErrand(map);
    this.#stride = stride;
  }

  /** How far the runners are through their last stride, from 0 to 1. */
  get phase() {
    return clamp(this.clock - (this.now?.report.decision ?? 0) + 1, 0, 1);
  }

  get isUnderWay() {
    return this.running && !this.now?.report.is_over;
  }

  /** Whether anything is still to move. */
  get isMoving() {
    return this.running || !this.#isSettled;
  }

  /**
   * Where a runner is drawn, which way it faces, and the decision at which it arrived.
   * @param {number} runner
   */
  body(runner) {
    const numbers = this.now?.bodies.subarray(runner * BODY, (runner + 1) * BODY) ?? [];
    const [fromX, fromY, toX, toY, across, down, arrived] = numbers;
    const phase = arrived >= 0 && arrived < Number(this.now?.report.decision) ? 1 : this.phase;
    const [x, y] = [fromX + (toX - fromX) * phase, fromY + (toY - fromY) * phase];
    return { x, y, across, down, arrived: arrived < 0 ? undefined : arrived };
  }

  /**
   * @param {Party} party
   * @param {number} [held] A decision to stand still at. `Infinity` is the end.
   */
  send(party, held) {
    const errand = this.#errand;
    const outing = 'file' in party ? errand.sendOne(party.file) : errand.sendAll(party.run);
    this.now?.outing.free();
    this.now = { party, outing, report: outing.report(), bodies: outing.bodies() };
    [this.running, this.clock, this.#since] = [held === undefined, Math.ceil(held ?? 0), 0];
    this.edition += 1;
    this.#catchUp();
  }

  /** Goes on, or from the end begins the same trip again. */
  go() {
    if (this.now?.report.is_over) this.hold(0);
    this.running = Boolean(this.now);
  }

  /** @param {number} decision */
  hold(decision) {
    [this.running, this.clock] = [false, Math.ceil(decision)];
    this.#catchUp();
  }

  /**
   * @param {Uint8Array} map
   * @param {boolean} live Whether those on their way should carry on, if they can.
   * @returns {boolean} Whether they do. If not, send them again.
   */
  edit(map, live) {
    this.#errand.free();
    this.#errand = new BrainErrand(map);
    if (!live || !this.now?.outing.carryOn(this.#errand)) return false;
    this.#since = this.now.report.decision;
    [this.running, this.clock] = [true, Math.min(this.clock, this.#since)];
    this.#catchUp();
    return true;
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    if (this.running && this.#isSettled) this.clock += (elapsedMs / 1000) * this.#rate;
    this.#catchUp();
    const report = this.now?.report;
    if (report?.is_over && this.clock > report.decision + LINGER * this.#rate) this.running = false;
  }

  /**
   * Whether this wave has been watched for long enough.
   * @param {number} generation The one that is waiting.
   * @param {number} watched
   */
  isSpent(generation, watched) {
    if (!this.now || !this.isMoving) return true;
    const { party, report } = this.now;
    if ('file' in party || party.generation === generation) return false;
    const tries = this.body(watched).arrived === undefined ? 'trying' : 'arrived';
    const patience = PATIENCE[party.generation ? tries : 'random'];
    return (this.clock - this.#since) * this.#stride > patience * report.steps;
  }

  /**
   * Whether another party should be sent at once. One generation waits for the next wave while the
   * transport is busy.
   * @param {Party} next
   * @param {boolean} busy
   */
  shouldMakeWay(next, busy) {
    const party = this.now?.party;
    if (!party) return true;
    if ('file' in party) return !('file' in next) || party.file !== next.file;
    return 'file' in next || (!busy && party.generation !== next.generation);
  }

  clear() {
    this.now?.outing.free();
    [this.now, this.running] = [undefined, false];
  }

  free() {
    this.clear();
    this.#errand.free();
  }

  /** In decisions a second. */
  get #rate() {
    const cells = (this.now?.report.steps ?? 0) / TRIP_SECONDS;
    return (this.slow ? SLOW_MOTION : clamp(cells, SLOWEST, FASTEST)) / this.#stride;
  }

  #catchUp() {
    if (!this.now) return;
    const { outing, report } = this.now;
    // A brain has sensed nothing before its first decision.
    const decision = Math.max(Math.ceil(this.clock), 1);
    if (decision < report.decision) this.edition += 1;
    this.#isSettled = outing.seek(decision, BUDGET_MS);
    Object.assign(this.now, { report: outing.report(), bodies: outing.bodies() });
  }
}

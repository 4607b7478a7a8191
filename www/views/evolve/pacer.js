/**
 * When the page is brought up to the run. While the run is at rest or slow, that is at once. In
 * fast play it is a part a frame, and not in a frame that has just spent long on breeding.
 * @import { App } from '../../app/app.js'
 * @import { Transport } from '../../ui/transport.js'
 */

import { StaggeredJob } from '../../ui/staggered.js';

/** Up to this speed, the individuals of a generation are seen to walk. */
const SLOW_SPEED = 4;
/** In fast play, the least time between two refreshes. */
const REFRESH_MS = 45;
/** On a small map a frame takes on more of a refresh, if what it has done was this quick. */
const QUICK_MS = 1;
const LONG_SEEK_MS = 2;

/** @param {Transport} transport */
export const isSlow = ({ playing, speed }) => playing && speed <= SLOW_SPEED;

export class Pacer {
  #app;
  #job;
  /** Whether play has bred in this frame, and whether that took long. */
  #played = false;
  #tookLong = false;
  /** Whether the last frame was spared, so that this one may not be. */
  #spared = false;
  /** Whether what the page shows belongs to a timeline that is gone. */
  #isInvalid = false;

  /**
   * @param {App} app
   * @param {() => (() => void)[]} parts Of a refresh, each of which fits in a frame on a large map.
   */
  constructor(app, parts) {
    this.#app = app;
    this.#job = new StaggeredJob(parts, REFRESH_MS);
  }

  /** Whether a refresh is under way, or may begin. */
  get due() {
    return this.#job.due;
  }

  /**
   * @template Outcome
   * @param {boolean} playing
   * @param {() => Outcome} seek
   */
  timed(playing, seek) {
    const began = performance.now();
    const outcome = seek();
    this.#played = playing;
    this.#tookLong = playing && performance.now() - began > LONG_SEEK_MS;
    return outcome;
  }

  /** The next move must be shown at once. */
  invalidate() {
    this.#isInvalid = true;
  }

  /** @param {Transport} transport */
  moved(transport) {
    const stoppedByItself = this.#played && !transport.busy;
    if (this.#isInvalid) this.refresh();
    else if (transport.busy && !isSlow(transport)) this.#job.request();
    else if (stoppedByItself && !this.#app.mapIsSmall) this.#beginLast();
    else this.refresh();
  }

  refresh() {
    this.#isInvalid = false;
    this.#job.runWhole();
  }

  frame() {
    const spares = this.#tookLong && !this.#spared;
    [this.#spared, this.#played, this.#tookLong] = [this.#tookLong, false, false];
    if (!spares) this.#job.advance(this.#app.mapIsSmall ? QUICK_MS : 0);
  }

  /** Only the first part, which is the status line, cannot wait for the next frame. */
  #beginLast() {
    this.#job.restart();
    this.#job.advance(0);
    [this.#spared, this.#tookLong] = [false, true];
  }
}

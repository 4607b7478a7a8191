/**
 * Why a set is short: the few choke points of which every route must pass one.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Key } from '../../ui/legend.js'
 * @import { RoutesReport, RoutesSpec } from '../../wasm/evopath.js'
 */

import '../../messages/analysis.js';
import { t } from '../../i18n.js';
import { ask } from '../analysis/ask.js';
import { drawRings } from '../analysis/rings.js';

export class Bottleneck {
  #app;
  #onLateAnswer;
  /** @type {Uint16Array} x, y pairs. */
  #chokes = new Uint16Array();
  /** @type {(() => void) | undefined} There once the question has been asked. */
  #withdraw;

  /**
   * @param {App} app
   * @param {() => void} onLateAnswer For a large map, whose answer comes after `update` returns.
   */
  constructor(app, onLateAnswer) {
    this.#app = app;
    this.#onLateAnswer = onLateAnswer;
  }

  /**
   * @param {RoutesReport} report
   * @param {RoutesSpec} settings
   */
  update({ stage, lengths: { length: found } }, { count = 0, stretch = 1 }) {
    if (stage !== 'finished' || found === 0 || found >= count) return this.clear();
    this.#withdraw ??= ask(this.#app, 'bottleneck', [stretch, found], (chokes) => {
      this.#chokes = chokes;
      this.#app.relabel();
      if (this.#withdraw) this.#onLateAnswer();
    });
  }

  /** A sentence for another to follow, or nothing. */
  get reason() {
    const count = this.#chokes.length / 2;
    return count ? t('analysis.bottleneck', { count }) : '';
  }

  /** @returns {Key[]} */
  legend() {
    if (!this.#chokes.length) return [];
    return [{ label: t('analysis.key.bottleneck'), colour: 'vital', shape: 'ring' }];
  }

  /** @param {Pen} pen */
  draw(pen) {
    drawRings(pen, this.#chokes);
  }

  clear() {
    this.#withdraw?.();
    if (this.#chokes.length) this.#app.relabel();
    [this.#chokes, this.#withdraw] = [new Uint16Array(), undefined];
  }
}

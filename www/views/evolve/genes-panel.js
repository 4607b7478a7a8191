/**
 * The Gene pool panel: the whole population's genes, and one individual's. Pointing at a gene in
 * either marks its step on the map, and pointing at a cell marks the genes that lead there.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Key } from '../../ui/legend.js'
 * @import { Transport } from '../../ui/transport.js'
 * @import { Run } from '../../wasm/evopath.js'
 * @import { Pointed } from './picture/pointed.js'
 */

import { t } from '../../i18n.js';
import { h } from '../../ui/dom.js';
import { movesOf } from './genes.js';
import { Inspector } from './inspector.js';
import { drawPointed } from './picture/pointed.js';
import { PoolPicture } from './pool.js';

export class GenesPanel {
  /** @type {Run | undefined} */
  #run;
  /** @type {Pointed | undefined} */
  #pointed;
  /** The cell whose genes are marked. */
  #cell = '';
  #pool;
  #app;

  /**
   * @param {App} app
   * @param {Transport} transport
   * @param {number} generation
   * @param {number} [chosen] An individual of that generation.
   */
  constructor(app, transport, generation, chosen) {
    this.#app = app;
    const onPoint = (/** @type {{ index: number, at: number } | undefined} */ gene) =>
      this.#point(gene);
    this.#pool = new PoolPicture({ onPoint, onChoose: (index) => this.#toggle(index) });
    /** @type {Inspector} */
    this.inspector = new Inspector(app, transport, {
      onPoint,
      onChoose: (index) => this.#pool.showChosen(index),
    });
    if (chosen !== undefined) this.inspector.chooseOnArrival(generation, chosen);
    this.element = h('div', { id: 'genes' }, this.#pool.element, this.inspector.element);
  }

  /**
   * Reads a generation, in parts that may be done in different frames.
   * @param {Run} run
   * @param {boolean} isInView
   */
  readings(run, isInView) {
    const readPool = () => {
      [this.#run, this.#pointed, this.#cell] = [run, undefined, ''];
      if (isInView) this.#pool.read(run);
    };
    return [readPool, ...this.inspector.readings(run, isInView)];
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pickAt(x, y) {
    this.#toggle(this.#run?.pick(x, y));
  }

  /** @param {{ x: number, y: number } | undefined} cell */
  pointAt(cell) {
    const name = cell ? `${cell.x} ${cell.y}` : '';
    if (name === this.#cell) return;
    this.#cell = name;
    this.#pool.mark((cell && this.#run?.genesAt(cell.x, cell.y, this.#pool.indices)) ?? []);
    this.inspector.markGenesAt(cell);
  }

  /** @returns {Key[]} */
  legend() {
    return this.inspector.hasChosen ? [{ label: t('legend.chosen'), colour: 'chosen' }] : [];
  }

  /** @param {Pen} pen */
  draw(pen) {
    this.inspector.draw(pen);
    if (this.#pointed) drawPointed(pen, this.#pointed);
  }

  destroy() {
    this.#pool.destroy();
  }

  /** @param {number | undefined} index */
  #toggle(index) {
    this.inspector.choose(index === this.inspector.chosenIndex ? undefined : index);
  }

  /** @param {{ index: number, at: number }} [gene] */
  #point(gene) {
    const trace = gene && this.#run?.inspect(gene.index)?.trace;
    this.#pointed = trace && {
      trace,
      moves: movesOf(trace, gene.at, this.#run?.settings().encoding),
    };
    this.#app.redraw();
  }
}

/** A small player for something short: a button that runs it, and a slider. */

import { t } from '../../i18n.js';
import { button, h, setText } from '../../ui/dom.js';

export class Scrubber {
  /** Not always a whole number while it runs. */
  position = 0;
  #end = 0;
  #perSecond = 1;
  #running = false;
  #label;
  #button;
  #slider;
  #onMove;

  /**
   * @param {string} label The button's.
   * @param {string} unit What the slider counts.
   * @param {(position: number) => void} onMove
   */
  constructor(label, unit, onMove) {
    this.#label = label;
    this.#onMove = onMove;
    this.#button = button(label, () => (this.#running ? this.goTo(this.position) : this.#run()));
    const oninput = () => this.goTo(this.#slider.valueAsNumber);
    this.#slider = h('input', { type: 'range', min: 0, 'aria-label': unit, oninput });
    this.element = h('div', { class: 'row scrubber' }, this.#button, this.#slider);
  }

  /**
   * Takes something new, and rests at its end.
   * @param {number} end
   * @param {number} perSecond
   */
  load(end, perSecond) {
    [this.#end, this.#perSecond] = [end, perSecond];
    this.#slider.max = String(end);
    this.#place(end, false);
  }

  /** @param {number} position */
  goTo(position) {
    this.#place(Math.floor(position), false);
    this.#onMove(this.position);
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    if (!this.#running) return;
    this.#place(this.position + (elapsedMs * this.#perSecond) / 1000, true);
    this.#onMove(this.position);
  }

  #run() {
    this.#place(this.position < this.#end ? this.position : 0, true);
  }

  /**
   * @param {number} position
   * @param {boolean} running
   */
  #place(position, running) {
    this.position = Math.min(position, this.#end);
    this.#running = running && position < this.#end;
    this.#slider.value = String(Math.floor(this.position));
    setText(this.#button, this.#running ? t('evolve.stop') : this.#label);
  }
}

/**
 * The Breed panel: one generation, operator by operator, for the real matings of the run on show.
 * The last operator is the step to the next generation, so it alone moves the timeline.
 * @import { App } from '../../../app/app.js'
 * @import { Pen } from '../../../map/pen.js'
 * @import { Transport } from '../../../ui/transport.js'
 * @import { Run, RunDisplay } from '../../../wasm/evopath.js'
 * @import { Crowd } from '../picture/crowd.js'
 * @import { Operator, Scene } from './operators.js'
 */

import { isPresenting } from '../../../app/presenting.js';
import { t } from '../../../i18n.js';
import { button, fill, h, prefersStillness, setText } from '../../../ui/dom.js';
import { numberField } from '../../../ui/fields.js';
import { announce } from '../../../ui/notices.js';
import { bench, measureSwap } from './bench.js';
import { operatorsOf, sentenceOf } from './operators.js';
import { drawScene, sceneLegend } from './picture.js';

/** How long an operator is seen to work on the map. */
const WORK_MS = 2_200;

export class BreedPanel {
  /**
   * What is on show, unless the panel is out of sight or the run is on the move.
   * @type {Scene | undefined}
   */
  scene;
  /** @type {Operator[]} */
  #operators = [];
  /** The generation on show, the operator's place among those, and the mating if one was chosen. */
  #place;
  /** Whether the operator has been come to by a press, and has yet to be shown. */
  #isNew = false;
  #elapsedMs = WORK_MS;
  #steps = h('ol', { class: 'operators' });
  #buttons = h(
    'div',
    { class: 'row operator-buttons' },
    button(t('breed.previous'), () => this.#move(-1)),
    button(t('breed.next'), () => this.#move(1), { kind: 'primary' }),
  );
  #bench = h('div', { class: 'bench stack' });
  /** For a phone, on which the caption is out of sight by now. */
  #sentence = h('p', { class: 'sentence' });
  #total = h('span');
  #mating;
  #app;
  #transport;
  #onChange;

  /**
   * @param {App} app
   * @param {Transport} transport
   * @param {number} generation
   * @param {RunDisplay} shown
   * @param {() => void} onChange Asks for the page to be brought up to date.
   */
  constructor(app, transport, generation, { operator = 0, mating }, onChange) {
    this.#app = app;
    this.#transport = transport;
    this.#onChange = onChange;
    this.#place = { generation, operator, mating };
    this.#mating = numberField({
      label: t('breed.mating'),
      min: 1,
      max: 1,
      extra: this.#total,
      onChange: (number) => this.#goTo({ ...this.#place, mating: number - 1 }),
    });
    this.element = h('div', { id: 'breed' });
    /** Where the buttons and the bench go while Present hides the panel. */
    this.projection = h('div', { class: 'projection when-presenting' });
    this.arrange();
  }

  /** Puts its parts in the panel or in the projection, whichever can be seen. */
  arrange() {
    const parts = [this.#steps, this.#buttons, this.#sentence, this.#mating.element, this.#bench];
    fill(this.element, ...parts);
    if (isPresenting()) fill(this.projection, this.#buttons, this.#bench);
  }

  /** For a link. */
  get shown() {
    const { operator, mating } = this.#place;
    return { operator, mating };
  }

  /**
   * @param {Run} run
   * @param {boolean} isInView
   */
  read(run, isInView) {
    const { playing, busy, destination } = this.#transport;
    this.#operators = operatorsOf(run.settings());
    const last = this.#operators.length - 1;
    const { generation, operator } = this.#place;
    const isLost = operator > last || (operator === last && generation === 0);
    if (playing || generation !== destination || isLost)
      this.#place = { generation: destination, operator: 0, mating: undefined };
    this.scene = undefined;
    this.projection.hidden = !isInView;
    if (!isInView) return;

    const bredIn = destination - Number(this.#place.operator === last);
    const breeding = busy ? undefined : run.breeding(bredIn, this.#place.mating);
    const settings = run.settings();
    this.scene = breeding && {
      operator: this.#operators[this.#place.operator],
      breeding,
      settings,
    };
    this.#lay(t(busy ? 'breed.moving' : 'breed.finished'));
  }

  caption() {
    return this.scene && sentenceOf(this.scene);
  }

  legend() {
    return this.scene ? sceneLegend(this.scene) : [];
  }

  /** Whether the generation on show is drawn as it is elsewhere. */
  get showsCrowd() {
    return !this.scene || ['evaluate', 'replace'].includes(this.scene.operator);
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    if (!this.scene || this.#elapsedMs >= WORK_MS) return;
    this.#elapsedMs += elapsedMs;
    this.#app.redraw();
  }

  /**
   * @param {Pen} pen
   * @param {Crowd} crowd
   */
  draw(pen, crowd) {
    if (this.scene) drawScene(pen, this.scene, crowd, Math.min(this.#elapsedMs / WORK_MS, 1));
  }

  /** @param {1 | -1} way */
  #move(way) {
    if (this.#transport.playing) this.#transport.pause();
    const { generation, operator, mating } = this.#place;
    const count = this.#operators.length;
    const next = operator + way;
    if (next === count) this.#goTo({ generation, operator: 0, mating: undefined });
    else if (next >= 0) this.#showOperator(next);
    else if (generation > 0) this.#goTo({ generation, operator: count - 1, mating });
  }

  /** @param {number} operator Of the breeding on show. */
  #showOperator(operator) {
    const last = this.#operators.length - 1;
    if (!this.scene) return;
    const moved = Number(operator === last) - Number(this.#place.operator === last);
    this.#goTo({ ...this.#place, generation: this.#place.generation + moved, operator });
  }

  /** @param {{ generation: number, operator: number, mating: number | undefined }} place */
  #goTo(place) {
    // The new generation has just been seen to walk.
    const hasWalked = place.operator === 0 && this.scene?.operator === 'replace';
    [this.#place, this.#isNew] = [place, true];
    this.#elapsedMs = prefersStillness() || hasWalked ? WORK_MS : 0;
    if (place.generation === this.#transport.destination) this.#onChange();
    else this.#transport.goTo(place.generation);
  }

  /** @param {string} excuse For having nothing to show. */
  #lay(excuse) {
    const { scene } = this;
    const names = this.#operators.map((operator) => t(`breed.${operator}`));
    // The buttons are kept, since one of them may have the focus.
    if (this.#steps.textContent !== names.join('')) {
      const step = (/** @type {string} */ name, /** @type {number} */ at) =>
        h(
          'li',
          {},
          button(name, () => this.#showOperator(at)),
        );
      fill(this.#steps, ...names.map(step));
    }
    this.#steps.querySelectorAll('button').forEach((step, at) => {
      step.ariaCurrent = scene && at === this.#place.operator ? 'step' : null;
    });
    this.#mating.element.hidden =
      !scene || this.#operators.length < 3 || scene.operator === 'evaluate';
    setText(this.#sentence, scene ? sentenceOf(scene) : '');
    fill(this.#bench, ...(scene ? bench(scene, this.#isNew) : [h('p', { class: 'hint' }, excuse)]));
    measureSwap(this.#bench);
    if (!scene) return;

    const { mating, matings, parents } = scene.breeding;
    const label = t(parents.length > 1 ? 'breed.mating' : 'breed.child');
    setText(this.#mating.element.children[0], label);
    setText(this.#total, t('breed.of', { count: matings }));
    this.#mating.setBounds({ min: 1, max: matings });
    this.#mating.set(mating + 1);
    if (this.#isNew) announce(sentenceOf(scene));
    this.#isNew = false;
  }
}

/**
 * The panel about the watched brain: its network, the trip that it is on, and how it compares.
 * @import { Waves } from './waves.js'
 *
 * @typedef {object} Handlers
 * @property {(choice: string) => void} choose A place in the ranking, or `opened`.
 * @property {() => void} go Holds the trip, lets it go on, or begins it again.
 * @property {(decision: number) => void} hold
 * @property {(slow: boolean) => void} slow
 * @property {() => void} save
 * @property {() => void} chase
 * @property {() => void} close Drops the brain that was opened.
 */

import { t } from '../../i18n.js';
import { button, fill, h, setText } from '../../ui/dom.js';
import { swatch } from '../../ui/legend.js';
import { Network } from './network.js';
import { CLASSICAL, colourOf } from './picture.js';
import { outcomeOf, percent } from './words.js';

export class WatchPanel {
  #network = new Network();
  #choice = h('select', { 'aria-label': t('brains.watched') });
  #key = h('p', { class: 'hint' });
  #slider = h('input', { type: 'range', min: 1, 'aria-label': t('brains.decision') });
  #who = h('th', {}, t('brains.table.pilot'));
  #rows = Array.from({ length: 1 + CLASSICAL.length }, () => ({
    name: h('th', { scope: 'row' }),
    trip: h('td'),
    unseen: h('td'),
  }));
  /** What the list, and the diagram, were made for. */
  #builtFor = { choices: '', outing: {}, watched: -1 };
  #go;
  #close;
  #uses;

  /** @param {Handlers} handlers */
  constructor({ choose, go, hold, slow, save, chase, close }) {
    this.#choice.addEventListener('change', () => choose(this.#choice.value));
    this.#slider.addEventListener('input', () => hold(this.#slider.valueAsNumber));
    this.#go = button(t('brains.trip.again'), go);
    this.#close = button(t('brains.close'), close, { icon: 'close', kind: 'icon' });
    const slowly = button(t('brains.trip.slow'), () => {
      slowly.ariaPressed = String(slowly.ariaPressed !== 'true');
      slow(slowly.ariaPressed === 'true');
    });
    slowly.ariaPressed = 'false';
    this.#uses = [
      button(t('brains.download'), save, { icon: 'download' }),
      button(t('brains.chase'), chase),
    ];
    this.#uses[1].title = t('brains.chase.hint');
    const heads = [
      this.#who,
      h('th', {}, t('brains.table.trip')),
      h('th', {}, t('brains.table.unseen')),
    ];
    const rows = this.#rows.map(({ name, trip, unseen }) => h('tr', {}, name, trip, unseen));
    CLASSICAL.forEach(({ name, shape }, nth) => {
      const cell = this.#rows[1 + nth].name;
      cell.append(swatch({ label: '', colour: name, shape }), t(`brains.pilot.${name}`));
      cell.title = t(`brains.pilot.${name}.hint`);
    });
    this.element = h(
      'div',
      { class: 'watch' },
      h('div', { class: 'row not-presenting' }, this.#choice, this.#close),
      this.#network.element,
      this.#key,
      h('div', { class: 'row trip' }, this.#go, this.#slider, slowly),
      h('table', {}, h('thead', {}, h('tr', {}, ...heads)), h('tbody', {}, ...rows)),
      h('div', { class: 'row uses not-presenting' }, ...this.#uses),
    );
  }

  /**
   * @param {[value: string, label: string][]} choices
   * @param {string} chosen
   */
  offer(choices, chosen) {
    if (this.#builtFor.choices !== String(choices))
      fill(this.#choice, ...choices.map(([value, label]) => h('option', { value }, label)));
    this.#builtFor.choices = String(choices);
    if (this.#choice.value !== chosen) this.#choice.value = chosen;
    this.#close.hidden = chosen !== 'opened';
  }

  /**
   * @param {string} name Of the watched brain.
   * @param {number} watched
   * @param {(number | undefined)[]} unseen Its success on unseen maps, then the classical pilots'.
   */
  compare(name, watched, unseen) {
    const mark = swatch({ label: '', colour: colourOf(watched), shape: 'dot' });
    fill(this.#rows[0].name, mark, h('span', {}, name));
    this.#rows.forEach((row, nth) => {
      setText(row.unseen, percent(unseen[nth]));
    });
  }

  /**
   * @param {Waves} waves
   * @param {number} watched
   * @param {number} [elapsedMs]
   */
  show(waves, watched, elapsedMs) {
    for (const control of [...this.#uses, this.#go, this.#slider]) control.disabled = !waves.now;
    if (!waves.now) return;
    const { outing, report, party } = waves.now;
    if (this.#builtFor.outing !== outing || this.#builtFor.watched !== watched) {
      Object.assign(this.#builtFor, { outing, watched });
      const diagram = outing.diagram(watched);
      this.#network.show(diagram);
      const generation =
        'generation' in party && t('brains.key.generation', { generation: party.generation });
      setText(this.#who, generation || t('brains.table.pilot'));
      setText(this.#key, t('brains.network.key', { weights: diagram?.weights ?? 0 }));
    }
    this.#network.light(
      outing.thought(watched)?.units ?? [],
      waves.running ? elapsedMs : undefined,
    );
    const doing = report.is_over ? 'again' : waves.running ? 'hold' : 'resume';
    setText(this.#go, t(`brains.trip.${doing}`));
    this.#slider.max = String(report.span);
    this.#slider.value = String(
      waves.running ? report.decision : Math.min(waves.clock, report.span),
    );
    this.#rows.forEach(({ trip }, nth) => {
      setText(trip, outcomeOf(waves.body(nth ? report.brains + nth - 1 : watched), report));
    });
  }

  destroy() {
    this.#network.destroy();
  }
}

/**
 * What is under the map: the choice of experiment, its progress, its figure and its numbers.
 * @import { Status } from '../../ui/status.js'
 * @import { Clock, Kind, Measure, TuneReport } from '../../wasm/evopath.js'
 * @import { Figure } from './figures/index.js'
 * @import { Spec } from './index.js'
 *
 * @typedef {object} Scene
 * @property {Spec} spec That the experiment was started with.
 * @property {TuneReport} report
 * @property {number} progress
 * @property {boolean} running
 * @property {string} status The status line's words.
 * @property {Status['action']} offer A second way forward, beside that of the status line.
 *
 * @typedef {object} DockActions
 * @property {(kind: Kind) => void} choose
 * @property {(measure: Measure) => void} measure
 * @property {(against: Clock) => void} count
 * @property {HTMLElement} invitation What a comparison shows until it has two variants.
 * @property {() => void} toggle Cancels, or runs again.
 * @property {(arm: number) => void} openRun
 * @property {(name: string) => void} downloadCsv
 * @property {() => string} mapName
 */

import { explain, t } from '../../i18n.js';
import { button, fill, h, setText } from '../../ui/dom.js';
import { exportButtons } from '../../ui/export-buttons.js';
import { downloadFigure } from '../../ui/png.js';
import { captions } from './captions.js';
import { FIGURES } from './figures/index.js';
import { numbers } from './numbers.js';
import { standings } from './standings.js';

const KINDS = /** @type {Kind[]} */ (Object.keys(FIGURES));

export class Dock {
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Figure | undefined} */
  #figure;
  /** @type {number | undefined} The cell of a sweep that was last pointed at. */
  #cell;
  #box = h('div', { class: 'figure' });
  #numbers = h('div', { class: 'stack' });
  #caveats = h('div', { class: 'stack' });
  #progress = h('progress', { 'aria-label': t('tune.progress') });
  #sizes = new ResizeObserver(() => this.#redraw());
  #actions;
  #controls;

  /** @param {DockActions} actions */
  constructor(actions) {
    this.#actions = actions;
    const measures = { effort: t('tune.measure.effort'), success: t('tune.measure.success') };
    const measure = select(t('tune.show'), measures, actions.measure);
    const clocks = { generations: t('variant.by-generations'), moves: t('variant.by-moves') };
    const against = select(t('variant.count'), clocks, actions.count);
    const kinds = KINDS.map((kind) => button(t(`tune.kind.${kind}`), () => actions.choose(kind)));
    const toggle = button('', actions.toggle);
    const saveData = () => actions.downloadCsv(this.#fileName('csv'));
    const downloads = exportButtons(saveData, () => this.#downloadPicture());
    this.#controls = { measure, against, kinds, toggle, downloads };
    this.element = h(
      'div',
      { class: 'tune' },
      h(
        'div',
        { class: 'row' },
        h('div', { class: 'kinds', role: 'group', 'aria-label': t('tune.experiment') }, ...kinds),
        h('div', { class: 'row work' }, toggle, this.#progress),
        h('div', { class: 'row' }, measure, against, ...downloads),
      ),
      h(
        'div',
        { class: 'results' },
        this.#box,
        h('div', { class: 'side stack', tabindex: 0 }, this.#caveats, this.#numbers),
      ),
    );
    this.#sizes.observe(this.#box);
  }

  /** Forgets the results, which no longer hold. */
  clear() {
    this.#dropFigure();
    this.#scene = this.#cell = undefined;
    for (const download of this.#controls.downloads) download.disabled = true;
    for (const part of [this.#box, this.#numbers, this.#caveats]) fill(part);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    const { spec, report, progress, running, offer } = scene;
    const { measure, against, kinds, toggle, downloads } = this.#controls;
    kinds.forEach((kind, index) => {
      kind.ariaPressed = String(KINDS[index] === spec.kind);
    });
    measure.hidden = spec.kind !== 'sweep';
    measure.value = spec.measure;
    against.hidden = spec.kind !== 'compare';
    against.value = spec.against ?? 'generations';
    toggle.disabled = lacksVariants(spec);
    setText(toggle, running ? t('page.cancel') : t('tune.again'));
    this.#progress.value = progress;
    this.#progress.style.visibility = report.done ? 'hidden' : '';
    for (const download of downloads) download.disabled = running || !report.arms.length;
    const caveats = report.notes.map((note) => h('p', { class: 'caveat' }, explain(note)));
    fill(this.#caveats, ...caveats, offer && button(offer.label, offer.run));
    this.#showFigure();
    this.#showNumbers();
  }

  destroy() {
    this.#sizes.disconnect();
    this.#dropFigure();
  }

  #dropFigure() {
    this.#figure?.destroy?.();
    this.#figure = undefined;
  }

  #redraw() {
    this.#dropFigure();
    this.#showFigure();
  }

  #showFigure() {
    if (!this.#scene) return;
    const { spec, report, running } = this.#scene;
    const { clientWidth: width, clientHeight: height } = this.#box;
    if (lacksVariants(spec)) {
      const { invitation } = this.#actions;
      // Putting it in again would take the focus from its buttons.
      if (invitation.parentNode !== this.#box) fill(this.#box, invitation);
      return;
    }
    if (!report.arms.length || !width) {
      const searching = running && t('tune.candidates', { candidates: report.candidates });
      return fill(this.#box, h('p', { class: 'hint' }, searching || t('tune.no-results')));
    }
    if (!this.#figure) {
      this.#figure = FIGURES[spec.kind](report, {
        width,
        height,
        point: (cell) => {
          this.#cell = cell;
          this.#showNumbers();
        },
        open: this.#actions.openRun,
      });
      fill(this.#box, this.#figure.element);
    }
    this.#figure.update(report, spec.measure);
  }

  #showNumbers() {
    if (!this.#scene?.report.arms.length) return;
    const { spec, report } = this.#scene;
    const { comparison, arms } = report;
    const parts = comparison
      ? standings(comparison, arms)
      : numbers(report, spec.measure, this.#cell);
    fill(this.#numbers, ...parts);
  }

  #downloadPicture() {
    if (!this.#scene || !this.#figure) return;
    const { spec, report, status } = this.#scene;
    downloadFigure(this.#fileName('png'), this.#figure.printable(report, spec.measure), {
      title: `${t(`tune.kind.${spec.kind}`)} · ${this.#actions.mapName()}`,
      captions: [...captions(spec, report), !report.done && status],
    });
  }

  /** @param {string} extension */
  #fileName(extension) {
    return `evopath-${this.#scene?.spec.kind}.${extension}`;
  }
}

/** @param {Spec} spec */
export const lacksVariants = ({ kind, variants = [] }) => kind === 'compare' && variants.length < 2;

/**
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} choices
 * @param {(value: Value) => void} choose
 */
function select(label, choices, choose) {
  const options = Object.entries(choices).map(([value, text]) => h('option', { value }, text));
  const onchange = () => choose(/** @type {Value} */ (element.value));
  const element = h('select', { 'aria-label': label, onchange }, ...options);
  return element;
}

/**
 * The experiment's settings, beside the map.
 * @import { Knob, RunSpec, TuneReport, TuneSpec } from '../../wasm/evopath.js'
 * @import { Spec } from './index.js'
 */

import { t } from '../../i18n.js';
import { button, group, h, setText } from '../../ui/dom.js';
import { checkField, numberField, selectField, textField } from '../../ui/fields.js';
import { seedField } from '../../ui/seed.js';
import { baseSentences } from './captions.js';
import { KNOBS } from './words.js';

/**
 * @param {object} options
 * @param {number} options.workers
 * @param {(changes: TuneSpec) => void} options.change
 * @param {(workers: number) => void} options.changeWorkers
 * @param {() => void} options.copy Takes the base settings from the Evolve view.
 */
export function form({ workers, change, changeWorkers, copy }) {
  /** @type {Spec} */
  let spec;
  /** @param {RunSpec} changes */
  const changeBase = (changes) => change({ base: { ...spec.base, ...changes } });

  /**
   * @param {string} name
   * @param {[min: number, max: number]} bounds
   * @param {(value: number) => void} onChange
   */
  const count = (name, [min, max], onChange) =>
    numberField({ label: t(`setting.${name}`), hint: t(`tune.hint.${name}`), min, max, onChange });
  const numbers = {
    length: count('length', [1, 10_000], (length) => changeBase({ length })),
    runs: count('runs', [1, 10_000], (runs) => change({ runs })),
    generations: count('generations', [0, 1e6], (generations) => change({ generations })),
    budget: count('budget', [1, 1e6], (budget) => change({ budget })),
    workers: count('workers', [1, 64], changeWorkers),
  };
  numbers.workers.set(workers);
  const seed = seedField(0, (seed) => changeBase({ seed }));
  const freeLength = checkField({
    label: t('tune.free-length'),
    hint: t('tune.hint.free-length'),
    onChange: (free_length) => change({ free_length }),
  });
  const axes = /** @type {const} */ (['x', 'y']).map((axis) =>
    axisFields(axis, () => spec, change),
  );

  const held = h('p', { class: 'hint' });
  const reset = () => change({ base: { seed: spec.base.seed, length: spec.base.length } });
  const buttons = [button(t('tune.copy'), copy), button(t('tune.reset'), reset)];
  const base = h('div', { class: 'stack' }, h('div', { class: 'row' }, ...buttons), held);

  const about = h('p');
  const sweep = h('div', { class: 'stack' }, ...axes.flatMap((axis) => axis.elements));
  const { length, ...rest } = numbers;
  const element = h(
    'div',
    {},
    group(t('tune.experiment'), about, sweep, length.element, freeLength.element, base),
    group(t('tune.sampling'), seed.element, ...Object.values(rest).map((field) => field.element)),
  );

  /** @param {Spec} next */
  function show(next) {
    spec = next;
    const withLength = spec.kind === 'find' && spec.free_length;
    setText(about, t(withLength ? 'tune.about.find-length' : `tune.about.${spec.kind}`));
    sweep.hidden = spec.kind !== 'sweep';
    freeLength.element.hidden = spec.kind !== 'find';
    base.hidden = spec.kind === 'find';
    for (const axis of axes) axis.show();
    freeLength.set(spec.free_length);
    seed.set(spec.base.seed ?? 0);
    length.set(spec.base.length ?? 0);
    for (const name of /** @type {const} */ (['runs', 'generations', 'budget'])) {
      numbers[name].set(spec[name]);
    }
  }

  /** @param {TuneReport} report */
  const showBase = (report) => setText(held, baseSentences(report).join(' '));
  return { element, show, showBase };
}

/**
 * The setting along one axis of a sweep, and its values.
 * @param {'x' | 'y'} axis
 * @param {() => Spec} spec
 * @param {(changes: TuneSpec) => void} change
 */
function axisFields(axis, spec, change) {
  const valuesKey = /** @type {const} */ (`${axis}_values`);
  /** @param {Knob} knob Choosing that of the other axis swaps the two. */
  function choose(knob) {
    const { x, y, x_values, y_values } = spec();
    if (knob === x || knob === y) change({ x: y, y: x, x_values: y_values, y_values: x_values });
    else change({ [axis]: knob, [valuesKey]: '' });
  }
  const setting = selectField({
    label: t(`tune.axis.${axis}`),
    choices: KNOBS.map((knob) => /** @type {[Knob, string]} */ ([knob, t(`setting.${knob}`)])),
    onChange: choose,
  });
  const values = textField({
    label: t(`tune.values.${axis}`),
    hint: axis === 'y' ? t('tune.hint.values') : undefined,
    placeholder: t('tune.usual-values'),
    onChange: (text) => change({ [valuesKey]: text }),
  });
  function show() {
    setting.set(spec()[axis]);
    values.set(spec()[valuesKey]);
  }
  return { elements: [setting.element, values.element], show };
}

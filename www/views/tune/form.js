/**
 * The experiment's settings, beside the map.
 * @import { NumberField } from '../../ui/fields.js'
 * @import { RunSpec, TuneReport, TuneSpec } from '../../wasm/evopath.js'
 * @import { SettingKey } from '../settings.js'
 * @import { Spec } from './index.js'
 */

import { t } from '../../i18n.js';
import { button, group, h, setText } from '../../ui/dom.js';
import { checkField, numberField, selectField, textField } from '../../ui/fields.js';
import { seedField } from '../../ui/seed.js';
import { settingTable } from '../../wasm/evopath.js';
import { samplingRanges } from '../../wasm/views.js';
import { inForce, natureOf, settingKeys } from '../settings.js';
import { baseSentences } from './captions.js';

const MOST_WORKERS = 64;

/**
 * An engine that always arrives has nothing to tune, so only its seed is used.
 * @param {RunSpec} run
 * @returns {RunSpec}
 */
export const tunable = (run) => (natureOf(run) === 'complete' ? { seed: run.seed } : run);

/**
 * @param {object} options
 * @param {number} options.workers
 * @param {(changes: TuneSpec) => void} options.change
 * @param {(workers: number) => void} options.changeWorkers
 * @param {() => void} options.copy Takes the base settings from the Evolve view.
 * @param {HTMLElement} options.variants Their list.
 */
export function form({ workers, change, changeWorkers, copy, variants }) {
  /** @type {Spec} */
  let spec;

  /**
   * @param {string} name
   * @param {[min: number, max: number]} bounds
   * @param {(value: number) => void} onChange
   */
  const count = (name, [min, max], onChange) =>
    numberField({ label: t(`setting.${name}`), hint: t(`tune.hint.${name}`), min, max, onChange });
  const ranges = samplingRanges();
  const numbers = {
    length: count('length', [1, 1], (length) =>
      change({ base: { ...tunable(spec.base), length } }),
    ),
    runs: count('runs', ranges.runs, (runs) => change({ runs })),
    generations: count('generations', ranges.generations, (generations) => change({ generations })),
    budget: count('budget', ranges.budget, (budget) => change({ budget })),
    workers: count('workers', [1, MOST_WORKERS], changeWorkers),
  };
  numbers.workers.set(workers);
  const seed = seedField(0, (seed) => change({ base: { ...spec.base, seed } }));
  const freeLength = checkField({
    label: t('tune.free-length'),
    hint: t('tune.hint.free-length'),
    onChange: (free_length) => change({ free_length }),
  });
  const axes = /** @type {const} */ (['x', 'y']).map((axis) =>
    axisFields(axis, () => spec, change),
  );

  const held = h('p', { class: 'hint' });
  const reset = () => change({ base: { seed: spec.base.seed, length: tunable(spec.base).length } });
  const buttons = [button(t('tune.copy'), copy), button(t('tune.reset'), reset)];
  const base = h('div', { class: 'stack' }, h('div', { class: 'row' }, ...buttons), held);

  const sweep = h('div', { class: 'stack' }, ...axes.flatMap((axis) => axis.elements));
  const { length, ...rest } = numbers;
  const plan = group(t('tune.experiment'), sweep, length.element, freeLength.element, base);
  const element = h(
    'div',
    {},
    plan,
    variants,
    group(t('tune.sampling'), seed.element, ...Object.values(rest).map((field) => field.element)),
  );

  /** @param {Spec} next */
  function show(next) {
    spec = next;
    sweep.hidden = spec.kind !== 'sweep';
    freeLength.element.hidden = spec.kind !== 'find';
    plan.hidden = spec.kind === 'compare';
    variants.hidden = spec.kind !== 'compare';
    for (const axis of axes) axis.show();
    freeLength.set(spec.free_length);
    seed.set(spec.base.seed ?? 0);
    showLength(length, tunable(spec.base));
    for (const name of /** @type {const} */ (['runs', 'generations', 'budget'])) {
      numbers[name].set(spec[name]);
    }
  }

  /** @param {TuneReport} report */
  const showBase = (report) =>
    setText(held, spec.kind === 'find' ? t('tune.search-holds') : baseSentences(report).join(' '));
  return { element, show, showBase };
}

/**
 * @param {NumberField} field
 * @param {RunSpec} base Its other settings limit the length.
 */
function showLength(field, base) {
  const domain = settingTable(JSON.stringify(base)).find(({ key }) => key === 'length')?.domain;
  if (domain?.kind === 'whole') field.setBounds(domain);
  field.set(inForce(base).length ?? 0);
}

/**
 * The setting along one axis of a sweep, and its values.
 * @param {'x' | 'y'} axis
 * @param {() => Spec} spec
 * @param {(changes: TuneSpec) => void} change
 */
function axisFields(axis, spec, change) {
  const valuesKey = /** @type {const} */ (`${axis}_values`);
  /** @param {SettingKey} key Choosing that of the other axis swaps the two. */
  function choose(key) {
    const { x, y, x_values, y_values } = spec();
    if (key === x || key === y) change({ x: y, y: x, x_values: y_values, y_values: x_values });
    else change({ [axis]: key, [valuesKey]: '' });
  }
  const setting = selectField({
    label: t(`tune.axis.${axis}`),
    choices: settingKeys().map(
      (key) => /** @type {[SettingKey, string]} */ ([key, t(`setting.${key}`)]),
    ),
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

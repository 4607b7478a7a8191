/**
 * The engine and its settings, built from the core's tables. In a race it shows one side at a time.
 * @import { App } from '../../app/app.js'
 * @import { Field } from '../../ui/fields.js'
 * @import { RunSpec, SettingRow } from '../../wasm/evopath.js'
 * @import { Setup } from './setup.js'
 *
 * @typedef {object} Handlers
 * @property {(setup: Setup) => void} onChange
 * @property {(racing: boolean) => void} onRace
 * @property {(side: number) => void} onFocus
 *
 * @typedef {object} Control The fields of one setting.
 * @property {Field<any>[]} fields Its own comes first.
 * @property {boolean} [leads] Whether it goes before the others.
 * @property {(value: any, domain: SettingRow['domain']) => void} show
 */

import { t } from '../../i18n.js';
import { button, fill, h, setText } from '../../ui/dom.js';
import { checkField, numberField, selectField } from '../../ui/fields.js';
import { showLoadError } from '../../ui/notices.js';
import { seedField } from '../../ui/seed.js';
import { engineTable, settingTable } from '../../wasm/evopath.js';
import { choiceControl } from '../choice-field.js';
import { inForce } from '../settings.js';
import { formulaField } from './formula-field.js';
import { hasOwn, specsOf, withEngineOn, withSpec } from './setup.js';
import { lessonCard } from './story.js';
import { engineHint, settingHint, sideName } from './words.js';

export class SettingsForm {
  /** @type {Setup} */
  #setup = { settings: {} };
  #side = 0;
  #engine;
  #seed;
  #controls;
  #race;
  #sideButtons;
  #lesson = h('div');
  #rare;
  #preset;

  /**
   * @param {App} app
   * @param {Handlers} handlers
   */
  constructor(app, { onChange, onRace, onFocus }) {
    const spec = () => specsOf(this.#setup)[this.#side];
    const set = (/** @type {RunSpec} */ spec) => onChange(withSpec(this.#setup, this.#side, spec));
    const rows = settingTable('{}');
    this.#controls = rows.map((row) =>
      control(row, (value) => set({ ...spec(), [row.key]: value })),
    );
    this.#engine = selectField({
      label: t('setting.engine'),
      choices: engineTable().map(({ name }) => [name, t(`engine.${name}`)]),
      onChange: (engine) => onChange(withEngineOn(this.#setup, this.#side, engine)),
    });
    this.#seed = seedField(0, (seed) => set({ ...spec(), seed }));
    this.#preset = button(t('evolve.preset'), () =>
      set({ engine: spec().engine, seed: spec().seed }),
    );
    this.#race = checkField({ label: t('race.toggle'), hint: t('race.hint'), onChange: onRace });
    this.#sideButtons = [0, 1].map((side) => button('', () => onFocus(side)));
    const sides = { class: 'sides', role: 'group', 'aria-label': t('race.sides') };
    /** Which run all the panels are about. */
    this.sides = h('div', sides, ...this.#sideButtons);
    const keep = button(t('evolve.keep'), () =>
      import('../tune/variants.js').then(
        ({ keepVariant }) => keepVariant(app, spec()),
        showLoadError,
      ),
    );
    keep.title = t('evolve.keep.hint');
    const elements = (/** @type {boolean} */ rare) =>
      this.#controls
        .filter((_, index) => rows[index].rare === rare)
        .toSorted((a, b) => Number(b.leads ?? 0) - Number(a.leads ?? 0))
        .flatMap(({ fields }) => fields.map(({ element }) => element));
    this.#rare = h(
      'details',
      {},
      h('summary', {}, t('evolve.operators')),
      h('div', { class: 'stack' }, ...elements(true)),
    );
    this.element = h(
      'div',
      { id: 'setup' },
      this.#lesson,
      this.#engine.element,
      ...elements(false),
      this.#seed.element,
      this.#race.element,
      this.#rare,
      h('div', { class: 'row' }, keep, this.#preset),
    );
  }

  /**
   * @param {Setup} setup
   * @param {number} side
   * @param {string | undefined} story
   */
  show(setup, side, story) {
    fill(this.#lesson, lessonCard(story));
    [this.#setup, this.#side] = [setup, side];
    const specs = specsOf(setup);
    const values = inForce(specs[side]);
    const rows = settingTable(JSON.stringify(specs[side]));
    this.#engine.set(values.engine ?? '');
    this.#engine.setHint(engineHint(values));
    this.#seed.set(values.seed ?? 0);
    rows.forEach(({ key, domain }, index) => {
      const { fields, show } = this.#controls[index];
      for (const field of fields) field.element.hidden = values[key] === undefined;
      if (values[key] !== undefined) show(values[key], domain);
      fields[0].setHint(settingHint(values, key));
    });
    const migration = this.#controls[rows.findIndex(({ key }) => key === 'migration')];
    migration.fields[0].element.hidden = !(Number(values.islands) > 1);
    this.#rare.hidden = !rows.some(({ key, rare }) => rare && values[key] !== undefined);
    // It is there even with nothing to restore, or its coming would move what is being clicked.
    this.#preset.disabled = !hasOwn(specs[side]);
    this.#race.set(specs.length > 1);
    this.sides.hidden = specs.length < 2;
    specs.forEach((spec, index) => {
      setText(this.#sideButtons[index], sideName(spec, index));
      this.#sideButtons[index].ariaPressed = String(index === side);
    });
  }
}

/**
 * @param {SettingRow} row
 * @param {(value: number | string) => void} onChange
 * @returns {Control}
 */
function control({ key, domain }, onChange) {
  if (domain.kind === 'choice') return choiceControl(key, domain, onChange);
  if (domain.kind === 'formula') {
    const field = formulaField(domain, onChange);
    return { fields: [field], show: field.set, leads: true };
  }
  const bounds = domain.kind === 'whole' ? domain : RATE;
  const field = numberField({ label: t(`setting.${key}`), ...bounds, onChange });
  return {
    fields: [field],
    show(value, domain) {
      if (domain.kind === 'whole') field.setBounds(domain);
      field.set(value);
    },
  };
}

const RATE = /** @type {const} */ ({ min: 0, max: 1, step: 'any' });

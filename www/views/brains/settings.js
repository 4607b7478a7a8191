/**
 * What brains sense, what they train on, and how they are bred. The core gives the senses, the
 * bounds and the defaults.
 * @import { BrainsForm, Settings, TrainsOn } from '../../wasm/views.js'
 * @import { Session, Setup } from './session.js'
 */

import { t } from '../../i18n.js';
import { button, fold, group, h } from '../../ui/dom.js';
import { checkField, numberField, selectField } from '../../ui/fields.js';
import { seedField } from '../../ui/seed.js';
import { settingTable } from '../../wasm/evopath.js';
import { brainsForm } from '../../wasm/views.js';
import { choiceControl } from '../choice-field.js';
import { MOST_WORKERS } from './session.js';

const FRACTIONS = ['reach', 'crossover', 'mutation', 'nudge'];
/** @type {TrainsOn[]} */
const PLACES = ['generated', 'this_map'];

/**
 * @param {Session} session
 * @param {(change: Partial<Setup>) => void} change
 */
export function settingsForm(session, change) {
  /** @type {((values: Record<string, any>, form: BrainsForm) => void)[]} */
  const shows = [];

  /** @type {(key: string, value: unknown) => void} */
  function set(key, value) {
    const { design = {}, ...old } = session.setup.settings;
    /** @type {Settings} */
    const settings =
      key in design
        ? { ...old, design: { ...design, [key]: value } }
        : { ...old, design, [key]: value };
    // Elites keep their share of the population.
    if (key === 'population')
      settings.elites = Math.floor((Number(old.elites) * Number(value)) / Number(old.population));
    change({ settings });
  }

  /** @param {string} key */
  function number(key) {
    const field = numberField({
      label: t(`setting.${key}`),
      hint: t(`brains.hint.${key}`),
      ...boundsOf(session.form, key),
      step: FRACTIONS.includes(key) ? 'any' : 1,
      onChange: (value) => set(key, value),
    });
    shows.push((values, form) => {
      field.setBounds(boundsOf(form, key));
      field.set(values[key]);
    });
    return field.element;
  }

  /** @param {'memory' | 'average'} key */
  function flag(key) {
    const [label, hint] = [t(`brains.flag.${key}`), t(`brains.hint.${key}`)];
    const field = checkField({ label, hint, onChange: (isOn) => set(key, isOn) });
    shows.push((values) => field.set(values[key]));
    return field.element;
  }

  /** @param {'selection' | 'cut'} key The operators are those of Evolve. */
  function choice(key) {
    const domain = settingTable('{}').find((row) => row.key === key)?.domain;
    if (domain?.kind !== 'choice') return [];
    const most = boundsOf(session.form, 'population').max;
    const parameter = domain.parameter && { ...domain.parameter, max: most };
    const { fields, show } = choiceControl(key, { ...domain, parameter }, (it) => set(key, it));
    fields[0].setHint(t(`hint.${key}`));
    shows.push((values) => show(values[key]));
    return fields.map(({ element }) => element);
  }

  const senses = session.form.senses.map((sense) => {
    const field = checkField({
      label: t(`brains.sense.${sense}`),
      hint: t(`brains.hint.${sense}`),
      onChange(isOn) {
        const had = session.setup.settings.design?.senses ?? [];
        set(
          'senses',
          session.form.senses.filter((it) => (it === sense ? isOn : had.includes(it))),
        );
      },
    });
    shows.push((values) => field.set(values.senses.includes(sense)));
    return field.element;
  });
  const place = selectField({
    label: t('brains.trains-on'),
    hint: t('brains.hint.trains-on'),
    choices: PLACES.map((name) => [name, t(`brains.trains-on.${name}`)]),
    onChange: (trains_on) => change({ trains_on }),
  });
  const seed = seedField(0, (seed) => change({ seed }));
  const workers = numberField({
    label: t('setting.workers'),
    hint: t('brains.hint.workers'),
    min: 1,
    max: MOST_WORKERS,
    value: session.workers,
    onChange(count) {
      session.workers = count;
    },
  });
  const usual = brainsForm('{}').settings;
  const restore = button(t('brains.usual'), () => change({ settings: usual }));
  const element = h(
    'div',
    { class: 'brain-setup' },
    group(t('brains.column.senses'), number('feelers'), ...senses),
    group(t('brains.group.network'), number('hidden'), flag('memory')),
    group(t('brains.group.training'), place.element, number('population'), seed.element),
    h(
      'section',
      { class: 'group' },
      fold(t('brains.fold.feelers'), number('spread'), number('reach')),
      fold(
        t('brains.fold.operators'),
        ...['trips', 'elites'].map(number),
        ...choice('selection'),
        number('crossover'),
        ...choice('cut'),
        ...['mutation', 'nudge'].map(number),
        flag('average'),
        workers.element,
      ),
      h('div', { class: 'row' }, restore),
    ),
  );

  function show() {
    const { setup, form } = session;
    const values = { ...setup.settings, ...setup.settings.design };
    for (const showOne of shows) showOne(values, form);
    place.set(setup.trains_on);
    seed.set(setup.seed);
    restore.disabled = JSON.stringify(setup.settings) === JSON.stringify(usual);
  }
  show();
  return { element, show };
}

/**
 * @param {BrainsForm} form
 * @param {string} key
 */
function boundsOf({ bounds }, key) {
  const [, min, max] = bounds.find(([name]) => name === key) ?? [key, 0, 0];
  return { min, max };
}

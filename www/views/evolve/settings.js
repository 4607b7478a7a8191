/**
 * The engine and its settings. In a race it shows one lane at a time.
 * @import { Field } from '../../ui/fields.js'
 * @import { Engine, RunSpec } from '../../wasm/evopath.js'
 * @import { CrowdStyle } from './crowd.js'
 */

import { t } from '../../i18n.js';
import { button, fill, group, h, setText } from '../../ui/dom.js';
import { checkField, numberField, selectField } from '../../ui/fields.js';
import { seedField } from '../../ui/seed.js';
import { laneName } from './words.js';

/** @type {Engine[]} */
const ENGINES = ['paper', 'adaptive', 'random', 'niche'];
const FIRST_TOURNAMENT = 'tournament:3';

/**
 * @typedef {object} Handlers
 * @property {(specs: RunSpec[], focus: number) => void} onChange
 * @property {(lane: number) => void} onFocus
 * @property {(style: CrowdStyle) => void} onStyle
 */

export class SettingsForm {
  /** @type {RunSpec[]} */
  #specs = [];
  #lane = 0;
  #handlers;
  #fields;
  #race;
  #laneButtons;
  #lanes = h('div', { class: 'lanes', role: 'group', 'aria-label': t('race.lanes') });
  #operators;
  #preset = button(t('evolve.preset'), () => this.#choose(this.#specs[this.#lane].engine, false));

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    const fields = fieldsOf(
      (change) => this.#set({ ...this.#specs[this.#lane], ...change }),
      (engine) => this.#choose(engine, true),
    );
    this.#fields = fields;
    this.#race = checkField({
      label: t('race.toggle'),
      hint: t('race.hint'),
      onChange: (racing) => this.#setRacing(racing),
    });
    this.#laneButtons = [0, 1].map((lane) => button('', () => handlers.onFocus(lane)));
    fill(this.#lanes, ...this.#laneButtons);
    /** @type {CrowdStyle[]} */
    const styles = ['trails', 'heat'];
    const style = selectField({
      label: t('evolve.style'),
      choices: styles.map((name) => [name, t(`evolve.${name}`)]),
      onChange: handlers.onStyle,
    });
    const { engine, seed, population, length, crossover, mutation, ...operators } = fields;
    const elements = (/** @type {{ element: HTMLElement }[]} */ list) =>
      list.map(({ element }) => element);
    this.#operators = h(
      'details',
      {},
      h('summary', {}, t('evolve.operators')),
      h('div', { class: 'stack' }, ...elements(Object.values(operators))),
    );
    this.element = group(
      t('evolve.run'),
      this.#lanes,
      ...elements([engine, seed, population, length, crossover, mutation]),
      this.#operators,
      this.#preset,
      ...elements([this.#race, style]),
    );
  }

  /**
   * @param {RunSpec[]} specs What the user has set.
   * @param {number} lane
   * @param {RunSpec} inForce That lane's settings, without those that its engine ignores.
   */
  show(specs, lane, inForce) {
    [this.#specs, this.#lane] = [specs, lane];
    const [selection, size] = inForce.selection?.split(':') ?? [];
    /** @type {Record<string, unknown>} */
    const values = { ...inForce, selection, tournament: size && Number(size) };
    for (const [name, field] of Object.entries(this.#fields)) {
      field.element.hidden = values[name] === undefined;
      if (values[name] !== undefined) field.set(values[name]);
    }
    setHint(this.#fields.engine, t(`hint.engine.${inForce.engine}`));
    setHint(this.#fields.length, t(inForce.engine === 'niche' ? 'hint.tail' : 'hint.length'));
    this.#operators.hidden = selection === undefined;
    const { engine, seed, ...own } = specs[lane];
    this.#preset.hidden = Object.values(own).every((value) => value === undefined);
    this.#race.set(specs.length > 1);
    this.#lanes.hidden = specs.length < 2;
    specs.forEach((spec, index) => {
      setText(this.#laneButtons[index], laneName(spec, index));
      this.#laneButtons[index].ariaPressed = String(index === lane);
    });
  }

  /** @param {RunSpec} spec */
  #set(spec) {
    this.#handlers.onChange(this.#specs.with(this.#lane, spec), this.#lane);
  }

  /**
   * @param {Engine | undefined} engine
   * @param {boolean} keepSizes Between presets of the classic engine, where they mean the same.
   */
  #choose(engine, keepSizes) {
    const { engine: old, seed, population, length } = this.#specs[this.#lane];
    const sizes = keepSizes && old !== 'niche' && engine !== 'niche' ? { population, length } : {};
    this.#set({ engine, seed, ...sizes });
  }

  /** @param {boolean} racing */
  #setRacing(racing) {
    const kept = this.#specs[this.#lane];
    /** @type {RunSpec} */
    const rival = { engine: kept.engine === 'niche' ? 'paper' : 'niche', seed: kept.seed };
    this.#handlers.onChange(racing ? [kept, rival] : [kept], racing ? 1 : 0);
  }
}

/**
 * @param {Field<unknown>} field
 * @param {string} text
 */
function setHint({ element }, text) {
  setText(/** @type {Element} */ (element.querySelector('.hint')), text);
}

/**
 * @param {(change: RunSpec) => void} change
 * @param {(engine: Engine) => void} choose
 * @returns {Record<string, Field<any>>} By the name of the setting.
 */
function fieldsOf(change, choose) {
  /** @param {string} name */
  const about = (name) => ({ label: t(`setting.${name}`), hint: t(`hint.${name}`) });
  /** @type {(name: string, min: number, max: number, step?: 'any') => Field<number>} */
  const number = (name, min, max, step) =>
    numberField({ ...about(name), min, max, step, onChange: (value) => change({ [name]: value }) });
  /** @type {(name: string, values: string[]) => [string, string][]} */
  const choices = (name, values) => values.map((value) => [value, t(`${name}.${value}`)]);
  return {
    engine: selectField({
      label: t('setting.engine'),
      hint: t('hint.engine.paper'),
      choices: ENGINES.map((engine) => [engine, t(`engine.${engine}`)]),
      onChange: choose,
    }),
    seed: seedField(0, (seed) => change({ seed })),
    population: number('population', 2, 10_000),
    length: number('length', 1, 10_000),
    crossover: number('crossover', 0, 1, 'any'),
    mutation: number('mutation', 0, 1, 'any'),
    selection: selectField({
      ...about('selection'),
      choices: choices('selection', ['roulette', 'rank', 'tournament']),
      onChange: (name) => change({ selection: name === 'tournament' ? FIRST_TOURNAMENT : name }),
    }),
    tournament: numberField({
      ...about('tournament'),
      min: 1,
      max: 10_000,
      onChange: (size) => change({ selection: `tournament:${size}` }),
    }),
    cut: selectField({
      ...about('cut'),
      choices: choices('cut', ['one-point', 'two-point', 'uniform']),
      onChange: (cut) => change({ cut }),
    }),
    elites: number('elites', 0, 10_000),
  };
}

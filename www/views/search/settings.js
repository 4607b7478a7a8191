/**
 * The form: the search that the panel is about, the body's size, and the race.
 * @import { Heuristic, SearchMethod, SearchSettings, Ties } from '../../wasm/views.js'
 * @import { Setup } from './session.js'
 */

import { t } from '../../i18n.js';
import { button, fold, h } from '../../ui/dom.js';
import { checkField, rangeField, selectField } from '../../ui/fields.js';
import { methodName, SIDES } from './words.js';

/** @type {SearchMethod[]} */
const METHODS = ['breadth_first', 'dijkstra', 'greedy', 'astar', 'jump_points', 'theta'];
/** @type {(Heuristic | 'suited')[]} */
const HEURISTICS = ['suited', 'manhattan', 'octile', 'euclidean', 'chebyshev'];
/** @type {Ties[]} */
const TIES = ['nearest', 'oldest'];
/** The core's limits. */
const [MOST_WEIGHT, MOST_SIZE] = [10, 16];

/**
 * The search that shows up another best, in the same directions if it can.
 * @param {SearchSettings} settings Those in force.
 * @returns {SearchSettings}
 */
export function rivalOf({ algorithm, directions, weight }) {
  const isPlain = algorithm === 'astar' && weight === 1;
  return {
    algorithm: isPlain ? 'dijkstra' : 'astar',
    directions: directions === 'any' ? 8 : directions,
  };
}

/**
 * @param {object} on
 * @param {(change: SearchSettings) => void} on.settings Of the search that the panel is about.
 * @param {(size: number) => void} on.size
 * @param {(racing: boolean) => void} on.race
 * @param {(side: number) => void} on.focus
 */
export function settingsForm(on) {
  /** @type {SearchSettings} Those in force. */
  let shown = {};
  const algorithm = selectField({
    label: t('search.algorithm'),
    choices: METHODS.map((algorithm) => [algorithm, methodName({ algorithm })]),
    onChange(algorithm) {
      const stepped = shown.directions === 'any' ? 8 : shown.directions;
      on.settings({ algorithm, directions: algorithm === 'theta' ? 'any' : stepped });
    },
  });
  const directions = selectField({
    label: t('search.moves'),
    hint: t('search.moves.hint'),
    choices: ['4', '8', 'any'].map((name) => [name, t(`search.directions.${name}`)]),
    onChange(name) {
      const directions = name === 'any' ? name : name === '4' ? 4 : 8;
      const stepped = shown.algorithm === 'theta' ? 'astar' : shown.algorithm;
      on.settings({ directions, algorithm: name === 'any' ? 'theta' : stepped });
    },
  });
  const heuristic = selectField({
    label: t('search.estimate'),
    choices: HEURISTICS.map((name) => [name, t(`search.heuristic.${name}`)]),
    onChange: (name) => on.settings({ heuristic: name === 'suited' ? undefined : name }),
  });
  const weight = rangeField({
    label: t('setting.weight'),
    hint: t('search.weight.hint'),
    min: 0,
    max: MOST_WEIGHT,
    step: 0.1,
    format: (weight) => `× ${weight}`,
    onChange: (weight) => on.settings({ weight }),
  });
  const ties = selectField({
    label: t('search.tie'),
    hint: t('search.tie.hint'),
    choices: TIES.map((name) => [name, t(`search.ties.${name}`)]),
    onChange: (ties) => on.settings({ ties }),
  });
  const size = rangeField({
    label: t('setting.size'),
    hint: t('search.size.hint'),
    min: 1,
    max: MOST_SIZE,
    format: (size) => `${size}×${size}`,
    onChange: on.size,
  });
  const race = checkField({
    label: t('search.race'),
    hint: t('search.race.hint'),
    onChange: on.race,
  });
  const sides = SIDES.map((name, side) => button(name, () => on.focus(side)));
  const sidesRow = h(
    'div',
    { class: 'sides', role: 'group', 'aria-label': t('search.about') },
    ...sides,
  );

  return {
    element: h(
      'section',
      { class: 'group search-form' },
      race.element,
      sidesRow,
      ...[algorithm, directions, heuristic].map((field) => field.element),
      fold(t('search.more'), weight.element, ties.element, size.element),
    ),

    /**
     * @param {Setup} setup
     * @param {SearchSettings[]} inForce For each side.
     * @param {number} focus
     */
    show(setup, inForce, focus) {
      shown = inForce[focus];
      const isWeighted = shown.algorithm === 'astar' || shown.algorithm === 'theta';
      algorithm.set(shown.algorithm ?? 'astar');
      directions.set(String(shown.directions));
      heuristic.set((focus ? setup.rival : setup.settings)?.heuristic ?? 'suited');
      heuristic.setHint(shown.heuristic ? t(`search.heuristic.${shown.heuristic}.hint`) : '');
      heuristic.element.hidden = !isWeighted && shown.algorithm !== 'greedy';
      weight.set(shown.weight ?? 1);
      weight.element.hidden = !isWeighted;
      ties.set(shown.ties ?? 'nearest');
      ties.element.hidden = !isWeighted && shown.algorithm !== 'jump_points';
      size.set(setup.size);
      race.set(inForce.length > 1);
      sidesRow.hidden = inForce.length < 2;
      inForce.forEach((settings, side) => {
        sides[side].textContent = `${SIDES[side]}: ${methodName(settings)}`;
        sides[side].ariaPressed = String(side === focus);
      });
    },
  };
}

/**
 * A game's side panel, and what is under the map.
 * @import { CrowdGame } from '../../../wasm/views.js'
 * @import { Input } from '../input.js'
 * @import { Session } from '../session.js'
 * @import { GameInput } from './input.js'
 */

import { t } from '../../../i18n.js';
import { button, h, usesFinger } from '../../../ui/dom.js';
import { checkField, rangeField } from '../../../ui/fields.js';
import { panels } from '../../../ui/panels.js';
import { seedField } from '../../../ui/seed.js';
import { pilotButton } from '../dock.js';
import { change, gameOf, patrolsOf, setRound } from './game.js';

const SLIDERS = {
  hunters: { min: 1, max: 12 },
  advantage: { min: 0.5, max: 2, step: 0.05, format: (/** @type {number} */ by) => `${by}×` },
  creeps: { min: 1, max: 60 },
  range: { min: 1, max: 20 },
  angle: { min: 10, max: 360, step: 10, format: (/** @type {number} */ by) => `${by}°` },
};

/** @type {Record<CrowdGame, (keyof typeof SLIDERS | 'varied')[]>} */
export const SETTINGS = {
  hunt: ['hunters', 'advantage'],
  defence: ['creeps', 'varied'],
  patrols: ['range', 'angle'],
};

/**
 * @param {Session} session
 * @param {HTMLElement} scenes
 */
export function panel(session, scenes) {
  const { game } = gameOf(session).spec;
  const fields = SETTINGS[game].map((key) => settingField(session, key));
  const seed = seedField(session.seed, (to) => session.restart(to, session.transport.playing));
  const setup = h(
    'section',
    { class: 'group' },
    ...fields.map(({ element }) => element),
    seed.element,
    h('p', { class: 'arena-about' }, t(`arena.game.about.${game}`)),
  );
  const sheets = panels([
    { name: 'scenes', label: t('arena.scenes'), element: h('div', {}, scenes) },
    { name: 'game', label: t('arena.game.setup'), element: h('div', {}, setup) },
  ]);
  let shown = '';
  return {
    element: sheets.element,
    showCast() {},
    show() {
      const state = String([session.seed, ...fields.map(({ value }) => value())]);
      if (state === shown) return;
      shown = state;
      seed.set(session.seed);
      for (const field of fields) field.show();
    },
  };
}

/**
 * @param {Session} session
 * @param {keyof typeof SLIDERS | 'varied'} key
 */
function settingField(session, key) {
  const options = {
    label: t(`setting.${key}`),
    hint: t(`arena.game.hint.${key}`),
    onChange: (/** @type {number | boolean} */ to) => change(session, { [key]: to }),
  };
  const field =
    key === 'varied' ? checkField(options) : rangeField({ ...options, ...SLIDERS[key] });
  const value = () => /** @type {never} */ (gameOf(session).spec[key]);
  return { element: field.element, value, show: () => field.set(value()) };
}

/**
 * @param {Session} session
 * @param {Input} input
 * @param {HTMLElement} nextScene
 */
export function dock(session, input, nextScene) {
  const { game } = gameOf(session).spec;
  const pilot = pilotButton(session, input);
  const hasGuard = () => session.chosen < patrolsOf(session).length;
  const restart = button(t('arena.restart'), () => session.restart(), { icon: 'dice' });
  const add = button(t('arena.add'), () => /** @type {GameInput} */ (input).addGuard(), {
    icon: 'plus',
  });
  const remove = button(t('arena.remove'), () => hasGuard() && setRound(session, []));
  const buttons = {
    hunt: [pilot.element, restart],
    defence: [],
    patrols: [pilot.element, restart, add, remove],
  };
  const how = game === 'hunt' && usesFinger() ? 'hunt.finger' : game;
  const controls = h(
    'div',
    { class: 'row arena-controls' },
    ...buttons[game],
    nextScene,
    h('p', { class: 'hint not-presenting' }, t(`arena.game.how.${how}`)),
  );
  return {
    element: h('div', {}, session.transport.element, controls),
    show() {
      pilot.show();
      remove.ariaDisabled = String(!hasGuard());
    },
  };
}

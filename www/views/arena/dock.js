/**
 * Under the map: the transport and the player's controls.
 * @import { Input } from './input.js'
 * @import { Session } from './session.js'
 */

import { t } from '../../i18n.js';
import { button, h, setText, uniqueId, usesFinger } from '../../ui/dom.js';

/**
 * @param {Session} session
 * @param {Input} input
 * @param {HTMLElement} nextScene
 */
export function arenaDock(session, input, nextScene) {
  const pilot = pilotButton(session, input);
  const health = h('meter', { id: uniqueId(), low: 0.31, optimum: 1 });
  const controls = h(
    'div',
    { class: 'row arena-controls' },
    pilot.element,
    button(t('arena.strike'), () => input.strike(), { key: 'F' }),
    button(t('arena.restart'), () => session.restart(), { icon: 'dice' }),
    h('div', { class: 'row' }, h('label', { for: health.id }, t('arena.your-health')), health),
    nextScene,
    h('p', { class: 'hint not-presenting' }, t(usesFinger() ? 'arena.how.finger' : 'arena.how')),
  );
  return {
    element: h('div', {}, session.transport.element, controls),
    show() {
      pilot.show();
      health.value = session.status.health;
    },
  };
}

/**
 * Takes the player over, or hands it back.
 * @param {Session} session
 * @param {Input} input
 */
export function pilotButton(session, input) {
  const element = button('', () =>
    session.live ? session.act({ control: 'autopilot' }) : input.takeControl(),
  );
  const show = () => setText(element, t(session.live ? 'arena.autopilot' : 'arena.take-control'));
  return { element, show };
}

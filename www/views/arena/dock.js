/**
 * Under the map: the transport, the player's controls, and the chosen NPC's rule at work.
 * @import { NpcReport } from '../../wasm/evopath.js'
 * @import { Input } from './input.js'
 * @import { Session } from './session.js'
 */

import { t } from '../../i18n.js';
import { button, h, setText, uniqueId } from '../../ui/dom.js';
import { nameOf, ruleOf } from './words.js';

/**
 * @param {Session} session
 * @param {Input} input
 */
export function arenaDock(session, input) {
  const pilot = button('', () =>
    session.live ? session.act({ control: 'autopilot' }) : input.takeControl(),
  );
  const health = h('meter', { id: uniqueId(), low: 0.31, optimum: 1 });
  const [title, rule] = [h('h2'), h('p')];
  const element = h(
    'div',
    {},
    session.transport.element,
    h(
      'div',
      { class: 'arena-dock' },
      h(
        'div',
        { class: 'arena-controls' },
        h(
          'div',
          { class: 'row' },
          pilot,
          button(t('arena.strike'), () => input.strike(), { key: 'F' }),
          button(t('arena.restart'), () => session.restart(), { icon: 'dice' }),
        ),
        h('div', { class: 'row' }, h('label', { for: health.id }, t('arena.your-health')), health),
        h('p', { class: 'hint' }, t('arena.how')),
      ),
      h('section', { class: 'arena-rule' }, title, rule),
    ),
  );
  return {
    element,
    /** @param {NpcReport | undefined} npc */
    show(npc) {
      const { live, status, chosen } = session;
      setText(pilot, t(live ? 'arena.autopilot' : 'arena.take-control'));
      health.value = status.health;
      const heading = npc && {
        number: chosen + 1,
        name: nameOf(npc.profile),
        state: t(`arena.state.${npc.state}`),
      };
      setText(title, heading ? t('arena.rule.title', heading) : t('arena.rule.nobody'));
      setText(rule, ruleOf(npc, status));
    },
  };
}

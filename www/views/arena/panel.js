/**
 * The side panel: the scenes and what is drawn, or the cast with the chosen NPC's rule at work.
 * @import { Layer, NpcGroup, NpcReport } from '../../wasm/evopath.js'
 * @import { Session } from './session.js'
 */

import { t } from '../../i18n.js';
import { button, fill, group, h, setText } from '../../ui/dom.js';
import { checkField, selectField } from '../../ui/fields.js';
import { panels } from '../../ui/panels.js';
import { seedField } from '../../ui/seed.js';
import { npcsOf } from './bodies.js';
import { saveCast } from './cast-file.js';
import { npcSettings } from './settings.js';
import { nameOf, ruleOf } from './words.js';

/** @type {Layer[]} */
const LAYERS = ['zones', 'trails', 'vectors', 'labels'];
/** The NPCs that are added as one group, and the most groups in the list. */
const MANY = 100;
const LISTED = 100;

/**
 * @param {Session} session
 * @param {HTMLElement} scenes
 */
export function arenaPanel(session, scenes) {
  const cast = castGroup(session);
  const seed = seedField(session.seed, (to) => session.restart(to, session.transport.playing));
  const layers = LAYERS.map(
    (layer) =>
      checkField({
        label: t(`arena.layer.${layer}`),
        value: !session.hidden.has(layer),
        onChange: (on) => session.showLayer(layer, on),
      }).element,
  );
  const display = group(
    t('arena.show'),
    h('div', { class: 'arena-layers' }, ...layers),
    seed.element,
  );
  const sheets = panels([
    { name: 'scenes', label: t('arena.scenes'), element: h('div', {}, scenes, display) },
    { name: 'cast', label: t('setting.npcs'), element: h('div', {}, cast.element) },
  ]);
  let shownSeed = session.seed;
  return {
    element: sheets.element,
    showCast: () => sheets.show('cast'),
    /** @param {NpcReport | undefined} npc */
    show(npc) {
      cast.show(npc);
      if (shownSeed !== session.seed) seed.set(session.seed);
      shownSeed = session.seed;
    },
  };
}

/** @param {Session} session */
function castGroup(session) {
  const list = selectField({
    label: t('arena.chosen'),
    hint: t('arena.hint.chosen'),
    choices: [],
    onChange: (id) => session.choose(Number(id)),
  });
  const select = /** @type {HTMLSelectElement} */ (list.element.querySelector('select'));
  list.element.classList.add('arena-list');
  const settings = npcSettings(session);
  const shared = h('p', { class: 'hint' });
  const remove = button(t('arena.remove'), () => {
    const { arena, chosen } = session;
    if (!arena.inspect(chosen)) return;
    session.editCast({ remove: chosen });
    const left = npcsOf(arena, 1);
    session.choose((left.find(({ id }) => id > chosen) ?? left.at(-1))?.id ?? 0);
  });
  /** @param {NpcGroup} newcomers */
  const add = (newcomers) =>
    session.editCast({ add: newcomers }) && session.choose(session.arena.firstIds().at(-1) ?? 0);
  const actions = h(
    'div',
    { class: 'row' },
    button(t('arena.add'), () => add({}), { icon: 'plus' }),
    button(t('arena.add-many', { count: MANY }), () =>
      add({ count: MANY, profile: { navigation: 'path', separation: true } }),
    ),
    remove,
  );

  const save = button(t('arena.save-cast'), () => saveCast(session), { icon: 'download' });

  const [title, rule] = [h('h2'), h('p')];
  const working = h('section', { class: 'arena-rule' }, title, rule);

  let listed = '';
  return {
    element: h(
      'section',
      { class: 'group' },
      actions,
      list.element,
      shared,
      working,
      settings.element,
      h('div', { class: 'row' }, save),
    ),
    /** @param {NpcReport | undefined} npc */
    show(npc) {
      const { arena, chosen, status } = session;
      const ids = [...new Set([...arena.firstIds().slice(0, LISTED), ...(npc ? [chosen] : [])])];
      const state = JSON.stringify([ids, chosen, status.applied, npc?.profile, npc?.group]);
      settings.element.hidden = !npc;
      if (npc) settings.show(npc);
      const doing = npc && t('arena.rule.title', { state: t(`arena.state.${npc.state}`) });
      setText(title, doing ?? t('arena.rule.nobody'));
      setText(rule, ruleOf(npc, status));
      if (state === listed) return;
      listed = state;
      const options = ids
        .sort((a, b) => a - b)
        .map((id) =>
          h('option', { value: id }, `${id + 1}. ${nameOf(arena.inspect(id)?.profile ?? {})}`),
        );
      fill(select, ...options);
      list.set(String(chosen));
      remove.ariaDisabled = String(!npc);
      shared.hidden = !npc || npc.group === 1;
      setText(shared, t('arena.shared', { count: npc?.group ?? 0 }));
    },
  };
}

/**
 * The side panel: scenes, the cast, and what is drawn.
 * @import { App } from '../../app/app.js'
 * @import { NpcReport } from '../../wasm/evopath.js'
 * @import { Picture } from './picture.js'
 * @import { Session } from './session.js'
 */

import { t } from '../../i18n.js';
import { button, fill, group, h, prefersStillness, setText } from '../../ui/dom.js';
import { checkField, selectField } from '../../ui/fields.js';
import { seedField } from '../../ui/seed.js';
import { npcsOf } from './bodies.js';
import { SCENES, scene } from './scenes.js';
import { npcSettings } from './settings.js';
import { nameOf } from './words.js';

/** The NPCs that "Add a crowd" brings, and the most groups in the list. */
const CROWD = 100;
const LISTED = 100;

/**
 * @param {App} app
 * @param {Session} session
 * @param {Picture} picture
 */
export function arenaPanel(app, session, picture) {
  const cast = castGroup(app, session);
  const seed = seedField(session.seed, (to) => session.restart(to, session.transport.playing));
  const layers = /** @type {(keyof Picture['layers'])[]} */ (Object.keys(picture.layers)).map(
    (layer) =>
      checkField({
        label: t(`arena.layer.${layer}`),
        value: picture.layers[layer],
        onChange(on) {
          picture.layers[layer] = on;
          app.redraw();
        },
      }).element,
  );
  let shownSeed = session.seed;
  return {
    element: h(
      'div',
      {},
      sceneGroup(app, session),
      cast.element,
      group(t('arena.show'), h('div', { class: 'arena-layers' }, ...layers), seed.element),
    ),
    /** @param {NpcReport | undefined} npc */
    show(npc) {
      cast.show(npc);
      if (shownSeed !== session.seed) seed.set(session.seed);
      shownSeed = session.seed;
    },
  };
}

/**
 * Buttons, because a focused list would take the keys that steer.
 * @param {App} app
 * @param {Session} session
 */
function sceneGroup(app, session) {
  const current = session.scene && Object.hasOwn(SCENES, session.scene) ? session.scene : 'own';
  const chips = ['own', ...Object.keys(SCENES)].map((name) => {
    const chip = button(t(`arena.scene.${name}`), () => {
      if (name === 'own') app.show('arena', { seed: session.seed });
      else app.open(scene(name));
      if (name === 'heist') app.chooseTool('pick');
      if (!prefersStillness()) app.view.transport?.play();
      app.view.panel
        .querySelector('button[aria-pressed=true]')
        ?.closest('button')
        ?.focus({ preventScroll: true });
      app.stage.canvas.scrollIntoView({ block: 'nearest' });
    });
    chip.ariaPressed = String(name === current);
    return chip;
  });
  return group(
    t('arena.scenes'),
    h('div', { class: 'arena-scenes' }, ...chips),
    h('p', {}, t(`arena.watch.${current}`)),
  );
}

/**
 * @param {App} app
 * @param {Session} session
 */
function castGroup(app, session) {
  const list = selectField({
    label: t('arena.chosen'),
    hint: t('arena.hint.chosen'),
    choices: [],
    onChange: (id) => session.choose(Number(id)),
  });
  const select = /** @type {HTMLSelectElement} */ (list.element.querySelector('select'));
  list.element.classList.add('arena-list');
  const settings = npcSettings(app, session);
  const shared = h('p', { class: 'hint' });
  const remove = button(t('arena.remove'), () => {
    if (session.chosen === undefined) return;
    const next = npcsOf(session.arena, 1).filter(({ id }) => id !== session.chosen);
    session.act({ remove: session.chosen });
    session.choose((next.find(({ id }) => id > (session.chosen ?? 0)) ?? next.at(-1))?.id);
  });
  /** @param {import('../../wasm/evopath.js').NpcGroup} newcomers */
  const add = (newcomers) =>
    session.act({ add: newcomers }) && session.choose(session.arena.leaders().at(-1));
  const actions = h(
    'div',
    { class: 'row' },
    button(t('arena.add'), () => add({}), { icon: 'plus' }),
    button(t('arena.add-crowd', { count: CROWD }), () =>
      add({ count: CROWD, profile: { navigation: 'path', separation: true } }),
    ),
    remove,
  );

  let listed = '';
  return {
    element: group(t('setting.npcs'), actions, list.element, shared, settings.element),
    /** @param {NpcReport | undefined} npc */
    show(npc) {
      const { arena, chosen = -1 } = session;
      const ids = [...new Set([...arena.leaders().slice(0, LISTED), ...(npc ? [chosen] : [])])];
      const state = JSON.stringify([ids, chosen, npc?.profile, npc?.group]);
      settings.element.hidden = !npc;
      if (npc) settings.show(npc);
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

/**
 * The buttons that open a scene, and the one that returns to the map that was open before.
 * @import { App } from '../../app/app.js'
 * @import { Opening, Snapshot } from '../../app/work.js'
 * @import { Session } from './session.js'
 * @typedef {{ snapshot?: Snapshot, scenes?: string[] }} Detour
 *   What was open before a row of scenes, and the id of each one's work.
 */

import { latestOpening, openingFrom } from '../../app/work.js';
import { firstExample } from '../../examples/index.js';
import { t } from '../../i18n.js';
import { recall, store } from '../../storage.js';
import { button, h, region } from '../../ui/dom.js';
import { attempt } from '../../ui/notices.js';
import { noteDropped } from './kind.js';
import { SCENES, SHELVES, scene } from './scenes.js';

const KEY = 'before-scene';

/** @type {Detour} The tab's storage has a copy, for after a reload. */
let detour = Object(recall(KEY, 'sessionStorage'));

/**
 * The list for the panel, and for Present, which hides that, a button that goes through it.
 * @param {App} app
 * @param {Session} session
 */
export function sceneControls(app, session) {
  const current = sceneOf(session);

  /** @param {string} name */
  function open(name) {
    const { edited, played } = session.status;
    if (current === 'own') detour = { snapshot: app.snapshot(), scenes: [app.work.id] };
    const before = detour.scenes?.includes(app.work.id) ? detour : {};
    if (!attempt(() => app.open(name === 'own' ? ownMap(before) : scene(name)))) return;
    before.scenes?.push(app.work.id);
    store(KEY, detour, 'sessionStorage');
    if (current !== 'own' && (edited || played)) noteDropped('scene');
    // The user's own run comes back as it was left.
    if (name !== 'own') app.play();
    // The view has been built again, and these take the place of the button that was pressed.
    const heirs = document.querySelectorAll('.arena-scenes [aria-pressed=true], .arena-next');
    for (const heir of heirs) /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
    region('caption').scrollIntoView({ block: 'nearest' });
  }

  /** @param {string} name */
  function chip(name) {
    const stays = name === 'own' && current === 'own';
    const made = button(t(`arena.scene.${name}`), () => stays || open(name));
    made.ariaPressed = String(name === current);
    return made;
  }
  const shelves = Object.entries(SHELVES).flatMap(([shelf, names]) => [
    h('h2', {}, t(`arena.shelf.${shelf}`)),
    ...names.map(chip),
  ]);
  const order = ['own', ...Object.values(SHELVES).flat()];
  const following = order[(order.indexOf(current) + 1) % order.length];
  const next = button(t('arena.next-scene'), () => open(following));
  next.classList.add('arena-next', 'when-presenting');
  return { list: h('section', { class: 'group arena-scenes' }, chip('own'), ...shelves), next };
}

/** @param {Session} session */
const sceneOf = ({ scene }) => (scene && Object.hasOwn(SCENES, scene) ? scene : 'own');

/**
 * What to watch. A scene's claim may not hold once it has been changed.
 * @param {Session} session
 */
export function captionOf(session) {
  const current = sceneOf(session);
  if (current === 'own' || !session.status.edited) return t(`arena.watch.${current}`);
  return t('arena.changed', { scene: t(`arena.scene.${current}`) });
}

/**
 * What was open before the scenes. If they came by a link, it is the user's latest map.
 * @param {Detour} before
 * @returns {Opening}
 */
function ownMap({ snapshot }) {
  if (snapshot) return openingFrom(snapshot);
  const { sections, ...opening } = latestOpening() ?? firstExample();
  // A scene that was drawn on is such a map.
  const arena = sections?.arena && { ...sections.arena, scene: undefined };
  return { ...opening, sections: { ...sections, arena, view: 'arena' } };
}

/**
 * The buttons that open a scene, and the one that returns to the map that was open before.
 * @import { App } from '../../app/app.js'
 * @import { Opening, Snapshot } from '../../app/work.js'
 * @import { ArenaSpec, CrowdSpec } from '../../wasm/evopath.js'
 * @import { Session } from './session.js'
 * @typedef {{ snapshot?: Snapshot, scenes?: string[] }} Detour
 *   What was open before a row of scenes, and the id of each one's work.
 */

import { latestOpening, openingFrom } from '../../app/work.js';
import { withHandle } from '../../core.js';
import { firstExample } from '../../examples/index.js';
import { t } from '../../i18n.js';
import { recall, store } from '../../storage.js';
import { button, h, region } from '../../ui/dom.js';
import { attempt } from '../../ui/notices.js';
import { packMap } from '../../wasm/evopath.js';
import { Arena } from '../../wasm/views.js';
import { gameElsewhere, noteDropped } from './kind.js';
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

  /**
   * @param {string} name
   * @param {() => void} [then] Done once it is open.
   */
  function open(name, then) {
    const { edited, played } = session.status;
    if (current === 'own') detour = { snapshot: app.snapshot(), scenes: [app.work.id] };
    const before = detour.scenes?.includes(app.work.id) ? detour : {};
    if (!attempt(() => app.open(name === 'own' ? ownMap(before) : scene(name)))) return;
    before.scenes?.push(app.work.id);
    store(KEY, detour, 'sessionStorage');
    if (current !== 'own' && (edited || played)) noteDropped('scene');
    then?.();
    // The user's own run comes back as it was left.
    if (name !== 'own') app.play();
    refocus();
  }

  /** A scene's game can be taken to the user's map, and there be left for its cast. */
  function gameButton() {
    if (current === 'own') return button(t('arena.leave-game'), () => playHere(app, undefined));
    return button(t('arena.game-on-own'), () => {
      const crowd = gameElsewhere(session.spec())?.crowd;
      open('own', () => playHere(app, crowd));
    });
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
  const game = session.status.crowd && h('div', { class: 'row' }, gameButton());
  const list = h('section', { class: 'group arena-scenes' }, chip('own'), ...shelves, game);
  return { list, next };
}

/** The view has been built again, and these take the place of the button that was pressed. */
function refocus() {
  const heirs = document.querySelectorAll('.arena-scenes [aria-pressed=true], .arena-next');
  for (const heir of heirs) /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
  region('caption').scrollIntoView({ block: 'nearest' });
}

/**
 * Begins a game on the page's map, or with none its cast, which a game leaves as it was.
 * @param {App} app
 * @param {CrowdSpec | undefined} crowd
 */
function playHere(app, crowd) {
  const spec = /** @type {ArenaSpec} */ (app.views.section('arena') ?? {});
  const { played, cast, ...fresh } = withHandle(
    new Arena(packMap(app.map), JSON.stringify(spec)),
    (run) => ({ ...JSON.parse(run.restarted(spec.seed ?? 1, 0)), played: run.status().played }),
  );
  // A game that came without a cast leaves the standard one.
  const kept = crowd || cast.length ? cast : undefined;
  app.show('arena', { ...fresh, cast: kept, crowd, control: 'autopilot' });
  if (played) noteDropped('recording');
  app.play();
  refocus();
}

/** @param {Session} session */
const sceneOf = ({ scene }) => (scene && Object.hasOwn(SCENES, scene) ? scene : 'own');

/**
 * What to watch. A scene's claim may not hold once it has been changed.
 * @param {Session} session
 */
export function captionOf(session) {
  const [current, game] = [sceneOf(session), session.status.crowd?.spec];
  if (game) return t(`arena.watch.${game.gate?.length ? 'gate' : game.game}`);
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

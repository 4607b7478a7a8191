/** Builds the page around the state, and runs its frames. */

import { watchPointer } from '../editor/strokes.js';
import { toolbar, zoomButtons } from '../editor/toolbar.js';
import { watchDropAndPaste } from '../files/open.js';
import { t } from '../i18n.js';
import { terrainKeys } from '../map/terrain.js';
import { mountTour, resumeTour } from '../tour/index.js';
import { countActions } from '../ui/actions.js';
import { fill, h, region, setText } from '../ui/dom.js';
import { guardDoubleClicks } from '../ui/double-click.js';
import { keepFocus } from '../ui/focus.js';
import { legend } from '../ui/legend.js';
import { clearError, clearNote, rewordWarning } from '../ui/notices.js';
import { Address, firstOpening, linkInAddress } from './address.js';
import { App } from './app.js';
import { header } from './header.js';
import { presentButtons, presentIfAsked } from './presenting.js';
import { linkTo } from './share.js';
import { watchKeys } from './shortcuts.js';

export async function startLab() {
  const opening = firstOpening();
  if (!opening) return addEventListener('hashchange', () => location.reload());
  const app = new App(/** @type {HTMLCanvasElement} */ (region('map')), opening);
  await app.views.loadFront();
  document.body.className = app.embedded ? 'embedded' : '';
  app.addEventListener('view', () => mountView(app));
  app.addEventListener('legend', () => mountLabels(app));
  app.addEventListener('language', () => reword(app));
  countActions();
  guardDoubleClicks();
  keepFocus();
  watchPointer(app);
  watchKeys(app);
  if (!app.embedded) watchDropAndPaste(app);
  new Address(app);
  presentIfAsked(app);
  mountControls(app);
  resumeTour(app);
  if (!linkInAddress()) app.play();

  let last = performance.now();
  // Time in a hidden tab does not count.
  document.addEventListener('visibilitychange', () => {
    last = Infinity;
  });
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    app.frame(Math.max(now - last, 0));
    last = now;
  });
}

/**
 * Builds the page again in another language. Play goes on as it was.
 * @param {App} app
 */
function reword(app) {
  const playing = app.view.transport?.playing;
  clearError();
  clearNote();
  rewordWarning();
  app.views.restore(app.views.sections('all'), 'all');
  mountControls(app);
  if (playing) app.view.transport?.play();
}

/**
 * Everything that has words in it, so this is done again when the language changes.
 * @param {App} app
 */
function mountControls(app) {
  const life = new AbortController();
  app.addEventListener('language', () => life.abort(), { once: true });
  document.title = t('page.title');
  // So that a screen reader hands the arrow keys over.
  app.stage.canvas.role = 'application';
  app.stage.canvas.ariaLabel = `${t('map.label')} ${t('map.keys')}`;
  if (app.embedded) {
    const link = h('a', { href: location.href, target: '_blank' }, t('page.open-whole'));
    for (const name of ['pointerdown', 'focus']) {
      link.addEventListener(name, () => link.setAttribute('href', linkTo(app)));
    }
    fill(region('header'), h('h1', { class: 'visually-hidden' }, 'evopath'));
    fill(region('zoom'), link, ...zoomButtons(app), ...presentButtons(app));
  } else {
    fill(region('header'), ...header(app, life.signal));
    mountTour(app);
    fill(region('tools'), toolbar(app, life.signal));
    fill(region('zoom'), ...zoomButtons(app), ...presentButtons(app));
  }
  app.present();
}

/** @param {App} app */
function mountView(app) {
  const { name } = app.views.kind;
  const workspace = region('workspace');
  workspace.dataset.view = name;
  if (!app.embedded) {
    workspace.role = 'tabpanel';
    workspace.setAttribute('aria-labelledby', `tab-${name}`);
  }
  fill(region('dock'), app.view.dock);
  fill(region('panel'), app.view.panel);
  region('panel').scrollTop = 0;
  mountLabels(app);
}

/** @param {App} app */
function mountLabels(app) {
  setText(region('caption'), app.view.caption?.() ?? '');
  const keys = legend([
    { label: t('cell.entrance'), colour: 'entrance', shape: 'square' },
    { label: t('cell.exit'), colour: 'exit', shape: 'square' },
    ...terrainKeys(app.stage.ground.costs),
    ...app.view.legend(),
  ]);
  if (!keys.isEqualNode(region('legend').firstChild)) fill(region('legend'), keys);
}

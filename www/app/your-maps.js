/**
 * The list of the user's maps, from which to open, rename and delete them.
 * @import { App } from './app.js'
 * @import { Kept } from './kept-maps.js'
 */

import { withHandle } from '../core.js';
import { newMap } from '../examples/index.js';
import { language, t } from '../i18n.js';
import { drawThumbnail } from '../map/thumbnail.js';
import { button, fill, h } from '../ui/dom.js';
import { attempt, showError } from '../ui/notices.js';
import { openDialog } from '../ui/popups.js';
import { deleteMap, keptMap, keptMaps, putMap } from './kept-maps.js';
import { openingOfKept, titleOf } from './work.js';

const PICTURE = { width: 96, height: 64 };
const LONGEST_NAME = 100;

/**
 * Its size, and when it was last used.
 * @param {Kept} kept
 */
export function detailsOf({ size, saved }) {
  const when = new Date(saved).toLocaleString(language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return `${size.join(' × ')} · ${when}`;
}

/**
 * Opens a map as it is now, which may be later than the list that it was chosen from.
 * @param {App} app
 * @param {Kept} kept
 */
export function openKept(app, kept) {
  app.save();
  app.open(openingOfKept(latest(kept)));
}

/** @param {Kept} kept */
const latest = (kept) => keptMap(kept.id) ?? kept;

/** @param {App} app */
export function showMaps(app) {
  app.save();
  /** @param {() => void} open */
  const choose = (open) => attempt(open) && dialog.close();
  const rows = keptMaps().map((kept) => row(app, kept, () => choose(() => openKept(app, kept))));
  const dialog = openDialog({
    title: t('maps.title'),
    body: [
      rows.length ? h('ul', { class: 'kept-maps' }, ...rows) : h('p', {}, t('maps.none')),
      h('p', { class: 'hint' }, t('maps.where')),
    ],
    confirm: { label: t('tool.new'), run: () => newMap(app) },
    cancels: false,
  });
}

/**
 * @param {App} app
 * @param {Kept} kept
 * @param {() => void} open
 */
function row(app, kept, open) {
  const item = h('li');
  const picture = pictureOf(kept);
  const isOnShow = kept.id === app.work.id;

  /** @param {Kept} next */
  function put(next) {
    const fits = putMap(next);
    if (fits) kept = next;
    else showError(t('maps.no-room'));
    if (isOnShow) app.work.name = kept.name;
    return fits;
  }

  const done = () => show().focus();

  function show() {
    const details = [isOnShow && t('maps.on-show'), detailsOf(kept)].filter(Boolean).join(' · ');
    const words = h('span', {}, h('b', {}, titleOf(kept)), h('span', { class: 'hint' }, details));
    const opener = h('button', { type: 'button', class: 'quiet', onclick: open }, picture, words);
    fill(
      item,
      opener,
      button(t('maps.rename'), rename, { icon: 'brush', kind: 'icon' }),
      button(t('maps.delete'), remove, { icon: 'clear', kind: 'icon' }),
    );
    return opener;
  }

  function rename() {
    const attributes = { type: 'text', maxlength: LONGEST_NAME, 'aria-label': t('maps.name') };
    const input = h('input', { ...attributes, value: kept.name, placeholder: t('maps.untitled') });
    const before = kept.name;
    // Kept as it is typed, so that no way of leaving the field loses it.
    input.addEventListener('input', () => put({ ...latest(kept), name: input.value.trim() }));
    input.addEventListener('keydown', (event) => {
      if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
      event.preventDefault();
      if (event.key === 'Escape') put({ ...latest(kept), name: before });
      done();
    });
    fill(item, picture, input, button(t('maps.done'), done));
    input.focus();
    input.select();
  }

  function remove() {
    kept = latest(kept);
    deleteMap(kept);
    const restore = button(t('maps.restore'), () => put(kept) && done());
    fill(item, h('p', { class: 'hint' }, t('maps.deleted', { name: titleOf(kept) })), restore);
    restore.focus();
    // There may now be room for the map on show.
    app.changed();
  }

  show();
  return item;
}

/**
 * Drawn when it is first scrolled into view, since a large map takes a while to read.
 * @param {Kept} kept
 */
function pictureOf(kept) {
  const canvas = h('canvas', { ...PICTURE, 'aria-hidden': 'true' });
  const watcher = new IntersectionObserver((sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    try {
      withHandle(openingOfKept(kept).map, (map) => drawThumbnail(canvas, map, PICTURE));
    } catch {
      // A damaged map has no picture. Opening it says why.
    }
  });
  watcher.observe(canvas);
  return canvas;
}

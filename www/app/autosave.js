/**
 * Keeps the user's work, and tells them whenever that does not go as they would expect.
 * @import { App } from './app.js'
 * @import { Work } from './work.js'
 */

import { t } from '../i18n.js';
import { button } from '../ui/dom.js';
import { clearWarning, showWarning } from '../ui/notices.js';
import { keep, titleOf } from './work.js';
import { showMaps } from './your-maps.js';

/**
 * The work that is known not to fit, so that this is said once and not at each stroke.
 * @type {Work | undefined}
 */
let refused;
let askedToPersist = false;

/**
 * @param {App} app
 * @param {string} link The map, with all sections.
 */
export function autosave(app, link) {
  const { work, map } = app;
  const outcome = keep(work, { link, size: [map.width, map.height] });
  /** @param {string} key */
  const warn = (key) =>
    showWarning(() => [
      t(key, { name: titleOf(work) }),
      button(t('maps.see'), () => showMaps(app)),
    ]);

  if (outcome === 'refused') {
    if (refused !== work) warn('maps.not-kept');
    refused = work;
    return;
  }
  if (refused === work) {
    refused = undefined;
    clearWarning();
  }
  if (outcome === 'copied') warn('maps.copied');
  // Or the browser may clear the storage when it is short of room.
  if (!askedToPersist) navigator.storage?.persist();
  askedToPersist = true;
}

/**
 * The cast as a file, which the npm package loads and Open brings back.
 * @import { App } from '../../app/app.js'
 * @import { Session } from './session.js'
 */

import '../../messages/arena.js';
import { t } from '../../i18n.js';
import { download } from '../../ui/download.js';
import { showNote } from '../../ui/notices.js';
import { readCast } from '../../wasm/views.js';

/** @param {Session} session */
export function saveCast({ arena, seed }) {
  download('cast.json', arena.castFile(seed));
  showNote(t('arena.cast-saved'));
}

/**
 * Starts the Arena afresh on the page's map, which can be undone.
 * @param {App} app
 * @param {{ bytes: Uint8Array }} file
 */
export function openCast(app, { bytes }) {
  app.show('arena', JSON.parse(readCast(new TextDecoder().decode(bytes))));
  showNote(t('arena.cast-opened'));
}

/**
 * Brain files: opening one, and handing one to the Arena.
 * @import { App } from '../../app/app.js'
 * @import { BrainsSpec } from '../../wasm/evopath.js'
 */

import { showLoadError } from '../../ui/notices.js';
import { readBrain } from '../../wasm/views.js';

/**
 * Shows it in the Brains view, where any training stays as it is. This can be undone.
 * @param {App} app
 * @param {{ name: string, bytes: Uint8Array }} file If it is no sound brain, this throws.
 */
export function openBrain(app, { name, bytes }) {
  const opened = { name, brain: JSON.parse(readBrain(bytes)), shown: true };
  const section = /** @type {BrainsSpec | undefined} */ (app.views.section('brains'));
  app.show('brains', { generation: 0, ...section, opened });
}

/**
 * Opens the Arena's scene in which a brain chases the player.
 * @param {App} app
 * @param {string} file
 */
export function sendToArena(app, file) {
  import('../arena/scenes.js').then(({ sceneWithBrain }) => {
    app.open(sceneWithBrain(JSON.parse(file)));
    app.play();
  }, showLoadError);
}

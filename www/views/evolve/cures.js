/**
 * What the status line's buttons do to a run that is not arriving.
 * @import { App } from '../../app/app.js'
 * @import { Session } from './session.js'
 * @import { Setup } from './setup.js'
 * @import { Cures } from './status.js'
 */

import { withHandle } from '../../core.js';
import { breached } from '../../wasm/evopath.js';
import { CURE } from './engines.js';
import { withEngineOn, withSpec } from './setup.js';

/**
 * @param {App} app
 * @param {Session} session
 * @returns {Cures}
 */
export function curesFor(app, session) {
  /** @param {(setup: Setup) => Setup} change */
  function playWith(change) {
    session.change(change(session.shownSetup), 0);
    session.transport.play();
  }
  return {
    set: (settings) => playWith((setup) => withSpec(setup, 0, { ...setup.settings, ...settings })),
    useNiche: () => playWith((setup) => withEngineOn(setup, 0, CURE)),
    breach() {
      withHandle(breached(session.map), (map) => app.edit((editor) => editor.replace(map)));
      session.transport.play();
    },
  };
}

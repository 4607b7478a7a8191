/** The status line: what is going on, in words. */

import { button, fill, region, setText } from './dom.js';

/** @typedef {{ label: string, run: () => void }} Action */

/**
 * @typedef {object} Status
 * @property {string} text
 * @property {number} [generation] Or the tick.
 * @property {string} [digest]
 * @property {boolean} [busy] While true, screen readers are not told of each change.
 * @property {'good' | 'bad'} [tone]
 * @property {Action} [action] A way forward, offered beside the text.
 * @property {Action} [alternative] Another.
 */

/** @type {(Action | undefined)[]} */
let offered = [];

/** @param {Status} status */
export function setStatus({ text, generation = 0, digest = '', busy = false, tone, ...ways }) {
  const line = region('status');
  line.ariaLive = busy ? 'off' : 'polite';
  line.ariaBusy = String(busy);
  Object.assign(line.dataset, { generation, digest, tone: tone ?? '' });
  setText(line, text);
  const actions = [ways.action, ways.alternative];
  // The buttons are kept while their labels are, so that they can be pressed during play.
  if (actions.some((action, nth) => action?.label !== offered[nth]?.label)) {
    const buttons = actions.map(
      (action, nth) =>
        action && button(action.label, () => offered[nth]?.run(), nth ? {} : { kind: 'primary' }),
    );
    fill(region('status-actions'), ...buttons);
  }
  offered = actions;
}

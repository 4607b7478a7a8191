/** The status line: what is going on, in words. */

import { button, fill, region, setText } from './dom.js';

/**
 * @typedef {object} Status
 * @property {string} text
 * @property {number} [generation] Or the tick.
 * @property {string} [digest]
 * @property {boolean} [busy] While true, screen readers are not told of each change.
 * @property {'good' | 'bad'} [tone]
 * @property {{ label: string, run: () => void }} [action] A way forward, offered beside the text.
 */

/** @type {Status['action']} */
let offered;

/** @param {Status} status */
export function setStatus({ text, generation = 0, digest = '', busy = false, tone, action }) {
  const line = region('status');
  line.ariaLive = busy ? 'off' : 'polite';
  line.ariaBusy = String(busy);
  Object.assign(line.dataset, { generation, digest, tone: tone ?? '' });
  setText(line, text);
  // The button is kept while its label is, so that it can be pressed during play.
  if (action?.label !== offered?.label) {
    const press = () => offered?.run();
    fill(region('status-actions'), action && button(action.label, press, { kind: 'primary' }));
  }
  offered = action;
}

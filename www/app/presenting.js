/**
 * Present: the page for a projector, with no panels, and larger type and lines. It is how the page
 * is shown and not what it shows, so it is in the address's query, and in no link.
 * @import { App } from './app.js'
 */

import { t } from '../i18n.js';
import { button } from '../ui/dom.js';

/** How much larger lines and labels are on the map. */
const MAGNIFICATION = 1.5;

export const isPresenting = () => document.body.classList.contains('presenting');

const isAsked = () => new URLSearchParams(location.search).has('present');

/** @param {App} app */
export function presentIfAsked(app) {
  if (isAsked()) setPresenting(app, true);
  // Back changes what is on show, and not how it is shown.
  addEventListener('popstate', writeQuery);
}

function writeQuery() {
  if (isAsked() === isPresenting()) return;
  const url = new URL(location.href);
  const others = url.search.split(/[?&]/).filter((part) => part && !/^present(=|$)/.test(part));
  url.search = [...others, ...(isPresenting() ? ['present'] : [])].join('&');
  history.replaceState(history.state, '', url);
}

/**
 * @param {App} app
 * @param {boolean} on
 */
export function setPresenting(app, on) {
  const focused = document.activeElement;
  document.body.classList.toggle('presenting', on);
  app.stage.magnification = on ? MAGNIFICATION : 1;
  // With the toolbar out of sight, nothing would warn that a click draws.
  if (on) app.chooseTool('pick');
  if (!focused?.checkVisibility()) {
    document.getElementById(on ? 'present-leave' : 'present-enter')?.focus();
  }
  app.emit('present');
  app.redraw();
  writeQuery();
}

/**
 * One to enter and one to leave, of which one shows at a time.
 * @param {App} app
 */
export function presentButtons(app) {
  const enter = button(t('present.enter'), () => setPresenting(app, true), {
    icon: 'present',
    key: 'P',
  });
  const leave = button(t('present.leave'), () => setPresenting(app, false), {
    icon: 'close',
    key: 'Esc',
  });
  return [
    Object.assign(enter, { id: 'present-enter', className: 'quiet not-presenting' }),
    Object.assign(leave, { id: 'present-leave', className: 'when-presenting' }),
  ];
}

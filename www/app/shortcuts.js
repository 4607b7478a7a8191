/**
 * The keyboard. A key goes to the focused control if it has a use for it, then to the view, then
 * to the map's cursor, and last to these shortcuts. A list or a slider keeps the focus after it has
 * been used, so there the view is asked first.
 * @import { App } from './app.js'
 */

import { watchCursor } from '../editor/cursor.js';
import { TOOL_KEYS, zoom } from '../editor/toolbar.js';
import { t } from '../i18n.js';
import { facts, h } from '../ui/dom.js';
import { openDialog } from '../ui/popups.js';
import { isPresenting, setPresenting } from './presenting.js';

/** @param {App} app */
export function watchKeys(app) {
  const moveCursor = watchCursor(app);
  document.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.altKey) return;
    if (handle(event)) event.preventDefault();
  });

  /** @param {KeyboardEvent} event */
  function handle(event) {
    const target = event.target instanceof Element ? event.target : document.body;
    if (target.closest('dialog, [popover], textarea, input:is([type=number], [type=text])'))
      return false;
    // Escape is for a menu that is open.
    if (event.key === 'Escape' && document.querySelector(':popover-open')) return false;
    if (event.ctrlKey || event.metaKey) return command(app, event);
    if (hasUseFor(target, event.key))
      return target.matches('select, [type=range]') && app.view.key?.(event);
    return app.view.key?.(event) || moveCursor(event) || shortcut(app, event.key);
  }
}

/**
 * @param {Element} target
 * @param {string} key
 */
function hasUseFor(target, key) {
  if (target.matches('select')) return key !== 'Escape';
  if (key === ' ' || key === 'Enter')
    return target.matches('button, summary, a, input:not([type=range])');
  return target.matches('input') && /^(Arrow|Home|End|Page)/.test(key);
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function command(app, { key, shiftKey }) {
  const letter = key.toLowerCase();
  if (letter !== 'z' && letter !== 'y') return false;
  app.travel(letter === 'y' || shiftKey ? 'redo' : 'undo');
  return true;
}

/**
 * @param {App} app
 * @param {string} key
 */
function shortcut(app, key) {
  const { transport } = app.view;
  const tool = TOOL_KEYS.find(([, letter]) => letter === key.toUpperCase())?.[0];
  /** @type {Record<string, () => void>} */
  const actions = {
    ' ': () => transport?.toggle(),
    ',': () => transport?.move(-1),
    '.': () => transport?.move(1),
    ArrowLeft: () => transport?.move(-1),
    ArrowRight: () => transport?.move(1),
    r: () => transport?.reset(),
    '+': () => zoom(app, 'in'),
    '=': () => zoom(app, 'in'),
    '-': () => zoom(app, 'out'),
    0: () => zoom(app, 'fit'),
    p: () => setPresenting(app, !isPresenting()),
    '?': showShortcuts,
  };
  actions.P = actions.p;
  if (isPresenting()) actions.Escape = actions.p;
  if (tool) app.chooseTool(tool);
  else actions[key]?.();
  return Boolean(tool ?? actions[key]);
}

export function showShortcuts() {
  /** @type {[string, string][]} */
  const rows = [
    [t('keys.play'), t('key.space')],
    [t('keys.step'), ', . ← →'],
    [t('transport.reset'), 'R'],
    [t('present.enter'), 'P'],
    ...TOOL_KEYS.map(([tool, key]) => /** @type {[string, string]} */ ([t(`tool.${tool}`), key])),
    [t('keys.undo'), 'Ctrl+Z Ctrl+Y'],
    [t('keys.zoom'), '+ − 0'],
  ];
  const caps = (/** @type {string} */ keys) => keys.split(' ').map((key) => h('kbd', {}, key));
  const list = facts(rows.map(([label, keys]) => [label, h('span', {}, ...caps(keys))]));
  const notes = [t('map.keys'), t('keys.pointer')].map((text) => h('p', { class: 'hint' }, text));
  openDialog({ title: t('keys.title'), body: [list, ...notes] });
}

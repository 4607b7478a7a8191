/**
 * Errors, which stay until the user moves on; warnings, which stay until they are dismissed or put
 * right; and notes, which fade.
 * @import { Child } from './dom.js'
 */

import { explain, t } from '../i18n.js';
import { button, h, region } from './dom.js';

const NOTE_MS = 4_000;
const NOTE_MS_PER_LETTER = 50;

/**
 * @param {HTMLElement} text
 * @param {string} kind
 * @param {Child[]} actions
 */
function notice(text, kind, actions) {
  const dismiss = button(t('page.dismiss'), () => box.remove(), { icon: 'close', kind: 'icon' });
  const box = h('div', { class: `notice ${kind}` }, text, ...actions, dismiss);
  return box;
}

/**
 * Shows anything that was thrown, or a sentence, in place of any earlier error.
 * @param {unknown} error
 */
export function showError(error) {
  putUpError(typeof error === 'string' ? error : explain(error), []);
}

/** A browser may not ask twice for a script that failed to load, so this offers a reload. */
export function showLoadError() {
  putUpError(t('page.load-failed'), [button(t('page.reload'), () => location.reload())]);
}

/**
 * @param {string} text
 * @param {Child[]} actions
 */
function putUpError(text, actions) {
  clearError();
  // Everything outside a modal dialog is hidden from its user.
  const host = document.querySelector('dialog[open]') ?? region('notices');
  host.append(notice(h('p', { role: 'alert' }, text), 'error', actions));
}

export function clearError() {
  document.querySelector('.notice.error')?.remove();
}

/**
 * Does something that may be refused, and shows why if it is.
 * @param {() => void} action
 * @returns {boolean} Whether it worked.
 */
export function attempt(action) {
  try {
    clearError();
    action();
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}

/** Whether the note on show has only just been put up, and so cannot have been read. */
let unread = false;

/**
 * Shows a sentence in place of any earlier note, or after one that the same event brought. A note
 * with buttons stays until one is pressed.
 * @param {string} text
 * @param {...HTMLElement} actions
 */
export function showNote(text, ...actions) {
  const earlier = unread && document.querySelector('.notice.note p')?.textContent;
  if (earlier && earlier !== text) text = `${earlier}\n${text}`;
  clearNote();
  unread = true;
  queueMicrotask(() => {
    unread = false;
  });
  const box = region('notices').appendChild(notice(h('p', {}, text), 'note', actions));
  for (const action of actions) action.addEventListener('click', () => box.remove());
  if (!actions.length) setTimeout(() => box.remove(), NOTE_MS + NOTE_MS_PER_LETTER * text.length);
}

export function clearNote() {
  document.querySelector('.notice.note')?.remove();
}

/** @type {(() => [text: string, ...actions: HTMLElement[]]) | undefined} */
let warning;

/**
 * Shows what must not be missed, in place of any earlier warning.
 * @param {NonNullable<typeof warning>} words Asked again when the language changes.
 */
export function showWarning(words) {
  clearWarning();
  warning = words;
  const [text, ...actions] = words();
  region('notices').prepend(notice(h('p', {}, text), 'warning', actions));
}

export function rewordWarning() {
  if (warning && document.querySelector('.notice.warning')) showWarning(warning);
}

export function clearWarning() {
  document.querySelector('.notice.warning')?.remove();
}

/**
 * Says something to screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  region('spoken').textContent = text;
}

/**
 * Menus and dialogs, on the browser's own popover and dialog.
 * @import { Child } from './dom.js'
 * @import { IconName } from './icons.js'
 * @typedef {{ label: string, hint?: string, run: () => void }} MenuItem
 */

import { t } from '../i18n.js';
import { button, fill, h, uniqueId } from './dom.js';
import { attempt } from './notices.js';

const EDGE = 8;

/**
 * An empty box that a button opens under itself.
 * @param {HTMLButtonElement} opener
 * @param {string} [kind] A class.
 */
export function popover(opener, kind = '') {
  const box = h('div', { class: `menu ${kind}`, popover: true });
  opener.popoverTargetElement = box;
  box.addEventListener('beforetoggle', () => {
    const { bottom, left } = opener.getBoundingClientRect();
    box.style.setProperty('--top', `${bottom + EDGE}px`);
    box.style.setProperty('--left', `${left}px`);
  });
  return box;
}

/**
 * A button that opens a list. The list is made afresh each time; a string in it is a heading.
 * @param {string} label
 * @param {IconName} icon
 * @param {() => (MenuItem | string)[]} items
 * @param {'quiet' | 'icon'} [kind] The button's.
 */
export function menu(label, icon, items, kind = 'quiet') {
  const build = () => fill(list, h('div', {}, ...items().map(entry)));
  const opener = button(label, build, { icon, kind });
  const list = popover(opener);

  /** @param {MenuItem | string} item */
  function entry(item) {
    if (typeof item === 'string') return h('h2', {}, item);
    const choice = button(item.label, () => {
      list.hidePopover();
      attempt(item.run);
    });
    if (item.hint) {
      // Read out after the name, not as part of it.
      const hint = h('span', { class: 'hint', id: uniqueId(), 'aria-hidden': 'true' }, item.hint);
      choice.setAttribute('aria-describedby', choice.appendChild(hint).id);
    }
    return choice;
  }
  return h('div', {}, opener, list);
}

/**
 * Opens a modal dialog. If `confirm.run` throws, the dialog stays open and shows why.
 * @param {object} options
 * @param {string} options.title
 * @param {Child[]} options.body
 * @param {{ label: string, run: () => unknown }} [options.confirm] `false` keeps it open.
 * @param {boolean} [options.cancels] Whether closing it takes back what was done in it.
 */
export function openDialog({ title, body, confirm, cancels = Boolean(confirm) }) {
  const heading = h('h2', { id: uniqueId() }, title);
  // A field that is left with a bad value puts its last one back, which the same press must not
  // go on to confirm.
  let refused = false;
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (confirm && !refused) attempt(() => confirm.run() === false || dialog.close());
  };
  const buttons = h(
    'div',
    { class: 'row buttons' },
    button(t(cancels ? 'page.cancel' : 'page.close'), () => dialog.close()),
    confirm && h('button', { class: 'primary' }, confirm.label),
  );
  const dialog = h(
    'dialog',
    { 'aria-labelledby': heading.id, onclose: () => dialog.remove() },
    h('form', { onsubmit }, heading, ...body, buttons),
  );
  /** @param {Event} event */
  function check({ type, target }) {
    refused = type === 'change' && target instanceof HTMLInputElement && !target.validity.valid;
  }
  for (const name of ['change', 'pointerdown', 'keydown']) {
    dialog.addEventListener(name, check, { capture: true });
  }
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/**
 * The side panel's parts, one at a time, under a strip of their names. The strip is a group of
 * buttons, so that the views stay the page's only tabs.
 * @typedef {{ name: string, label: string, element: HTMLElement }} Panel
 */

import { t } from '../i18n.js';
import { button, h } from './dom.js';
import { watchArrows } from './focus.js';

/** @type {Map<string, string>} The panel that each strip last showed, by the names on it. */
const lastShown = new Map();

/**
 * The panel on show fills the column. It is a flex column, in which a child can stretch.
 * @param {Panel[]} list
 * @param {object} [options] Without them, a view that is built again finds the strip as it was left.
 * @param {string} [options.shown] The first, by default or if there is none of that name.
 * @param {(name: string) => void} [options.onShow] Called when another comes forward.
 */
export function panels(list, options) {
  const key = list.map(({ name }) => name).join();
  const { shown, onShow } = options ?? { shown: lastShown.get(key) };
  const buttons = list.map(({ name, label }) => button(label, () => show(name)));
  const strip = h('div', { class: 'strip', role: 'group', 'aria-label': t('page.panels') });
  strip.append(...buttons);
  watchArrows(strip, buttons);
  for (const { element } of list) element.classList.add('panel');
  let front = list.find(({ name }) => name === shown) ?? list[0];
  mark();

  function mark() {
    list.forEach((panel, index) => {
      panel.element.hidden = panel !== front;
      buttons[index].ariaPressed = String(panel === front);
      buttons[index].tabIndex = panel === front ? 0 : -1;
    });
  }

  /** @param {string} name */
  function show(name) {
    const next = list.find((panel) => panel.name === name);
    if (!next || next === front) return;
    front = next;
    lastShown.set(key, name);
    mark();
    onShow?.(name);
  }

  return {
    element: h('div', { class: 'panels' }, strip, ...list.map(({ element }) => element)),
    show,
    get shown() {
      return front.name;
    },
  };
}

/** A row of buttons, each of which turns one layer of the map on or off. */

import { t } from '../i18n.js';
import { button, h } from './dom.js';

/**
 * @param {string} label
 * @param {readonly string[]} names
 * @param {(name: string) => string} keyOf The key of a layer's label. With `.hint`, of its tooltip.
 * @param {Record<string, boolean>} layers Which are on. The buttons change it.
 * @param {() => void} onChange
 */
export function layerSwitches(label, names, keyOf, layers, onChange) {
  const buttons = names.map((name) => {
    const toggle = button(t(keyOf(name)), () => {
      layers[name] = !layers[name];
      toggle.ariaPressed = String(layers[name]);
      onChange();
    });
    return Object.assign(toggle, {
      title: t(`${keyOf(name)}.hint`),
      ariaPressed: String(layers[name]),
    });
  });
  const element = h('div', { class: 'layers', role: 'group', 'aria-label': label }, ...buttons);
  return { element, buttons };
}

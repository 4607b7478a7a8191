/**
 * What each colour means.
 * @typedef {object} Key
 * @property {string} label
 * @property {string} colour The name of a CSS variable.
 * @property {'line' | 'dashed' | 'dotted' | 'dot' | 'ring' | 'square'} [shape] A line by default.
 */

import { h } from './dom.js';

/** @param {Key} key */
export const swatch = ({ colour, shape = 'line' }) =>
  h('i', { class: `swatch ${shape}`, style: `color: var(--${colour})` });

/** @param {Key[]} keys */
export const legend = (keys) =>
  h('ul', { class: 'legend' }, ...keys.map((key) => h('li', {}, swatch(key), key.label)));

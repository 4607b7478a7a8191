/**
 * What each colour means.
 * @typedef {object} Key
 * @property {string} label
 * @property {string} colour The name of a CSS variable.
 * @property {'line' | 'dashed' | 'dotted' | 'dash-dot' | 'dot' | 'ring' | 'square' | 'ramp' | 'wash' | 'peak'} [shape]
 *   A line by default.
 */

import { h } from './dom.js';

/** @type {Record<string, number[]>} The shapes that are broken lines, in CSS pixels. */
export const DASHES = { dashed: [6, 4], dotted: [2, 3], 'dash-dot': [10, 3, 2, 3] };

/** @param {Key} key */
export const swatch = ({ colour, shape = 'line' }) =>
  h('i', { class: `swatch ${shape}`, style: `color: var(--${colour})` });

/** @param {Key[]} keys */
export const legend = (keys) =>
  h('ul', { class: 'legend' }, ...keys.map((key) => h('li', {}, swatch(key), key.label)));

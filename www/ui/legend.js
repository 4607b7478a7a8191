/**
 * What each colour means.
 * @import { IconName } from './icons.js'
 * @typedef {object} Key
 * @property {string} label
 * @property {string} colour The name of a CSS variable.
 * @property {'line' | 'dashed' | 'dotted' | 'dash-dot' | 'dot' | 'ring' | 'square' | 'tint' | 'ramp' | 'wash' | 'peak' | 'terrain'} [shape]
 *   A line by default. Terrain bears the icon that is named as its colour is.
 */

import { h } from './dom.js';
import { icon } from './icons.js';

/** @type {Record<string, number[]>} The shapes that are broken lines, in CSS pixels. */
export const DASHES = { dashed: [6, 4], dotted: [2, 3], 'dash-dot': [10, 3, 2, 3] };

/** @param {Key} key */
export const swatch = ({ colour, shape = 'line' }) =>
  h(
    'i',
    { class: `swatch ${shape}`, style: `color: var(--${colour}); --mark: var(--${colour}-mark)` },
    shape === 'terrain' && icon(/** @type {IconName} */ (colour)),
  );

/** @param {Key[]} keys */
export const legend = (keys) =>
  h('ul', { class: 'legend' }, ...keys.map((key) => h('li', {}, swatch(key), key.label)));

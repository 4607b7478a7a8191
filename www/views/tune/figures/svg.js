/**
 * What the figures share. Each is an SVG that needs no style sheet, only the page's colours as
 * variables, so the same drawing serves the screen and the picture that is downloaded.
 * @import { Measure, Role, TuneReport } from '../../../wasm/evopath.js'
 *
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} height
 * @property {(cell?: number) => void} [point] A cell of a sweep is pointed at, or none is.
 * @property {(arm: number) => void} [open] A typical run is asked for.
 *
 * @typedef {object} Figure
 * @property {SVGElement} element
 * @property {(report: TuneReport, measure: Measure) => void} update
 *
 * @typedef {Record<string, string | number | undefined>} Attributes
 */

/** @type {Partial<Record<Role, string>>} */
const COLOURS = { paper: 'series-1', adaptive: 'series-3', random: 'muted' };

/** @param {Role} role */
export const roleColour = (role) => `var(--${COLOURS[role] ?? 'series-2'})`;

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  element.append(...children);
  return set(element, attributes);
}

/**
 * Sets the attributes that differ, so that what has not changed is not painted again.
 * @param {SVGElement} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const same = value === undefined || element.getAttribute(name) === String(value);
    if (!same) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * An empty figure.
 * @param {Frame} frame
 * @param {Attributes} [attributes]
 */
export const sheet = ({ width, height }, attributes) =>
  svg('svg', { width, height, 'font-size': 12, fill: 'var(--muted)', ...attributes });

/**
 * Text, centred on a point unless the attributes say otherwise.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {Attributes} [attributes]
 */
export const label = (text, x, y, attributes) =>
  svg(
    'text',
    { x, y, 'text-anchor': 'middle', 'dominant-baseline': 'central', ...attributes },
    text,
  );

/**
 * The title of an upright axis.
 * @param {string} text
 * @param {number} y
 */
export const uprightLabel = (text, y) =>
  label(text, -y, 8, { transform: 'rotate(-90)', ...STRONG });

export const STRONG = { fill: 'var(--ink)', 'font-weight': 600 };
export const START = { 'text-anchor': 'start' };
export const END = { 'text-anchor': 'end' };

/** @param {string} d */
export const rule = (d) => svg('path', { d, stroke: 'var(--rule)' });

/**
 * About how wide text is at size 12, which cannot be measured before it is on the page.
 * @param {string} text
 */
export const textWidth = (text) =>
  [...text].reduce((width, letter) => width + (letter > '\u2e7f' ? 12 : 7), 0);

/**
 * What the heat map and the interval plot share. Each is an SVG that needs no style sheet, only the
 * page's colours as variables, so the same drawing serves the screen and the paper.
 * @import { TuneReport } from '../../../wasm/evopath.js'
 * @import { Figure, Frame } from './index.js'
 *
 * @typedef {{ element: SVGElement, update: Figure['update'] }} Drawing
 * @typedef {Record<string, string | number | undefined>} Attributes
 */

import { FONT_FAMILY, font, textWidth } from '../../../ui/text.js';

export const TEXT_SIZE = 12;

/**
 * A figure that is printed by drawing it again at the paper's size.
 * @param {(report: TuneReport, frame: Frame) => Drawing} draw
 * @returns {(report: TuneReport, frame: Frame) => Figure}
 */
export const svgFigure = (draw) => (first, frame) => ({
  ...draw(first, frame),
  printable: (report, measure) => ({
    draw(paper) {
      const { element, update } = draw(report, paper);
      update(report, measure);
      return element;
    },
  }),
});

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
  svg('svg', {
    width,
    height,
    'font-size': TEXT_SIZE,
    'font-family': FONT_FAMILY,
    fill: 'var(--muted)',
    ...attributes,
  });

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

/** @param {string} text */
export const labelWidth = (text) => textWidth(text, font(TEXT_SIZE));

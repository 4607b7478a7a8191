/**
 * Building elements. Text always goes in as text, never as markup.
 * @import { IconName } from './icons.js'
 * @typedef {Node | string | false | null | undefined} Child
 */

import { icon } from './icons.js';

/**
 * An element. Attributes named `on…` are listeners; those that are false or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => void)>} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, '');
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children, leaving out the empty ones.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * Sets an element's text, touching the page only if it differs.
 * @param {Node} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * One of the fixed regions of `index.html`.
 * @param {string} id
 */
export const region = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let lastId = 0;
export const uniqueId = () => `id-${++lastId}`;

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {object} [look]
 * @param {IconName} [look.icon]
 * @param {'primary' | 'quiet' | 'icon'} [look.kind] With `icon`, the label is a tooltip.
 * @param {string} [look.key] Its keyboard shortcut, for the tooltip.
 */
export function button(label, onclick, { icon: name, kind, key } = {}) {
  const title = key ? `${label} (${key})` : kind === 'icon' && label;
  return h(
    'button',
    { type: 'button', class: kind, title, onclick },
    name && icon(name),
    h('span', { class: kind === 'icon' ? 'visually-hidden' : 'label' }, label),
  );
}

/**
 * A titled part of the side panel.
 * @param {string} title
 * @param {...Child} children
 */
export const group = (title, ...children) =>
  h('section', { class: 'group' }, h('h2', {}, title), ...children);

/** The titles of the folds that are open, so that they stay so when a view is built again. */
const unfolded = new Set();

/**
 * Rarer settings, folded away under a title.
 * @param {string} title
 * @param {...Child} children
 */
export function fold(title, ...children) {
  const ontoggle = () => unfolded[details.open ? 'add' : 'delete'](title);
  /** @type {HTMLDetailsElement} */
  const details = h(
    'details',
    { open: unfolded.has(title), ontoggle },
    h('summary', {}, title),
    h('div', { class: 'stack' }, ...children),
  );
  return details;
}

/**
 * Labelled values, as a description list.
 * @param {([label: string, value: Child] | false)[]} rows
 */
export function facts(rows) {
  const pairs = rows.flatMap((row) => (row ? [h('dt', {}, row[0]), h('dd', {}, row[1])] : []));
  return h('dl', { class: 'facts' }, ...pairs);
}

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

export const usesFinger = () => matchMedia('(pointer: coarse)').matches;

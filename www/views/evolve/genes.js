/**
 * A genome as a strip of genes, drawn as its encoding has it, and the moves behind each gene.
 * @import { Trace } from '../../wasm/evopath.js'
 * @typedef {Record<string, (at: number) => boolean>} Marks Which genes get each class.
 */

import { t } from '../../i18n.js';
import { h } from '../../ui/dom.js';

const DIRECTIONS = ['up', 'down', 'left', 'right'];
const BITS = ['zero', 'one'];
/** Each move, as x and y. */
export const OFFSETS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/** @param {string} [encoding] */
export const allelesOf = (encoding) => (encoding === 'bits' ? BITS : DIRECTIONS);

/**
 * The first gene of the move that a gene is part of.
 * @param {number} at
 * @param {string} [encoding]
 */
export const leadingGene = (at, encoding) => (encoding === 'bits' ? at - (at % 2) : at);

/**
 * The moves of a walk that a gene is behind: none, one, or all along a corridor.
 * @param {Trace} trace
 * @param {number} at
 * @param {string} [encoding]
 */
export const movesOf = ({ genes }, at, encoding) =>
  genes.flatMap((gene, move) => (gene === leadingGene(at, encoding) ? move : []));

/**
 * @param {Trace} trace
 * @param {number} move
 */
export const isBlocked = ({ cells }, move) => String(cells[move]) === String(cells[move + 1]);

/**
 * The genes that came to nothing.
 * @param {Trace} trace
 * @param {string} [encoding]
 * @returns {Marks}
 */
export function idleMarks(trace, encoding) {
  const moved = new Set(trace.genes.filter((_, move) => !isBlocked(trace, move)));
  const isWalked = (/** @type {number} */ at) =>
    leadingGene(at, encoding) <= (trace.genes.at(-1) ?? -1);
  return {
    blocked: (at) => isWalked(at) && !moved.has(leadingGene(at, encoding)),
    unused: (at) => !isWalked(at),
  };
}

/** @param {number[]} places */
export function among(places) {
  const set = new Set(places);
  return (/** @type {number} */ at) => set.has(at);
}

/**
 * @param {number[]} genes
 * @param {string | undefined} encoding
 * @param {Marks} marks
 * @param {(at: number | undefined) => void} [onPoint] The pointer or the arrow keys are on a gene.
 */
export function geneStrip(genes, encoding, marks, onPoint) {
  const alleles = allelesOf(encoding);
  const cells = genes.map((gene, at) => {
    const classes = Object.keys(marks).filter((name) => marks[name](at));
    return h('i', { class: ['gene', alleles[gene], ...classes].join(' ') });
  });
  const label = genes.map((gene) => t(`gene.${alleles[gene]}`)).join(' ');
  const attributes = { class: `genes ${encoding ?? 'moves'}`, role: 'img', tabindex: 0 };
  const strip = h('div', { ...attributes, 'aria-label': label });
  strip.append(...cells);
  if (!onPoint) return strip;

  let pointed = -1;
  /** @param {number} at */
  const point = (at) => {
    cells[pointed]?.classList.remove('pointed');
    pointed = at;
    cells[at]?.classList.add('pointed');
    onPoint(cells[at] && at);
  };
  strip.addEventListener('pointerover', ({ target }) =>
    point(cells.indexOf(/** @type {HTMLElement} */ (target))),
  );
  for (const name of ['pointerleave', 'blur']) strip.addEventListener(name, () => point(-1));
  strip.addEventListener('keydown', (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    point((Math.max(pointed + step, -1) + cells.length) % cells.length);
  });
  return strip;
}

/**
 * What the classes of a strip mean, as far as they are used.
 * @param {number} length
 * @param {Marks} marks
 */
export function geneKey(length, marks) {
  const isUsed = (/** @type {string} */ name) =>
    Array.from({ length }, (_, at) => at).some(marks[name]);
  const items = Object.keys(marks)
    .filter(isUsed)
    .map((name) => h('li', {}, h('i', { class: `gene right ${name}` }), t(`gene.${name}`)));
  return h('ul', { class: 'legend' }, ...items);
}

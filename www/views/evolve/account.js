/**
 * Why an individual is what it is: its fitness, its genes, and where each came from.
 * @import { Child } from '../../ui/dom.js'
 * @import { Inspection, Origin, Parent, RunSpec } from '../../wasm/evopath.js'
 * @import { Marks } from './genes.js'
 *
 * @typedef {object} Context
 * @property {RunSpec} settings Those in force.
 * @property {HTMLElement} walkControls
 * @property {(parent: number | [number, number]) => void} follow Goes back to one.
 * @property {(at: number | undefined) => void} onPoint
 */

import { formatNumber, t } from '../../i18n.js';
import { button, h } from '../../ui/dom.js';
import { among, geneKey, geneStrip, idleMarks, isBlocked } from './genes.js';

export const PARENTS = ['first', 'second'];

/**
 * @param {Inspection} inspection
 * @param {Origin | undefined} origin Without it, there is only its walk and its genes.
 * @param {Context} context
 * @returns {Child[]}
 */
export function account({ individual, working, genes, trace }, origin, context) {
  const { fitness, distance, steps } = individual;
  const { settings, walkControls, onPoint } = context;
  const { marks, story } = origin ? originOf(origin, context) : { marks: {}, story: [] };
  const all = { ...marks, ...idleMarks(trace, settings.encoding) };
  const blocked = trace.moves.filter((_, move) => isBlocked(trace, move)).length;
  return [
    h(
      'p',
      { class: 'summary' },
      t(distance ? 'inspect.summary' : 'inspect.summary-arrived', { distance, steps, blocked }),
      h('br'),
      sum(working, fitness),
    ),
    geneStrip(genes, settings.encoding, all, onPoint),
    geneKey(genes.length, all),
    origin ? walkControls : h('p', { class: 'hint' }, t('inspect.none')),
    ...story,
  ];
}

/**
 * A formula with its numbers in it, and what it comes to.
 * @param {string} working
 * @param {number} fitness
 */
export const sum = (working, fitness) =>
  h(
    'span',
    {},
    t('inspect.fitness'),
    h('code', {}, working),
    ' = ',
    h('b', {}, formatNumber(fitness)),
  );

/**
 * @param {number[]} cuts
 * @param {number} parents
 */
function crossing(cuts, parents) {
  if (parents < 2) return t('origin.mutant');
  if (cuts.length > 2) return t('origin.mixed');
  return cuts.length
    ? t('origin.cut', { places: cuts.map(formatNumber).join(', ') })
    : t('origin.uncut');
}

/**
 * @param {Origin} origin
 * @param {Context} context
 * @returns {{ marks: Marks, story: Child[] }}
 */
function originOf(origin, context) {
  /** @param {string[]} sentences */
  const says = (...sentences) => h('p', {}, sentences.join(' '));
  switch (origin.kind) {
    case 'random':
      return { marks: {}, story: [says(t('origin.random'))] };
    case 'elite':
    case 'migrant':
      return {
        marks: {},
        story: [
          says(t(`origin.${origin.kind}`)),
          parentCard(origin.parent, 0, () => true, context),
        ],
      };
    case 'child': {
      const { parents, sources, cuts, mutated, crossover, mutation } = origin;
      /** @param {number} parent */
      const from = (parent) => (/** @type {number} */ at) => sources[at] === parent;
      return {
        marks: {
          first: from(0),
          second: from(1),
          cut: among(cuts.length > 2 ? [] : cuts),
          mutated: among(mutated),
        },
        story: [
          says(crossing(cuts, parents.length), t('origin.mutated', { count: mutated.length })),
          ...parents.map(
            (parent, nth) => sources.includes(nth) && parentCard(parent, nth, from(nth), context),
          ),
          parents.length > 1 &&
            h('p', { class: 'hint' }, t('origin.rates', { crossover, mutation })),
        ],
      };
    }
    case 'niche': {
      const { parent, prefix, archived, splices } = origin;
      const saved = splices.reduce((sum, splice) => sum + splice.saved, 0);
      return {
        marks: { archived: among(archived), spliced: among(splices.map(({ gene }) => gene)) },
        story: [
          says(
            t('origin.prefix', { cell: parent.join(', '), steps: prefix.length - 1 }),
            splices.length ? t('origin.splices', { count: splices.length, saved }) : '',
          ),
          prefix.length > 1 && button(t('origin.follow-cell'), () => context.follow(parent)),
        ],
      };
    }
  }
}

/**
 * @param {Parent} parent
 * @param {number} nth
 * @param {(at: number) => boolean} gave Which of its genes the child got.
 * @param {Context} context
 */
function parentCard(parent, nth, gave, { settings, follow }) {
  const name = t(`gene.${PARENTS[nth]}`);
  const goBack = button(t('origin.follow'), () => follow(parent.index));
  goBack.ariaLabel = `${t('origin.follow')}: ${name}`;
  return h(
    'div',
    { class: `parent of-${PARENTS[nth]}` },
    h('p', {}, h('b', {}, name), h('br'), standingOf(parent)),
    goBack,
    h(
      'details',
      {},
      h('summary', {}, t('origin.genes')),
      geneStrip(parent.genes, settings.encoding, { [PARENTS[nth]]: gave }),
    ),
  );
}

/**
 * A parent's fitness, and the odds that it gave.
 * @param {Parent} parent
 */
export function standingOf({ fitness, share, entrants }) {
  const percent = Number((share * 100).toPrecision(2));
  return t(entrants.length ? 'origin.winner' : 'origin.parent', { fitness, percent });
}

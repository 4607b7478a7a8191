/**
 * Why an individual is what it is: its genes as arrows, and where each came from.
 * @import { Child } from '../../ui/dom.js'
 * @import { Inspection, Origin, Parent } from '../../wasm/evopath.js'
 * @typedef {Record<string, (at: number) => boolean>} Marks Which genes get each class.
 *
 * @typedef {object} Lineage
 * @property {boolean} byTournament Whether parents win tournaments, and are not spun on a wheel.
 * @property {(parent: number | [number, number]) => void} follow Goes back to one.
 */

import { formatNumber, t } from '../../i18n.js';
import { button, h } from '../../ui/dom.js';

const DIRECTIONS = ['up', 'down', 'left', 'right'];
const PARENTS = ['first', 'second'];

/**
 * @param {Inspection} inspection
 * @param {HTMLElement} walkControls
 * @param {Lineage} lineage
 * @returns {Child[]}
 */
export function account({ individual, genes, blocked, origin }, walkControls, lineage) {
  const { fitness, distance, steps } = individual;
  const { marks, story } = originOf(origin, lineage);
  /** @type {Marks} */
  const all = { ...marks, blocked: (at) => blocked[at], unused: (at) => at >= blocked.length };
  const used = Object.keys(all).filter((name) => genes.some((_, at) => all[name](at)));
  const key = used.map((name) =>
    h('li', {}, h('i', { class: `gene right ${name}` }), t(`gene.${name}`)),
  );
  return [
    h(
      'p',
      {},
      t('inspect.summary', { fitness, distance, steps, blocked: blocked.filter(Boolean).length }),
    ),
    arrows(genes, all),
    h('ul', { class: 'legend' }, ...key),
    walkControls,
    ...story,
  ];
}

/**
 * @param {number[]} genes
 * @param {Marks} marks
 */
function arrows(genes, marks) {
  const strip = genes.map((gene, at) => {
    const classes = Object.keys(marks).filter((name) => marks[name](at));
    return h('i', { class: ['gene', DIRECTIONS[gene], ...classes].join(' ') });
  });
  const moves = genes.map((gene) => t(`gene.${DIRECTIONS[gene]}`)).join(' ');
  return h('div', { class: 'genes', role: 'img', tabindex: 0, 'aria-label': moves }, ...strip);
}

/** @param {number[]} places */
function among(places) {
  const set = new Set(places);
  return (/** @type {number} */ at) => set.has(at);
}

/**
 * @param {Origin} origin
 * @param {Lineage} lineage
 * @returns {{ marks: Marks, story: Child[] }}
 */
function originOf(origin, lineage) {
  /** @param {string[]} sentences */
  const says = (...sentences) => h('p', {}, sentences.join(' '));
  switch (origin.kind) {
    case 'random':
      return { marks: {}, story: [says(t('origin.random'))] };
    case 'elite':
      return {
        marks: {},
        story: [says(t('origin.elite')), parentCard(origin.parent, 0, () => true, lineage)],
      };
    case 'child': {
      const { parents, sources, cuts, mutated } = origin;
      /** @param {number} parent */
      const from = (parent) => (/** @type {number} */ at) => sources[at] === parent;
      const places = cuts.map(formatNumber).join(', ');
      const crossing =
        cuts.length > 2
          ? t('origin.mixed')
          : cuts.length
            ? t('origin.cut', { places })
            : t('origin.uncut');
      return {
        marks: {
          first: from(0),
          second: from(1),
          cut: among(cuts.length > 2 ? [] : cuts),
          mutated: among(mutated),
        },
        story: [
          says(crossing, t('origin.mutated', { count: mutated.length })),
          ...parents.map(
            (parent, nth) => sources.includes(nth) && parentCard(parent, nth, from(nth), lineage),
          ),
          h(
            'p',
            { class: 'hint' },
            t('origin.rates', { crossover: origin.crossover, mutation: origin.mutation }),
          ),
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
          prefix.length > 1 && button(t('origin.follow-cell'), () => lineage.follow(parent)),
        ],
      };
    }
  }
}

/**
 * @param {Parent} parent
 * @param {number} nth
 * @param {(at: number) => boolean} gave Which of its genes the child got.
 * @param {Lineage} lineage
 */
function parentCard({ index, fitness, share, genes }, nth, gave, { byTournament, follow }) {
  const name = t(`gene.${PARENTS[nth]}`);
  const percent = Number((share * 100).toPrecision(2));
  const goBack = button(t('origin.follow'), () => follow(index));
  goBack.ariaLabel = `${t('origin.follow')}: ${name}`;
  return h(
    'div',
    { class: `parent of-${PARENTS[nth]}` },
    h(
      'p',
      {},
      h('b', {}, name),
      h('br'),
      t(byTournament ? 'origin.winner' : 'origin.parent', { fitness, percent }),
    ),
    goBack,
    h('details', {}, h('summary', {}, t('origin.genes')), arrows(genes, { [PARENTS[nth]]: gave })),
  );
}

/**
 * What the Breed panel lays out for an operator: the selection, and the genes that it works on.
 * @import { Child as Content } from '../../../ui/dom.js'
 * @import { Child, Parent } from '../../../wasm/evopath.js'
 * @import { Marks } from '../genes.js'
 * @import { Scene } from './operators.js'
 */

import { formatNumber, t } from '../../../i18n.js';
import { h } from '../../../ui/dom.js';
import { PARENTS, standingOf } from '../account.js';
import { among, geneKey, geneStrip, idleMarks } from '../genes.js';
import { bred, grown } from './operators.js';
import { bars, SPIN_MS, tournament, wheel } from './selection.js';

/**
 * @param {Scene} scene
 * @param {boolean} isNew Whether the operator has only now been come to, and is seen to work.
 * @returns {Content[]}
 */
export function bench(scene, isNew) {
  const { operator, breeding } = scene;
  if (grown(breeding.children[0])) return tailBench(scene);
  const parents = bred(breeding.children[0])?.parents ?? [];
  if (operator === 'evaluate' || !parents.length)
    return [
      operator === 'evaluate' && bars(breeding, 'fitness', []),
      h('p', { class: 'hint' }, t('breed.how')),
    ];

  const spins = isNew && operator === 'select';
  const hasWheel = parents.length > 1 && !parents[0].entrants.length;
  const cards = parents.map((parent, nth) => {
    const card = parentCard(scene, parent, nth);
    if (spins && hasWheel) card.style.setProperty('--wait', `${(nth * 1.16 + 0.84) * SPIN_MS}ms`);
    return card;
  });
  const picks = h(
    'div',
    { class: `picks ${spins ? 'new' : ''}` },
    hasWheel && wheel(breeding, parents, spins),
    h('div', { class: 'stack' }, ...cards),
  );
  return [
    picks,
    parents.length > 1 && bars(breeding, 'offspring', parents),
    ...strips(scene, parents, isNew),
  ];
}

/**
 * Tells the style sheet how far genes travel as they are swapped, once they are on the page.
 * @param {HTMLElement} element
 */
export function measureSwap(element) {
  const genomes = /** @type {HTMLElement | null} */ (element.querySelector('.after-cross'));
  const strip = genomes?.querySelector('.genes');
  if (!genomes || !strip) return;
  genomes.style.setProperty('--apart', `${genomes.offsetHeight / 2}px`);
  genomes.classList.toggle('scrolled', strip.scrollHeight > strip.clientHeight);
}

/**
 * @param {Scene} scene
 * @param {Parent} parent
 * @param {number} nth
 */
function parentCard({ breeding, settings }, parent, nth) {
  const count = breeding.brood?.offspring[parent.index] ?? 0;
  const isPicked = settings.selection !== undefined;
  return h(
    'div',
    { class: `pick of-${PARENTS[nth]}` },
    h('b', {}, t(isPicked ? `gene.${PARENTS[nth]}` : 'breed.parent')),
    h(
      'p',
      { class: 'hint' },
      isPicked
        ? `${standingOf(parent)} · ${t('breed.offspring', { count })}`
        : t('breed.fitness', { fitness: parent.fitness }),
    ),
    parent.entrants.length > 0 && tournament(breeding, parent),
  );
}

/**
 * The parents' genes, which become their children's.
 * @param {Scene} scene
 * @param {Parent[]} parents
 * @param {boolean} isNew
 * @returns {Content[]}
 */
function strips({ operator, breeding: { children }, settings }, parents, isNew) {
  /** @type {{ title: string, genes: number[], marks: Marks }[]} */
  const rows =
    operator === 'select'
      ? parents.map(({ genes }, nth) => ({
          title: t(parents[1] ? `gene.${PARENTS[nth]}` : 'breed.parent'),
          genes,
          marks: { [PARENTS[nth]]: () => true },
        }))
      : children.map((child, nth) => childRow(child, nth, operator, settings.cut === 'uniform'));
  const genomes = rows.map(({ title, genes, marks }, nth) =>
    h(
      'div',
      { class: `genome of-${PARENTS[nth]}` },
      h('h3', {}, title),
      geneStrip(genes, settings.encoding, marks),
    ),
  );
  const { first, second, ...others } = rows[0].marks;
  /** @type {(name: string) => [string, Marks[string]]} */
  const inAny = (name) => [name, (at) => rows.some(({ marks }) => marks[name](at))];
  return [
    h('div', { class: `genomes ${isNew ? `after-${operator}` : ''}` }, ...genomes),
    geneKey(rows[0].genes.length, Object.fromEntries(Object.keys(others).map(inAny))),
  ];
}

/**
 * @param {Child} child
 * @param {number} nth
 * @param {Scene['operator']} operator
 * @param {boolean} isMixed Whether there are too many cuts to mark.
 */
function childRow(child, nth, operator, isMixed) {
  const { sources = [], cuts = [], mutated = [] } = bred(child) ?? {};
  /** @type {Marks} */
  const marks = {
    [PARENTS[nth]]: (at) => !sources[at],
    [PARENTS[1 - nth]]: (at) => sources[at] === 1,
    cut: among(isMixed ? [] : cuts),
  };
  const name = t(`breed.child-${PARENTS[nth]}`);
  if (operator === 'cross') return { title: name, genes: child.crossed?.[0] ?? [], marks };
  const { genes, individual } = child.born;
  const title =
    operator === 'replace'
      ? `${name} · ${t('breed.fitness', { fitness: formatNumber(individual.fitness) })}`
      : name;
  return { title, genes, marks: { ...marks, mutated: among(mutated) } };
}

/**
 * The niche engine's child: its parent's cell, and then its tail.
 * @param {Scene} scene
 * @returns {Content[]}
 */
function tailBench({ operator, breeding: { children, parent_cells, matings } }) {
  const [{ born }, origin] = [children[0], grown(children[0])];
  const parents = h(
    'p',
    {},
    t('breed.parent-cells', { cells: parent_cells.length, count: matings }),
  );
  if (operator === 'choose') return [parents, h('p', { class: 'hint' }, t('breed.how'))];
  const marks = idleMarks(born.trace);
  if (operator !== 'grow') marks.spliced = among(origin?.splices.map(({ gene }) => gene) ?? []);
  if (operator === 'keep') marks.archived = among(origin?.archived ?? []);
  const tail = h(
    'div',
    { class: 'genome' },
    h('h3', {}, t('breed.tail')),
    geneStrip(born.genes, undefined, marks),
  );
  return [parents, tail, geneKey(born.genes.length, marks)];
}

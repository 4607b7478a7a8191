/**
 * The operators that lead from one generation to the next, and what each did, in words.
 * @import { Breeding, Child, RunSpec } from '../../../wasm/evopath.js'
 * @typedef {'evaluate' | 'select' | 'cross' | 'mutate' | 'replace' | 'choose' | 'grow' | 'splice' | 'keep'} Operator
 *
 * @typedef {object} Scene One operator at work.
 * @property {Operator} operator
 * @property {Breeding} breeding
 * @property {RunSpec} settings Those of the generation that breeds.
 */

import { formatNumber, t } from '../../../i18n.js';
import { isComplete } from '../engines.js';

/**
 * In order. The last of them is seen from the next generation.
 * @param {RunSpec} settings Those in force.
 * @returns {Operator[]}
 */
export function operatorsOf(settings) {
  if (isComplete(settings)) return ['choose', 'grow', 'splice', 'keep'];
  if (settings.mutation === undefined) return ['evaluate', 'replace'];
  if (settings.crossover === undefined) return ['evaluate', 'select', 'mutate', 'replace'];
  return ['evaluate', 'select', 'cross', 'mutate', 'replace'];
}

/** @param {Child | undefined} child */
export const bred = (child) => (child?.origin.kind === 'child' ? child.origin : undefined);

/** @param {Child | undefined} child */
export const grown = (child) => (child?.origin.kind === 'niche' ? child.origin : undefined);

/**
 * One sentence on what the operator did.
 * @param {Scene} scene
 */
export function sentenceOf({ operator, breeding, settings }) {
  const { members, children, brood } = breeding;
  const [origin, tail] = [bred(children[0]), grown(children[0])];
  const count = members.length;
  switch (operator) {
    case 'evaluate':
      return t('breed.says.evaluate', { count });
    case 'select': {
      const [scheme = 'best', size = 0] = settings.selection?.split(':') ?? [];
      return t(`breed.says.${scheme}`, { size: Number(size) });
    }
    case 'cross': {
      const { sources = [], cuts = [], crossover = 0 } = origin ?? {};
      if (!sources.includes(1)) return t('breed.says.uncut', { crossover });
      if (settings.cut === 'uniform') return t('breed.says.mixed');
      const [first, second] = cuts;
      return second ? t('breed.says.two-cuts', { first, second }) : t('breed.says.cut', { first });
    }
    case 'mutate': {
      const changed = children.reduce((sum, child) => sum + (bred(child)?.mutated.length ?? 0), 0);
      const rates = new Set(children.map((child) => formatNumber(bred(child)?.mutation ?? 0)));
      const key = changed ? 'breed.says.mutate' : 'breed.says.unmutated';
      return t(key, { changed, rate: [...rates].join(' / ') });
    }
    case 'replace': {
      if (!brood) return t('breed.says.afresh', { count });
      const [elites, migrants] = [brood.elites.length, brood.migrants.length];
      return [
        t('breed.says.replace', { count: count - elites - migrants }),
        elites > 0 && t('breed.says.elites', { count: elites }),
        migrants > 0 && t('breed.says.migrants', { count: migrants }),
      ]
        .filter(Boolean)
        .join(' ');
    }
    case 'choose':
      return t('breed.says.choose', { cell: tail?.parent.join(', ') ?? '' });
    case 'grow':
      return t('breed.says.grow', {
        moves: children[0]?.born.genes.length ?? 0,
        steps: (tail?.prefix.length ?? 1) - 1,
      });
    case 'splice': {
      const { splices = [] } = tail ?? {};
      const saved = splices.reduce((sum, splice) => sum + splice.saved, 0);
      return saved
        ? t('breed.says.splice', { count: splices.length, saved })
        : t('breed.says.unspliced');
    }
    case 'keep': {
      const kept = tail?.archived.length ?? 0;
      return t(kept ? 'breed.says.keep' : 'breed.says.unkept', { count: kept });
    }
  }
}

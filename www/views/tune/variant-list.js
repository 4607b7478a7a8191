/**
 * The variants of a comparison, beside the map: what sets each apart, and what can be done with it.
 * @import { App } from '../../app/app.js'
 * @import { RunSection, RunSpec, Variant } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';
import { button, group, h } from '../../ui/dom.js';
import { swatch } from '../../ui/legend.js';
import { inForce } from '../settings.js';
import { differences } from './differences.js';
import { variantLook } from './figures/looks.js';
import { tunable } from './form.js';
import { askName, keepVariant, MOST_VARIANTS, nameFor, putVariants } from './variants.js';

/**
 * A change to the variants builds the view again, so this shows one list for all its life.
 * @param {App} app
 * @param {Variant[]} variants
 * @param {object} view
 * @param {() => RunSpec} view.evolveSettings
 * @param {(section: RunSection) => void} view.open
 */
export function variantList(app, variants, { evolveSettings, open }) {
  const hasControl = variants.some(({ settings }) => settings.engine === 'random');
  const adders = () =>
    h(
      'div',
      { class: 'row' },
      button(t('variant.add'), () => keepVariant(app, evolveSettings()), { icon: 'plus' }),
      !hasControl &&
        variants.length < MOST_VARIANTS &&
        button(t('variant.add-control'), addControl, { icon: 'dice' }),
    );

  /** As many random walks as the first variant has individuals, and as long. */
  function addControl() {
    const first = variants[0]?.settings ?? evolveSettings();
    const { seed, population, length } = inForce(tunable(first));
    const settings = { engine: 'random', seed, population, length };
    putVariants(app, [...variants, { name: nameFor({ engine: 'random' }, variants), settings }]);
  }

  /**
   * @param {Variant} variant
   * @param {number} index
   * @param {string} difference
   */
  function row(variant, index, difference) {
    const { name, settings } = variant;
    const rename = () =>
      askName({
        title: t('variant.rename', { name }),
        confirm: t('maps.rename'),
        variant,
        run: (renamed) => renamed.name === name || putVariants(app, variants.with(index, renamed)),
      });
    const remove = () => putVariants(app, variants.toSpliced(index, 1));
    return h(
      'li',
      {},
      swatch({ label: name, ...variantLook(index) }),
      h('b', {}, name),
      button(t('variant.open', { name }), () => open({ settings }), { icon: 'play', kind: 'icon' }),
      button(t('variant.rename', { name }), rename, { icon: 'brush', kind: 'icon' }),
      button(t('variant.remove', { name }), remove, { icon: 'clear', kind: 'icon' }),
      difference !== name && difference && h('p', { class: 'hint' }, difference),
    );
  }

  const { each, common } = differences(variants);
  const element = group(
    t('variant.list'),
    h('ul', { class: 'variants' }, ...variants.map((it, index) => row(it, index, each[index]))),
    h('p', { class: 'hint' }, common || (variants.length ? '' : t('variant.none'))),
    variants.length > 1 && adders(),
  );
  const invitation = h(
    'div',
    { class: 'invitation stack' },
    h('h2', {}, t('variant.question')),
    h('p', {}, t(variants.length ? 'variant.how-second' : 'variant.how')),
    adders(),
  );
  return { element, invitation };
}

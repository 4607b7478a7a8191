/**
 * What is asked of the set.
 * @import { RoutesSpec } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';
import { h } from '../../ui/dom.js';
import { rangeField } from '../../ui/fields.js';
import { seedField } from '../../ui/seed.js';
import { percent } from './table.js';

/** The core allows more, but past this a route is hardly on its way to the exit. */
const USUAL_STRETCH = 3;

/** @param {number} stretch */
const times = (stretch) => `${stretch}×`;

/**
 * The settings in one line.
 * @param {RoutesSpec} settings
 */
export const describe = ({ count, stretch = 1, overlap = 0, seed }) =>
  Object.entries({ count, stretch: times(stretch), overlap: percent(overlap), seed })
    .map(([name, value]) => `${t(`setting.${name}`)} ${value}`)
    .join(' · ');

/**
 * @param {RoutesSpec} settings
 * @param {(change: RoutesSpec) => void} change
 */
export function settingsGroup({ count, stretch = 1, overlap, seed = 0 }, change) {
  const fields = [
    rangeField({
      label: t('setting.count'),
      hint: t('routes.hint-count'),
      min: 1,
      max: 50,
      value: count,
      onChange: (count) => change({ count }),
    }),
    rangeField({
      label: t('setting.stretch'),
      hint: t('routes.hint-stretch'),
      min: 1,
      max: Math.max(USUAL_STRETCH, stretch),
      step: 0.05,
      value: stretch,
      format: times,
      onChange: (stretch) => change({ stretch }),
    }),
    rangeField({
      label: t('setting.overlap'),
      hint: t('routes.hint-overlap'),
      min: 0,
      max: 1,
      step: 0.05,
      value: overlap,
      format: percent,
      onChange: (overlap) => change({ overlap }),
    }),
    seedField(seed, (seed) => change({ seed })),
  ];
  return h('section', { class: 'group' }, ...fields.map((field) => field.element));
}

/** The seed's field, with a die beside it. */

import { t } from '../i18n.js';
import { freshSeed } from '../wasm/evopath.js';
import { button } from './dom.js';
import { numberField } from './fields.js';

/**
 * @param {number} value
 * @param {(seed: number) => void} onChange
 */
export function seedField(value, onChange) {
  function roll() {
    const seed = freshSeed();
    field.set(seed);
    onChange(seed);
  }
  const field = numberField({
    label: t('setting.seed'),
    hint: t('hint.seed'),
    min: 0,
    max: 2 ** 32 - 1,
    value,
    onChange,
    extra: button(t('page.roll'), roll, { icon: 'dice', kind: 'icon' }),
  });
  return field;
}

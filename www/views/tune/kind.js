/**
 * What the page knows of the Tune view before its code is loaded.
 * @import { TuneSpec } from '../../wasm/evopath.js'
 * @import { LazyKind } from '../index.js'
 */

import { withViewsCore } from '../../core.js';
import { t } from '../../i18n.js';
import { showNote } from '../../ui/notices.js';

/** @type {LazyKind<TuneSpec>} */
export const tune = {
  name: 'tune',
  key: 'experiment',
  load: () => withViewsCore(import('./index.js')),
  rewind: (section) => section,
  carry,
};

/**
 * Variants go with the user from map to map, unless what is opened has its own.
 * @param {TuneSpec} left
 * @param {TuneSpec} [opened]
 */
function carry(left, opened) {
  const { variants } = left;
  if (!variants?.length) return opened;
  if (!opened?.variants?.length) return { ...(opened ?? left), variants };
  const names = opened.variants.map(({ name }) => name);
  if (variants.some(({ name }) => !names.includes(name))) showNote(t('variant.replaced'));
  return opened;
}

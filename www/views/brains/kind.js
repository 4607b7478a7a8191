/**
 * What the page knows of the Brains view before its code is loaded.
 * @import { BrainsSpec } from '../../wasm/evopath.js'
 * @import { LazyKind } from '../index.js'
 */

import { withViewsCore } from '../../core.js';

/** @type {LazyKind<BrainsSpec>} */
export const brains = {
  name: 'brains',
  key: 'brains',
  load: () => withViewsCore(import('./index.js')),
  rewind,
  carry: (left, opened) => opened ?? rewind(left),
};

/**
 * Brains go with the user from map to map. Only a training on the map itself has to start over.
 * @param {BrainsSpec} section
 */
function rewind(section) {
  if (section.trains_on !== 'this_map') return section;
  return { ...section, generation: undefined, champion: undefined };
}

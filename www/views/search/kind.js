/**
 * What the page knows of the Search view before its code is loaded.
 * @import { SearchSpec } from '../../wasm/evopath.js'
 * @import { LazyKind } from '../index.js'
 */

import { withViewsCore } from '../../core.js';

/** @type {LazyKind<SearchSpec>} */
export const search = {
  name: 'search',
  key: 'search',
  load: () => withViewsCore(import('./index.js')),
  rewind: (section) => ({ ...section, step: undefined }),
};

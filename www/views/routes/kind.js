/**
 * What the page knows of the Routes view before its code is loaded.
 * @import { RoutesSpec } from '../../wasm/evopath.js'
 * @import { LazyKind } from '../index.js'
 */

/** @type {LazyKind<RoutesSpec>} */
export const routes = {
  name: 'routes',
  key: 'routes',
  load: async () => (await import('./index.js')).routes,
  rewind: (section) => ({ ...section, generation: undefined }),
};

/**
 * What the page knows of the Tune view before its code is loaded.
 * @import { TuneSpec } from '../../wasm/evopath.js'
 * @import { LazyKind } from '../index.js'
 */

/** @type {LazyKind<TuneSpec>} */
export const tune = {
  name: 'tune',
  key: 'experiment',
  load: () => import('./index.js'),
  rewind: (section) => section,
};

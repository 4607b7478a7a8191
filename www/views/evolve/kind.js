/**
 * What the page knows of the Evolve view before its code is loaded.
 * @import { RunSection } from '../../wasm/evopath.js'
 * @import { LazyKind } from '../index.js'
 */

/** @type {LazyKind<RunSection>} */
export const evolve = {
  name: 'evolve',
  key: 'run',
  load: () => import('./index.js'),
  rewind: ({ end, shown: { chosen, expanded, ...shown } = {}, ...section }) => ({
    ...section,
    generation: 0,
    shown,
  }),
};

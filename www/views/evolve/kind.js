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
  rewind(section, why) {
    const { end, changes, story, ...kept } = section;
    const { chosen, expanded, operator, mating, ...shown } = section.shown ?? {};
    return { ...kept, generation: 0, shown, story: why === 'edit' ? story : undefined };
  },
};

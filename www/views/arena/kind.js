/**
 * What the page knows of the Arena view before its code is loaded.
 * @import { ArenaSpec } from '../../wasm/evopath.js'
 * @import { LazyKind } from '../index.js'
 */

/** @type {LazyKind<ArenaSpec>} */
export const arena = {
  name: 'arena',
  key: 'arena',
  load: async () => (await import('./index.js')).arena,
  // A cast is placed for one map, so another gets the default cast.
  rewind: (spec, why) => (why === 'edit' ? withCastEditsOnly(spec) : undefined),
};

/**
 * The run at its beginning, with the changes to its cast made there.
 * @param {ArenaSpec} spec
 * @returns {ArenaSpec}
 */
function withCastEditsOnly({ events = [], tick = 0, ...spec }) {
  const kept = events.filter(
    ([at, event]) => at <= tick && event !== 'strike' && !('map' in event || 'control' in event),
  );
  return { ...spec, events: kept.map(([, event]) => [0, event]) };
}

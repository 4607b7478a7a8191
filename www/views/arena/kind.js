/**
 * What the page knows of the Arena view before its code is loaded.
 * @import { ArenaEvent, ArenaSpec } from '../../wasm/evopath.js'
 * @import { LazyKind } from '../index.js'
 */

import { withViewsCore } from '../../core.js';
import { t } from '../../i18n.js';
import { showNote } from '../../ui/notices.js';

/** @type {LazyKind<ArenaSpec>} */
export const arena = {
  name: 'arena',
  key: 'arena',
  load: () => withViewsCore(import('./index.js')),
  rewind,
};

/**
 * Says what has just been dropped, and that undo brings it back.
 * @param {'recording' | 'future' | 'cast' | 'game' | 'scene'} what
 */
export const noteDropped = (what) => showNote(t(`arena.dropped.${what}`));

/** @param {[number, ArenaEvent]} entry */
const isInput = ([, event]) => event === 'strike' || 'control' in event;
/** @param {[number, ArenaEvent]} entry */
const changesCast = ([, event]) => event !== 'strike' && !('control' in event || 'map' in event);

/**
 * The settings of a section's game, as they were last changed.
 * @param {ArenaSpec} spec
 */
export const lastGame = ({ crowd, events = [] }) =>
  events.reduce((now, [, it]) => (it !== 'strike' && 'crowd' in it ? it.crowd : now), crowd);

/**
 * A section's game, if it has one, for another map: without what was placed for the last.
 * @param {ArenaSpec | undefined} spec
 * @returns {ArenaSpec | undefined}
 */
export function gameElsewhere(spec) {
  if (!spec?.crowd) return undefined;
  const { towers, gate, patrols, ...crowd } = lastGame(spec) ?? {};
  return { seed: spec.seed, cast: [], crowd };
}

/**
 * After an edit the run starts over, with every change to its cast made at the start. A cast is
 * placed for one map, so another map gets the standard cast. A game goes along.
 * @param {ArenaSpec} spec
 * @param {'edit' | 'open'} why
 * @returns {ArenaSpec | undefined}
 */
function rewind({ events = [], tick, end, earlier_routes, ...spec }, why) {
  const castEdits = events.filter(changesCast);
  const isChanged = spec.edited || castEdits.length > 0;
  if (why === 'open' && isChanged) noteDropped(spec.crowd ? 'game' : 'cast');
  else if (events.some(isInput)) noteDropped('recording');
  if (why === 'open') return gameElsewhere({ ...spec, events });
  const edited = spec.edited || Boolean(spec.scene);
  return { ...spec, edited, events: castEdits.map(([, event]) => [0, event]) };
}

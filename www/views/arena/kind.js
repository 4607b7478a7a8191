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
 * @param {'recording' | 'future' | 'cast' | 'scene'} what
 */
export const noteDropped = (what) => showNote(t(`arena.dropped.${what}`));

/** @param {[number, ArenaEvent]} entry */
const isInput = ([, event]) => event === 'strike' || 'control' in event;
/** @param {[number, ArenaEvent]} entry */
const changesCast = ([, event]) => event !== 'strike' && !('control' in event || 'map' in event);

/**
 * After an edit the run starts over, with every change to its cast made at the start. A cast is
 * placed for one map, so another map gets the standard cast.
 * @param {ArenaSpec} spec
 * @param {'edit' | 'open'} why
 * @returns {ArenaSpec | undefined}
 */
function rewind({ events = [], tick, end, earlier_routes, ...spec }, why) {
  const castEdits = events.filter(changesCast);
  if (why === 'open' && (spec.edited || castEdits.length)) noteDropped('cast');
  else if (events.some(isInput)) noteDropped('recording');
  if (why === 'open') return undefined;
  const edited = spec.edited || Boolean(spec.scene);
  return { ...spec, edited, events: castEdits.map(([, event]) => [0, event]) };
}

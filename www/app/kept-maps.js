/**
 * The user's maps in the browser's storage. Each has a key of its own, so that a tab writes only
 * the map that it has open, and none is ever dropped to make room.
 *
 * Version 0.1.0 keeps its latest 20 in one list, under `maps`, and may still be open in another
 * tab. So that list is copied from whenever it has changed, and left for that page to go on with.
 */

import { forget, recall, store, storedKeys } from '../storage.js';

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} name
 * @property {[number, number]} size
 * @property {number} saved When, in milliseconds.
 * @property {string} link The map, with the sections of all views.
 * @property {string} revision Changes when something is made, and not when it is only looked at.
 * @property {string} [origin] The revision that it had when it was copied from the old list.
 */

/**
 * @param {any} entry
 * @returns {entry is Kept}
 */
const isKept = (entry) =>
  typeof entry?.link === 'string' && Array.isArray(entry.size) && Number.isFinite(entry.saved);

/** @returns {Kept[]} The latest first. */
export function keptMaps() {
  const uncopied = oldList().flatMap((entry) => {
    const copy = dueCopy(entry);
    return copy && !putMap(copy) ? copy : [];
  });
  const own = storedKeys('map.').map((key) => recall(key));
  return [...own.filter(isKept), ...uncopied].sort((a, b) => b.saved - a.saved);
}

/** @param {string} id */
export function keptMap(id) {
  const entry = recall(`map.${id}`);
  return isKept(entry) ? entry : undefined;
}

/**
 * @param {Kept} kept
 * @returns {boolean} Whether there was room.
 */
export function putMap(kept) {
  const put = () => store(`map.${kept.id}`, kept);
  // What has been copied from the old list need not take up room twice.
  return put() || (filterOldList((entry) => Boolean(dueCopy(entry))) && put());
}

/** @param {Kept} kept */
export function deleteMap({ id }) {
  forget(`map.${id}`);
  filterOldList((entry) => entry.id !== id.replace(/\++$/, ''));
}

function oldList() {
  const list = recall('maps');
  return Array.isArray(list) ? list.filter(isKept) : [];
}

/**
 * @param {(entry: Kept) => boolean} stays
 * @returns {boolean} Whether it has become shorter.
 */
function filterOldList(stays) {
  const list = oldList();
  const rest = list.filter(stays);
  return rest.length < list.length && store('maps', rest);
}

/**
 * The copy to be made of an entry of the old list, if there is none yet. It goes over an earlier
 * copy, but beside one that has since been worked on.
 * @param {Kept} entry
 * @param {string} [id]
 * @returns {Kept | undefined}
 */
function dueCopy(entry, id = entry.id) {
  const origin = String(entry.saved);
  const there = keptMap(id);
  if (there?.origin === origin) return undefined;
  if (there && there.revision !== there.origin) return dueCopy(entry, `${id}+`);
  return { ...entry, id, name: there?.name ?? entry.name, revision: origin, origin };
}

/**
 * Which of the user's maps the page has open, and how that is kept when several tabs have it.
 *
 * A tab writes over a kept map only if that is still the revision which the tab started from.
 * Otherwise a tab that has made something keeps it as a copy, and one that has not writes nothing.
 *
 * @import { GridMap, Sections } from '../wasm/evopath.js'
 * @import { Kept } from './kept-maps.js'
 */

import { withHandle } from '../core.js';
import { t } from '../i18n.js';
import { Project } from '../wasm/evopath.js';
import { keptMap, keptMaps, putMap } from './kept-maps.js';

/**
 * @typedef {object} Work
 * @property {string} id
 * @property {string} name
 * @property {boolean} own Drawn on or brought by the user, and so worth keeping.
 * @property {boolean} [toured] The tour opened it, so while that lasts it does not become their own.
 * @property {boolean} unsaved Something has been made since it was last kept.
 * @property {string} [revision] Of the kept map that it started from, or last wrote.
 */

/**
 * The app takes over `map`. Without `sections`, the view and its settings stay.
 * @typedef {{ map: GridMap, sections?: Sections } & Partial<Work>} Opening
 */

/** @typedef {{ link: string, work: Work }} Snapshot The whole state, as plain JSON. */

export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** @param {{ name: string }} map */
export const titleOf = ({ name }) => name || t('maps.untitled');

/**
 * @param {Partial<Work>} opening
 * @returns {Work}
 */
export function workOf({ id = randomId(), name = '', own = false, toured, revision, unsaved }) {
  return { id, name, own, toured, revision, unsaved: unsaved ?? (own && !revision) };
}

/**
 * Keeps what has been made, and brings `work` up to date with where it went.
 * @param {Work} work
 * @param {Pick<Kept, 'link' | 'size'>} state
 * @returns {'kept' | 'copied' | 'refused'}
 */
export function keep(work, state) {
  const kept = keptMap(work.id) ?? sameAgain(work, state.link);
  const unchanged = kept?.link === state.link;
  const clashes = kept && !unchanged && kept.revision !== work.revision;
  const { id, name } = kept ?? work;
  const place = clashes
    ? { id: randomId(), name: t('maps.copy', { name: titleOf(kept) }) }
    : { id, name, origin: kept?.origin };
  const revision = unchanged ? kept.revision : randomId();
  if (!putMap({ ...place, ...state, revision, saved: Date.now() })) return 'refused';
  Object.assign(work, { id: place.id, name: place.name, revision, unsaved: false });
  return clashes ? 'copied' : 'kept';
}

/**
 * A file that is opened twice is kept once.
 * @param {Work} work
 * @param {string} link
 */
function sameAgain({ name, revision }, link) {
  if (revision || !name) return undefined;
  return keptMaps().find((kept) => kept.name === name && kept.link === link);
}

/**
 * Notes the view and the generation at which a kept map is left.
 * @param {Snapshot} snapshot
 */
export function keepPosition({ work, link }) {
  const kept = keptMap(work.id);
  if (kept && !work.unsaved && kept.revision === work.revision)
    putMap({ ...kept, link, saved: Date.now() });
}

/**
 * What a link or project file holds, ready to open.
 * @param {Project} project Freed.
 * @returns {Opening}
 */
export const openingOf = (project) =>
  withHandle(project, () => ({ map: project.map(), sections: JSON.parse(project.sections()) }));

/**
 * @param {Kept} kept
 * @returns {Opening}
 */
export function openingOfKept({ id, name, revision, link }) {
  return { ...openingOf(Project.fromLink(link)), id, name, revision, own: true };
}

/** The map that the user had open last, if they have any. */
export function latestOpening() {
  const [kept] = keptMaps();
  return kept && openingOfKept(kept);
}

/**
 * The state as it was, unless the map has since been worked on elsewhere: then the map as it is
 * now, in the same view.
 * @param {Snapshot} snapshot
 * @returns {Opening}
 */
export function openingFrom({ link, work }) {
  const kept = keptMap(work.id);
  const asItWas = openingOf(Project.fromLink(link));
  if (!kept || work.unsaved || kept.revision === work.revision)
    return { ...asItWas, ...work, name: (kept ?? work).name };
  asItWas.map.free();
  const latest = openingOfKept(kept);
  return { ...latest, sections: { ...latest.sections, view: asItWas.sections?.view } };
}

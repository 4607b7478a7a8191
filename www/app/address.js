/**
 * Keeps the address bar and the shelf up with the state whenever it rests, and opens a link that
 * is pasted into the same tab.
 * @import { App, Opening } from './app.js'
 */

import { withHandle } from '../core.js';
import { t } from '../i18n.js';
import { recall, store } from '../storage.js';
import { attempt, showError, showNote } from '../ui/notices.js';
import { Project } from '../wasm/evopath.js';
import { openingOf } from './app.js';
import { keep, keptMaps, takeUp } from './shelf.js';

/** Browsers limit how often the address may be written. */
const REST_MS = 400;
/** Firefox's longest URL is 1 MiB. */
const LONGEST_ADDRESS = 1_000_000;

/**
 * The fragment for the view in front.
 * @param {App} app
 */
export const fragmentOf = (app) =>
  withHandle(app.project('front'), (project) => `#${project.toLink()}`);

/**
 * What the address asks for: after a reload, the user's own work as the shelf has it; otherwise
 * the link; and with no link that opens, their latest work.
 * @returns {Opening | undefined}
 */
export function requested() {
  const kept = keptMaps();
  const own = kept.find(({ id }) => id === history.state?.shelved);
  const hash = latestHash();
  const sources = [
    () => own && takeUp(own),
    () => (hash ? openingOf(Project.fromLink(hash)) : undefined),
    () => kept[0] && takeUp(kept[0]),
  ];
  for (const source of sources) {
    try {
      const opening = source();
      if (opening) return opening;
    } catch (error) {
      showError(error);
    }
  }
  return undefined;
}

/** A reload takes the address as it stood, which misses what was written as the page went. */
function latestHash() {
  const { was, now } = Object(recall('parting', 'sessionStorage'));
  const [arrival] = performance.getEntriesByType('navigation');
  const reloaded = /** @type {PerformanceNavigationTiming} */ (arrival)?.type === 'reload';
  return reloaded && was === location.hash ? String(now) : location.hash;
}

/** @param {App} app */
export function followState(app) {
  /** @type {number | undefined} */
  let timer;
  let warned = false;

  /** @param {boolean} [parting] The page may be about to go. */
  function write(parting = false) {
    clearTimeout(timer);
    timer = undefined;
    const wanted = app.work.own && !app.embedded;
    const shelved = wanted && keep(app);
    if (wanted && !shelved && !warned) showNote(t('page.not-kept'));
    warned ||= wanted && !shelved;
    const fragment = fragmentOf(app);
    const url = fragment.length < LONGEST_ADDRESS ? fragment : location.href.split('#')[0];
    store('parting', parting && { was: location.hash, now: fragment }, 'sessionStorage');
    try {
      history.replaceState({ shelved: shelved && app.work.id }, '', url);
    } catch {
      // Safari throws when asked too often. The next rest will try again.
    }
  }

  function writeAtRest() {
    clearTimeout(timer);
    timer = setTimeout(() => (app.view.transport?.playing ? writeAtRest : write)(), REST_MS);
  }

  const flush = (parting = false) => timer !== undefined && write(parting);
  app.addEventListener('change', writeAtRest);
  app.addEventListener('map', () => (app.mapIsSmall ? write : writeAtRest)());
  app.addEventListener('leave', () => flush());
  addEventListener('pagehide', () => flush(true));
  document.addEventListener('visibilitychange', () => flush(true));
  addEventListener('hashchange', ({ newURL }) => {
    if (new URL(newURL).hash) attempt(() => app.open(openingOf(Project.fromLink(newURL))));
  });
}

/**
 * The address bar and the browser's history. The address is a link to the view in front. Each
 * entry of the history also holds a snapshot of the whole state, for a reload and for Back.
 *
 * An entry cannot be written once it is being left, so what changed last is set aside in this
 * tab's storage, under the entry's key.
 *
 * @import { App } from './app.js'
 * @import { Opening, Snapshot } from './work.js'
 */

import { withHandle } from '../core.js';
import { firstExample } from '../examples/index.js';
import { embedded, forget, recall, store } from '../storage.js';
import { attempt, showError } from '../ui/notices.js';
import { isLink, Project } from '../wasm/evopath.js';
import { keptMaps } from './kept-maps.js';
import {
  keepPosition,
  latestOpening,
  openingFrom,
  openingOf,
  openingOfKept,
  randomId,
} from './work.js';

/** Browsers limit how often the address may be written. */
const REST_MS = 400;
/** What is made during play is written this soon, without waiting for a rest. */
const PLAYING_MS = 1_500;
/** Browsers blur their clocks. */
const CLOCK_SLACK_MS = 100;
/** Firefox's longest URL is 1 MiB. */
const LONGEST_ADDRESS = 1_000_000;

/**
 * What has been set aside since the page loaded, which needs no storage.
 * @type {Map<string, Snapshot>}
 */
const setAside = new Map();

/**
 * The fragment for the view in front.
 * @param {App} app
 */
export const fragmentOf = (app) =>
  withHandle(app.project('front'), (project) => `#${project.toLink()}`);

/**
 * What the page opens on: what this entry of the history held, or else the link, or else the
 * user's latest map, or else an example. An embedded page whose link fails shows nothing.
 * @returns {Opening | undefined}
 */
export function firstOpening() {
  recoverEntry();
  for (const source of [fromEntry, fromOldEntry, fromAddress, latestOpening]) {
    try {
      const opening = source();
      if (opening) return opening;
    } catch (error) {
      showError(error);
      if (embedded) return undefined;
    }
  }
  return firstExample();
}

/** Chromium drops an entry's state if its address is written while a reload is under way. */
function recoverEntry() {
  const { key, when } = Object(recall('last-entry', 'sessionStorage'));
  const [arrival] = performance.getEntriesByType('navigation');
  const reloaded = /** @type {PerformanceNavigationTiming} */ (arrival)?.type === 'reload';
  // The page that was reloaded went after this one was asked for. An earlier one is another's.
  if (reloaded && !history.state && when > performance.timeOrigin - CLOCK_SLACK_MS)
    changeHistory('replaceState', { key });
}

function fromEntry() {
  const { key, snapshot } = history.state ?? {};
  const latest = setAside.get(key) ?? recall(`entry.${key}`, 'sessionStorage') ?? snapshot;
  return latest ? openingFrom(latest) : undefined;
}

/** An entry that version 0.1.0 wrote names a kept map, or has set its last link aside. */
function fromOldEntry() {
  const { shelved } = history.state ?? {};
  if (shelved === undefined) return undefined;
  const kept = keptMaps().findLast(({ id }) => id === shelved);
  if (kept) return openingOfKept(kept);
  const { was, now } = Object(recall('parting', 'sessionStorage'));
  return was === location.hash ? openingOf(Project.fromLink(now)) : undefined;
}

/** The link in the address, if there is one. Another site may have percent-encoded its `#`. */
export const linkInAddress = () => location.hash || (isLink(location.href) ? location.href : '');

function fromAddress() {
  const link = linkInAddress();
  return link ? openingOf(Project.fromLink(link)) : undefined;
}

/** Keeps the present entry up with the state, and the state up with the entry. */
export class Address {
  /** Names the entry that the state belongs to. */
  #key = '';
  /**
   * The state, unless that has changed since it was written.
   * @type {Snapshot | undefined}
   */
  #written;
  /** @type {Partial<Record<'rest' | 'made', number>>} */
  #timers = {};
  /** Whether the browser has moved to another entry, and the state has yet to follow. */
  #traversing = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#claimEntry();
    app.addEventListener('change', () => this.#writeAtRest());
    app.addEventListener('made', () => {
      if (app.mapIsSmall) this.#timers.made ??= setTimeout(() => this.#write(), PLAYING_MS);
    });
    app.addEventListener('map', () => (app.mapIsSmall ? this.#write() : this.#writeAtRest()));
    app.addEventListener('save', () => this.#traversing || keepPosition(this.#flush()));
    app.addEventListener('open', () => this.#traversing || this.#addEntry());
    addEventListener('popstate', () => this.#traverse());
    addEventListener('pagehide', () => {
      this.#setAside(this.#flush());
      store('last-entry', { key: this.#key, when: Date.now() }, 'sessionStorage');
    });
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.#setAside(this.#flush());
    });
  }

  #writeAtRest() {
    this.#written = undefined;
    clearTimeout(this.#timers.rest);
    this.#timers.rest = setTimeout(() => {
      if (this.#app.view.transport?.playing) this.#writeAtRest();
      else this.#write();
    }, REST_MS);
  }

  #flush() {
    return this.#written ?? this.#write();
  }

  #write() {
    Object.values(this.#timers).forEach(clearTimeout);
    this.#timers = {};
    const snapshot = this.#app.snapshot();
    const fragment = fragmentOf(this.#app);
    const url = fragment.length < LONGEST_ADDRESS ? fragment : location.href.split('#')[0];
    if (changeHistory('replaceState', { key: this.#key, snapshot }, url)) {
      this.#written = snapshot;
      setAside.delete(this.#key);
      forget(`entry.${this.#key}`, 'sessionStorage');
    }
    return snapshot;
  }

  /** @param {Snapshot} snapshot */
  #setAside(snapshot) {
    keepPosition(snapshot);
    setAside.set(this.#key, snapshot);
    store(`entry.${this.#key}`, snapshot, 'sessionStorage');
  }

  #claimEntry() {
    this.#key = history.state?.key ?? randomId();
    if (!history.state?.key) changeHistory('replaceState', { key: this.#key });
  }

  #addEntry() {
    this.#key = randomId();
    changeHistory('pushState', { key: this.#key });
  }

  /** Back, Forward, or a link that was pasted into this tab. */
  #traverse() {
    const app = this.#app;
    if (this.#written) keepPosition(this.#written);
    else this.#setAside(app.snapshot());
    /** @type {Opening | undefined} */
    let opening;
    const isOnShow = !history.state && location.hash === fragmentOf(app);
    attempt(() => {
      if (!isOnShow) opening = fromEntry() ?? fromOldEntry() ?? fromAddress();
    });
    this.#claimEntry();
    this.#written = undefined;
    this.#traversing = true;
    if (opening) app.open(opening);
    this.#traversing = false;
  }
}

/**
 * @param {'pushState' | 'replaceState'} how
 * @param {{ key: string, snapshot?: Snapshot }} state
 * @param {string} [url]
 * @returns {boolean} Whether it worked. Safari throws when it is asked too often.
 */
function changeHistory(how, state, url) {
  try {
    history[how](state, '', url);
    return true;
  } catch {
    return false;
  }
}

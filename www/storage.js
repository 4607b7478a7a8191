/**
 * The browser's storage, which may be full or blocked without harm to the page. A page that is
 * embedded in another neither reads nor writes it.
 * @typedef {'localStorage' | 'sessionStorage'} Place The second is this tab's own.
 */

const PREFIX = 'evopath.';

/** The `#` after `?embed` may have been percent-encoded, so that no `&` or `=` ends it. */
export const embedded = /[?&]embed($|[&=%])/.test(location.search);

/**
 * @template Result
 * @param {Place} place
 * @param {(storage: Storage) => Result} use
 * @returns {Result | undefined} Nothing if that was refused.
 */
function access(place, use) {
  try {
    return embedded ? undefined : use(window[place]);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {Place} [place]
 * @returns {unknown} What was stored, or null.
 */
export const recall = (key, place = 'localStorage') =>
  access(place, (storage) => JSON.parse(storage.getItem(PREFIX + key) ?? 'null')) ?? null;

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Place} [place]
 * @returns {boolean} Whether it was stored.
 */
export const store = (key, value, place = 'localStorage') =>
  access(place, (storage) => {
    storage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  }) ?? false;

/**
 * @param {string} key
 * @param {Place} [place]
 */
export const forget = (key, place = 'localStorage') =>
  access(place, (storage) => storage.removeItem(PREFIX + key));

/**
 * The keys of local storage that begin in this way.
 * @param {string} start
 */
export const storedKeys = (start) =>
  (access('localStorage', Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** The browser's storage, which may be full or blocked without harm to the page. */

/** @typedef {'localStorage' | 'sessionStorage'} Place The second is this tab's own. */

const PREFIX = 'evopath.';

/**
 * @param {string} key
 * @param {Place} [place]
 * @returns {unknown} What was stored, or null.
 */
export function recall(key, place = 'localStorage') {
  try {
    return JSON.parse(window[place].getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Place} [place]
 * @returns {boolean} Whether it was stored.
 */
export function store(key, value, place = 'localStorage') {
  try {
    window[place].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

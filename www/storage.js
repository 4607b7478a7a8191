/** The browser's storage, which may be full or blocked without harm to the page. */

const PREFIX = 'evopath.';

/**
 * @param {string} key
 * @returns {unknown} What was stored, or null.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was stored.
 */
export function store(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

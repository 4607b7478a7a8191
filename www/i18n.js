/**
 * The page's words. Catalogues are flat JSON in `messages/LANGUAGE/`. The core words its own
 * messages in English, so the files named `core-*` exist in other languages only. A view that
 * is loaded on demand brings its own, and `views.json` has what may be said of it before that.
 * @import { Message } from './wasm/evopath.js'
 * @typedef {'en' | 'zh'} Language
 * @typedef {Record<string, string>} Catalogue
 */

import frame from './messages/en/page.json';
import { recall, store } from './storage.js';

const CATALOGUES = { en: () => import('./messages/en.js'), zh: () => import('./messages/zh.js') };

/** @type {Record<Language, Catalogue>} All that has been loaded. */
const known = { en: {}, zh: {} };

/** @type {Language} */
export let language;
/** @type {Catalogue} */
let words;
/** @type {Intl.NumberFormat} */
let numbers;
// So that a failure to load a catalogue can be put into words.
speak('en', frame);

/**
 * @param {Language} next
 * @param {Catalogue} catalogue
 */
function speak(next, catalogue) {
  [language, words] = [next, Object.assign(known[next], catalogue)];
  numbers = new Intl.NumberFormat(next, {
    maximumFractionDigits: 3,
    maximumSignificantDigits: 3,
    roundingPriority: 'morePrecision',
  });
  document.documentElement.lang = next === 'zh' ? 'zh-Hans' : 'en';
}

/**
 * @param {Language} next
 * @returns {Promise<boolean>} Whether its catalogue could be loaded.
 */
async function load(next) {
  const catalogue = await CATALOGUES[next]().catch(() => undefined);
  if (catalogue) speak(next, catalogue.default);
  return Boolean(catalogue);
}

/** @param {Record<Language, Catalogue>} catalogues A view's own. */
export function addWords({ en, zh }) {
  Object.assign(known.en, en);
  Object.assign(known.zh, zh);
}

/**
 * Loads the language that the address, the user or the browser asks for, or failing that the other.
 * @returns {Promise<'asked' | 'other' | 'none'>}
 */
export async function loadLanguage() {
  const wishes = [new URLSearchParams(location.search).get('lang'), recall('language')];
  const wish = [...wishes, ...navigator.languages].find((tag) => /^(en|zh)\b/.test(String(tag)));
  const isChinese = String(wish).startsWith('zh');
  if (await load(isChinese ? 'zh' : 'en')) return 'asked';
  return (await load(isChinese ? 'en' : 'zh')) ? 'other' : 'none';
}

/**
 * @param {Language} next
 * @returns {Promise<boolean>} Whether it could be loaded.
 */
export async function chooseLanguage(next) {
  const loaded = await load(next);
  if (loaded) store('language', next);
  return loaded;
}

/**
 * A number with separators, and three decimals or three significant digits, whichever shows more.
 * @param {number} value
 */
export const formatNumber = (value) => numbers.format(value);

/**
 * A message with its `{values}` filled in. In English, `{count:step|steps}` picks by the number.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  if (!(key in words)) console.error(`No ${language} message for ${key}`);
  return (words[key] ?? key).replace(/\{(\w+)(?::(.*?)\|(.*?))?\}/g, (_, name, one, many) => {
    const value = values[name];
    if (one !== undefined) return value === 1 ? one : many;
    return typeof value === 'number' ? formatNumber(value) : value;
  });
}

/**
 * Words an error or note from the core, or anything else that was thrown.
 * @param {unknown} thing
 */
export function explain(thing) {
  const { code, values, line, column, message } = /** @type {Partial<Message>} */ (Object(thing));
  if (!code || !values || !(code in words)) {
    const text = message ?? String(thing);
    return text.charAt(0).toUpperCase() + text.slice(1);
  }
  const named = Object.fromEntries(values);
  if (named.setting) named.setting = words[`setting.${named.setting}`] ?? named.setting;
  const text = t(code, named);
  if (line === undefined) return text;
  const place = { text, line: String(line), column: String(column) };
  return column === undefined ? t('page.at-line', place) : t('page.at-column', place);
}

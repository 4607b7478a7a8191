/**
 * The page's words. Catalogues are flat JSON in `messages/LANGUAGE/`. The core words its own
 * messages in English, so the files named `core-*` exist in other languages only.
 * @import { Message } from './wasm/evopath.js'
 * @typedef {'en' | 'zh'} Language
 * @typedef {Record<string, string>} Catalogue
 */

import { recall, store } from './storage.js';

/** @type {Record<string, Catalogue>} */
const files = import.meta.glob('./messages/*/*.json', { eager: true, import: 'default' });

/** @type {Language} */
export let language;
/** @type {Catalogue} */
let words;
/** @type {Intl.NumberFormat} */
let numbers;

/** @param {unknown} tag */
const supported = (tag) => typeof tag === 'string' && /^(en|zh)\b/.test(tag);
const wishes = [new URLSearchParams(location.search).get('lang'), recall('language')];
speak(String([...wishes, ...navigator.languages].find(supported)).startsWith('zh') ? 'zh' : 'en');

/** @param {Language} next */
function speak(next) {
  language = next;
  const own = Object.entries(files).filter(([path]) => path.startsWith(`./messages/${next}/`));
  words = Object.assign({}, ...own.map(([, catalogue]) => catalogue));
  numbers = new Intl.NumberFormat(next, {
    maximumFractionDigits: 3,
    maximumSignificantDigits: 3,
    roundingPriority: 'morePrecision',
  });
  document.documentElement.lang = next === 'zh' ? 'zh-Hans' : 'en';
}

/** @param {Language} next */
export function chooseLanguage(next) {
  speak(next);
  store('language', next);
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

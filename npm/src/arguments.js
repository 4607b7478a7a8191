/** Checking arguments on their way to the WebAssembly, which would coerce them without complaint. */

import { refusal } from './errors.js';

/** No setting is nested this deep, so one that is must refer to itself. */
const DEEPEST = 5;

/**
 * Settings as the core takes them.
 * @param {object} settings
 */
export function json(settings) {
  checkJson(settings, []);
  return JSON.stringify(settings);
}

/**
 * Refuses what JSON cannot hold. It would turn NaN into null, which means the default.
 * @param {unknown} value
 * @param {string[]} path
 */
function checkJson(value, path) {
  if (path.length > DEEPEST) throw refusal(path[0], 'plain data', value);
  if (typeof value === 'bigint') throw refusal(path.join('.'), 'a number', value);
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw refusal(path.join('.'), 'a finite number', value, RangeError);
  }
  if (typeof value !== 'object' || !value) return;
  for (const [key, part] of Object.entries(value)) checkJson(part, [...path, key]);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function whole(name, value) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < 2 ** 32)
    return value;
  throw refusal(name, 'a whole number from 0 to 4294967295', value, RangeError);
}

/**
 * A number of any size, whose range the core checks.
 * @param {string} name
 * @param {unknown} value
 */
export function number(name, value) {
  if (typeof value === 'number') return value;
  throw refusal(name, 'a number', value);
}

/**
 * A time to work for. `Infinity` is allowed.
 * @param {number} milliseconds
 */
export function duration(milliseconds) {
  if (typeof milliseconds === 'number' && !Number.isNaN(milliseconds)) return milliseconds;
  throw refusal('milliseconds', 'a number', milliseconds);
}

/**
 * @template T
 * @param {string} name
 * @param {T} value
 * @returns {T}
 */
export function object(name, value) {
  if (typeof value === 'object' && value && !Array.isArray(value)) return value;
  throw refusal(name, 'an object', value);
}

/**
 * @param {string} name
 * @param {string} value
 */
export function text(name, value) {
  if (typeof value === 'string') return value;
  throw refusal(name, 'a string', value);
}

/**
 * Whether a value is an array, plain or typed.
 * @param {unknown} value
 * @returns {value is ArrayLike<any>}
 */
export const isArray = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * Tells of options that will be ignored.
 * @param {string} taker
 * @param {object} unknown
 * @param {(note: string) => void} warn
 */
export function warnOfUnknown(taker, unknown, warn) {
  for (const name of Object.keys(unknown)) {
    warn(`evopath: ${taker} has no option "${name}", so it was ignored`);
  }
}

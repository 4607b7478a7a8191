/** The errors that the package itself throws. Like the core's, each has a `code`. */

/**
 * @param {string} code
 * @param {string} message
 * @param {ErrorConstructor} [Kind]
 * @param {unknown} [cause]
 */
export function failure(code, message, Kind = Error, cause) {
  return Object.assign(new Kind(`evopath: ${message}`, cause ? { cause } : {}), { code });
}

/**
 * For an argument or setting of the wrong kind. The core gives these the same code.
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} found
 * @param {ErrorConstructor} [Kind]
 */
export function refusal(name, wanted, found, Kind = TypeError) {
  return failure('bad-settings', `${name} must be ${wanted}, not ${describe(found)}`, Kind);
}

/** @param {string} className */
export const freed = (className) => failure('freed', `this ${className} has been freed`);

/**
 * A value in a few characters, however large it is.
 * @param {unknown} value
 * @returns {string}
 */
function describe(value, depth = 0) {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'bigint') return `${value}n`;
  if (Object(value) !== value) return String(value);
  const { constructor: kind = Object } = Object(value);
  if (depth > 1 || (kind !== Object && kind !== Array)) return `an instance of ${kind.name}`;
  const entries = Object.entries(Object(value));
  const parts = entries
    .slice(0, 4)
    .map(([key, part]) => (kind === Array ? '' : `${key}: `) + describe(part, depth + 1));
  const list = parts.join(', ') + (entries.length > parts.length ? ', …' : '');
  return kind === Array ? `[${list}]` : `{${list}}`;
}

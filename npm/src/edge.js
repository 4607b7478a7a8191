/** Carrying values to and from the WebAssembly. */

/**
 * Settings as the core takes them. JSON would turn NaN into null, which means the default.
 * @param {unknown} settings
 */
export function json(settings) {
  return JSON.stringify(settings, (key, value) => {
    if (typeof value !== 'number' || Number.isFinite(value)) return value;
    throw new RangeError(`evopath: ${key} must be a finite number, not ${value}`);
  });
}

/**
 * WebAssembly would wrap or round any other number without complaint.
 * @param {string} name
 * @param {number} value
 */
export function whole(name, value) {
  if (Number.isInteger(value) && value >= 0 && value < 2 ** 32) return value;
  throw new RangeError(
    `evopath: ${name} must be a whole number from 0 to 4294967295, not ${value}`,
  );
}

/**
 * @param {ArrayLike<number>} numbers
 * @returns {[x: number, y: number][]}
 */
export const points = (numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, i) => [numbers[2 * i], numbers[2 * i + 1]]);

/**
 * The core's map behind each `Level`. It is kept here so that the raw bindings stay out of the
 * package's types.
 * @type {WeakMap<object, import('../wasm/evopath.js').GridMap>}
 */
export const maps = new WeakMap();

/** @param {object} level */
export function mapOf(level) {
  const map = maps.get(level);
  if (!map) throw new TypeError('evopath: expected a Level');
  return map;
}

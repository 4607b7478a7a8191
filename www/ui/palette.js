/**
 * The style sheet's colours, for drawing on a canvas. They follow the system's scheme.
 */

const dark = matchMedia('(prefers-color-scheme: dark)');
/** @type {Map<string, string>} */
const known = new Map();
dark.addEventListener('change', () => known.clear());

/**
 * The value of a CSS variable of `:root`: `colour('wall')` reads `--wall`. A hex colour is itself.
 * @param {string} name
 */
export function colour(name) {
  if (name.startsWith('#')) return name;
  const value =
    known.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  known.set(name, value);
  return value;
}

/**
 * A hex colour as one pixel of an `ImageData`, seen through a `Uint32Array`.
 * @param {string} name
 * @param {number} [opacity]
 */
export function pixel(name, opacity = 1) {
  const hex = colour(name).trim().slice(1);
  const rgb = Number.parseInt(hex.length === 3 ? hex.replace(/./g, '$&$&') : hex, 16);
  const bytes = Uint8Array.of(rgb >> 16, rgb >> 8, rgb, Math.round(opacity * 255));
  return new Uint32Array(bytes.buffer)[0];
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal] Stops the listening.
 */
export function onSchemeChange(listener, signal) {
  dark.addEventListener('change', listener, { signal });
}

/** Loads the Rust core. Once that is done, everything in `wasm/evopath.js` can be called. */

import init from './wasm/evopath.js';
import url from './wasm/evopath_bg.wasm?url';

/**
 * The compiled core, for handing to workers.
 * @type {WebAssembly.Module}
 */
export let coreModule;

export async function loadCore() {
  coreModule = await fetchModule(url);
  await init({ module_or_path: coreModule });
}

/**
 * Not streamed, which would need the host to know the media type of WebAssembly.
 * @param {string} address
 */
export async function fetchModule(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Uses one of the core's objects and then frees it, sooner than the garbage collector would.
 * @template {{ free(): void }} Handle
 * @template Result
 * @param {Handle} handle
 * @param {(handle: Handle) => Result} use
 */
export function withHandle(handle, use) {
  try {
    return use(handle);
  } finally {
    handle.free();
  }
}

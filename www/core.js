/** Loads the Rust core. Once that is done, everything in `wasm/evopath.js` can be called. */

import init from './wasm/evopath.js';
import url from './wasm/evopath_bg.wasm?url';

/**
 * The compiled core, for handing to workers.
 * @type {WebAssembly.Module}
 */
export let coreModule;

export async function loadCore() {
  // Not streamed, which would need the host to know the media type of WebAssembly.
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  coreModule = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: coreModule });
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

/** Loading the WebAssembly. */

import { read } from '#read';
import load from '../wasm/evopath.js';

/** @type {Promise<void> | undefined} */
let loading;
let loaded = false;

/**
 * Loads the WebAssembly. Await this once, before anything else.
 * @param {BufferSource | WebAssembly.Module} [source] The bytes of `evopath/evopath.wasm`, where a
 *   bundler does not find the file by itself.
 * @returns {Promise<void>}
 */
export function init(source) {
  loading ??= (async () => {
    source ??= await read(new URL('../wasm/evopath_bg.wasm', import.meta.url));
    await load({ module_or_path: source });
    loaded = true;
  })().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export function checkLoaded() {
  if (!loaded) throw new Error('evopath: await init() first');
}

/** Loading the WebAssembly. */

import { read } from '#read';
import load from '../wasm/evopath.js';
import { failure } from './errors.js';

/** @type {Promise<void> | undefined} */
let loading;
let loaded = false;

/**
 * Loads the WebAssembly. Await this once, before anything else.
 * @param {BufferSource | WebAssembly.Module} [source] The bytes of `evopath/evopath.wasm`, if
 *   you would rather serve the file yourself.
 * @returns {Promise<void>}
 */
export function init(source) {
  loading ??= (async () => {
    await load({ module_or_path: source ?? (await read()) });
    loaded = true;
  })().catch((error) => {
    loading = undefined;
    throw failure('load-failed', `the WebAssembly did not load: ${error.message}`, Error, error);
  });
  return loading;
}

export function checkLoaded() {
  if (!loaded) throw failure('not-loaded', 'await init() first');
}

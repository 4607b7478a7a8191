/**
 * The part of the Rust core that only Routes, Arena and Tune need. Once it is loaded, everything in
 * `wasm/views.js` can be called. It has its own memory, so it takes maps as the bytes of `packMap`.
 */

import { fetchModule } from '../core.js';
import init from '../wasm/views.js';
import url from '../wasm/views_bg.wasm?url';

/**
 * Compiled, for handing to workers.
 * @type {WebAssembly.Module}
 */
export let viewsModule;

/** @type {Promise<void> | undefined} */
let loading;

/** After a failure, the next call tries again. */
export function loadViewsCore() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load() {
  viewsModule = await fetchModule(url);
  await init({ module_or_path: viewsModule });
}

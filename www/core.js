/** Loads the Rust core. Once that is done, everything in `wasm/evopath.js` can be called. */

import init from './wasm/evopath.js';
import url from './wasm/evopath_bg.wasm?url';

export async function loadCore() {
  await init({ module_or_path: await fetchModule(url) });
}

/**
 * A view's code, once the part of the core in `wasm/views.js` has loaded beside it.
 * @template Code
 * @param {Promise<Code>} code
 */
export async function withViewsCore(code) {
  const core = import('./views/core.js').then(({ loadViewsCore }) => loadViewsCore());
  return (await Promise.all([code, core]))[0];
}

/**
 * Not streamed, which would need the host to know the media type of WebAssembly.
 * @param {string} address
 */
export async function fetchModule(address) {
  let response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  if (import.meta.env.MODE === 'single') {
    // No host compresses the one file, so it holds its modules gzipped.
    response = new Response(response.body?.pipeThrough(new DecompressionStream('gzip')));
  }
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

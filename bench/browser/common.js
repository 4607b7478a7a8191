// What the modules that run in the browser share: the core, ready to use, and the stopwatch.

import init, * as core from '../../www/wasm/evopath.js';
import initFormats, * as formats from '../../www/wasm/files.js';

export const { memory } = await init({
  module_or_path: new URL('../../www/wasm/evopath_bg.wasm', import.meta.url),
});

await initFormats({ module_or_path: new URL('../../www/wasm/files_bg.wasm', import.meta.url) });

export { sideBySide, timed } from '../harness/stopwatch.js';
export { core, formats };

/** A map in any format, as one of the core's. @param {string} text */
export function importMap(text) {
  const map = new formats.MapReader(new TextEncoder().encode(text)).read();
  return core.unpackMap(formats.packMap(map));
}

/** One of the page's example maps. @param {string} name */
export async function example(name) {
  const response = await fetch(`/www/examples/${name}.txt`);
  return core.readMap(new Uint8Array(await response.arrayBuffer()));
}

// What the modules that run in the browser share: the core, ready to use, and the stopwatch.

import init, * as core from '../../www/wasm/evopath.js';
import initFormats, * as formats from '../../www/wasm/files.js';

export const { memory } = await init({
  module_or_path: new URL('../../www/wasm/evopath_bg.wasm', import.meta.url),
});

await initFormats({ module_or_path: new URL('../../www/wasm/files_bg.wasm', import.meta.url) });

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

/** The seconds that some work takes. @param {() => unknown} work */
export function timed(work) {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

/**
 * Times contenders in turn, round after round, so that a noisy moment falls on all alike.
 *
 * A contender does a batch of work and returns how many units that was. The result is each one's
 * seconds per unit in each round, after two rounds in which the compilers warm up.
 * @param {number} rounds
 * @param {(() => number)[]} contenders
 */
export async function sideBySide(rounds, contenders) {
  const seconds = contenders.map(() => /** @type {number[]} */ ([]));
  for (let round = -2; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      let units = 0;
      const elapsed = timed(() => {
        units = contender();
      });
      if (round >= 0) seconds[index].push(elapsed / units);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return seconds;
}

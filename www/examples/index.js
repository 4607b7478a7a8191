/**
 * The example maps, each with the run that makes its point.
 * @import { App } from '../app/app.js'
 * @import { Opening } from '../app/work.js'
 * @import { Sections } from '../wasm/evopath.js'
 */

import { t } from '../i18n.js';
import { GridMap, readMap } from '../wasm/evopath.js';

/** @type {Record<string, string>} */
const maps = import.meta.glob('./*.txt', { eager: true, query: '?raw', import: 'default' });

/** @type {Record<string, Sections>} */
export const EXAMPLES = {
  corridors: { run: { settings: { engine: 'paper', seed: 2 } } },
  field: { run: { settings: { engine: 'paper', seed: 1 } } },
  pocket: { run: { settings: { engine: 'paper', seed: 10 } } },
  trap: { run: { settings: { engine: 'paper', seed: 1 } } },
  spiral: { run: { settings: { engine: 'niche', seed: 1, population: 4 } } },
  race: {
    view: 'evolve',
    run: {
      settings: { engine: 'paper', seed: 1, length: 200 },
      rival: { engine: 'niche', seed: 1, population: 16 },
    },
  },
  town: { view: 'routes' },
};

/**
 * @param {string} name
 * @returns {Opening}
 */
export function example(name) {
  const map = readMap(new TextEncoder().encode(maps[`./${name}.txt`]));
  return { map, sections: structuredClone(EXAMPLES[name]), name: t(`example.${name}`) };
}

export const firstExample = () => example('pocket');

/**
 * Opens an empty map, ready to be drawn on.
 * @param {App} app
 */
export function newMap(app) {
  const [width, height] = [25, 15];
  const ends = JSON.stringify([[2, 7], [[22, 7]], null]);
  app.open({ map: new GridMap(width, height, new Uint8Array(width * height), ends) });
  app.chooseTool('brush');
}

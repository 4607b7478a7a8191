/**
 * The example maps, each with the run that makes its point, and the lessons.
 * @import { App } from '../app/app.js'
 * @import { Opening } from '../app/work.js'
 * @import { RunSection, SearchMethod, Sections } from '../wasm/evopath.js'
 */

import { t } from '../i18n.js';
import { gameElsewhere } from '../views/arena/kind.js';
import { GridMap, readMap } from '../wasm/evopath.js';

/** @type {Record<string, string>} */
const maps = import.meta.glob('./*.txt', { eager: true, query: '?raw', import: 'default' });

/** @type {(algorithm: SearchMethod) => Sections} */
const searchRace = (algorithm) => ({
  view: 'search',
  search: { settings: { algorithm, directions: 8 }, rival: { directions: 8 } },
});

/**
 * Each is on the map of its own name, unless it names another. A speed is in generations a second,
 * where the usual one is too slow for the point.
 * @type {Record<string, { sections: Sections, map?: string, speed?: number }>}
 */
export const EXAMPLES = {
  meadow: {
    sections: {
      run: { settings: { engine: 'paper', seed: 7 }, story: 'meadow', shown: { panel: 'pool' } },
    },
  },
  corridors: { sections: { run: { settings: { engine: 'paper', seed: 2 } } } },
  field: { sections: { run: { settings: { engine: 'paper', seed: 1 } } } },
  pocket: { sections: { run: { settings: { engine: 'paper', seed: 10 } } } },
  trap: {
    sections: { run: { settings: { engine: 'paper', seed: 1 }, shown: { landscape: true } } },
    speed: 8,
  },
  spiral: { sections: { run: { settings: { engine: 'niche', seed: 1, population: 4 } } } },
  race: {
    sections: {
      view: 'evolve',
      run: {
        settings: { engine: 'paper', seed: 1, length: 200 },
        rival: { engine: 'niche', seed: 1, population: 16 },
      },
    },
  },
  marsh: {
    sections: { run: { settings: { engine: 'niche', seed: 1, population: 24 } } },
    speed: 4,
  },
  learning: { map: 'gardens', sections: { view: 'brains', brains: { seed: 1 } } },
  overfitting: {
    map: 'field',
    sections: { view: 'brains', brains: { seed: 1, trains_on: 'this_map' } },
  },
  wall: { sections: { view: 'search', search: {} } },
  greed: { map: 'marsh', sections: searchRace('greedy') },
  jumps: { map: 'town', sections: searchRace('jump_points') },
  town: { sections: { view: 'routes' } },
};

/**
 * Each has the messages `lesson.NAME`, `lesson.NAME.question` and `lesson.NAME.try`, and its link
 * and its answer in docs/lessons.md.
 * @type {Record<string, { map: string, run: RunSection }>}
 */
export const LESSONS = {
  selection: {
    map: 'meadow',
    run: { settings: { engine: 'paper', seed: 1 }, rival: { engine: 'random', seed: 1 } },
  },
  division: {
    map: 'meadow',
    run: {
      settings: { engine: 'paper', seed: 1, fitness: 'floor(1/(distance+1))' },
      shown: { landscape: true },
    },
  },
  mutation: { map: 'meadow', run: { settings: { engine: 'paper', seed: 1, mutation: 0.3 } } },
  deception: {
    map: 'trap',
    run: { settings: { engine: 'paper', seed: 1 }, shown: { landscape: true } },
  },
  encoding: { map: 'maze', run: { settings: { engine: 'paper', seed: 1, length: 200 } } },
  climber: {
    map: 'meadow',
    run: { settings: { engine: 'paper', seed: 1 }, rival: { engine: 'climber', seed: 1 } },
  },
};
const LESSON_SPEED = 8;

/** The Arena's scenes that are listed among the examples. */
export const GAMES = ['hunt', 'defence', 'patrols'];

/** @param {string} name */
const mapNamed = (name) => readMap(new TextEncoder().encode(maps[`./${name}.txt`]));

/**
 * @param {string} name
 * @returns {Opening}
 */
export function example(name) {
  const sections = structuredClone(EXAMPLES[name].sections);
  return { map: mapNamed(EXAMPLES[name].map ?? name), sections, name: t(`example.${name}`) };
}

export const firstExample = () => example('meadow');

/**
 * A plain example is just a map to whoever is in another view.
 * @param {App} app
 * @param {string} name
 */
export function openExample(app, name) {
  const opening = example(name);
  const view = opening.sections?.view ?? app.views.kind.name;
  const left = /** @type {Sections['arena']} */ (app.views.section('arena'));
  const arena = view === 'arena' ? gameElsewhere(left) : undefined;
  play(app, { ...opening, sections: { ...opening.sections, view, arena } }, EXAMPLES[name].speed);
}

/**
 * @param {App} app
 * @param {string} name
 */
export async function openGame(app, name) {
  const scenes = await import('../views/arena/scenes.js').catch(() => undefined);
  // The Arena itself tells of a failure to load, and offers to try again.
  if (scenes) play(app, scenes.scene(name));
  else app.show('arena');
}

/**
 * @param {App} app
 * @param {string} name
 */
export function openLesson(app, name) {
  const { map, run } = structuredClone(LESSONS[name]);
  const sections = { run: { ...run, story: name } };
  play(app, { map: mapNamed(map), sections, name: t(`lesson.${name}`) }, LESSON_SPEED);
}

/**
 * @param {App} app
 * @param {Opening} opening
 * @param {number} [speed] For Evolve.
 */
function play(app, opening, speed) {
  app.open(opening);
  if (speed && app.views.kind.name === 'evolve')
    app.views.whenLoaded((view) => view.transport?.setSpeed(speed));
  app.play();
}

/**
 * Opens an empty map, ready to be drawn on.
 * @param {App} app
 */
export function newMap(app) {
  const [width, height] = [25, 15];
  const ends = JSON.stringify([[2, 7], [[22, 7]], null]);
  app.open({ map: new GridMap(width, height, new Uint8Array(width * height), ends) });
  app.brushCost = undefined;
  app.chooseTool('brush');
}

/**
 * Where levels are kept. Each is packed in JavaScript's own memory, which the garbage collector
 * looks after. Only those used last are also loaded in the WebAssembly, so that stays small however
 * many levels are made and dropped.
 *
 * @import { GridMap } from '../wasm/evopath.js'
 * @typedef {{ map: GridMap, finder?: RouteFinder, weight: number }} Loaded
 */

import { packMap, RouteFinder, unpackMap } from '../wasm/evopath.js';
import { freed, refusal } from './errors.js';

/** The cells that stay loaded, at 6 to 14 bytes each. The latest level stays whatever its size. */
const LOADED_CELLS = 2 ** 21;
/** What a search takes on any map, in cells' worth. */
const OVERHEAD = 2 ** 13;

/** @type {WeakMap<object, Uint8Array | undefined>} */
const packed = new WeakMap();
/** @type {Map<Uint8Array, Loaded>} By packed level, least recently used first. */
const loaded = new Map();
let weight = 0;

/**
 * @param {object} level
 * @param {GridMap} map This takes it over.
 */
export function store(level, map) {
  const bytes = packMap(map);
  packed.set(level, bytes);
  load(bytes, map);
}

/** @param {object} level */
export function discard(level) {
  const bytes = packed.get(level);
  if (bytes) unload(bytes);
  packed.set(level, undefined);
}

/**
 * A level's map. Use it at once: it may be freed when another level is used.
 * @param {object} level
 */
export const mapOf = (level) => use(level).map;

/**
 * A level's A*, likewise.
 * @param {object} level
 */
export function finderOf(level) {
  const entry = use(level);
  entry.finder ??= new RouteFinder(entry.map);
  return entry.finder;
}

/** @param {object} level */
function use(level) {
  const bytes = packed.get(level);
  if (!bytes) throw packed.has(level) ? freed('Level') : refusal('level', 'a Level', level);
  const entry = loaded.get(bytes) ?? load(bytes, unpackMap(bytes));
  loaded.delete(bytes);
  loaded.set(bytes, entry);
  return entry;
}

/**
 * @param {Uint8Array} bytes
 * @param {GridMap} map
 * @returns {Loaded}
 */
function load(bytes, map) {
  const entry = { map, weight: map.width * map.height + OVERHEAD };
  weight += entry.weight;
  for (const oldest of loaded.keys()) {
    if (weight <= LOADED_CELLS) break;
    unload(oldest);
  }
  loaded.set(bytes, entry);
  return entry;
}

/** @param {Uint8Array} bytes */
function unload(bytes) {
  const entry = loaded.get(bytes);
  entry?.map.free();
  entry?.finder?.free();
  weight -= entry?.weight ?? 0;
  loaded.delete(bytes);
}

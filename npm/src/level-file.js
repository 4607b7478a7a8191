/**
 * A map from a file, or from what a game has already parsed of one. The core does the reading.
 * @import { Content, LevelObject, ReadOptions } from './level.js'
 */

import { MapReader } from '../wasm/evopath.js';
import { isArray, json, object, text, warnOfUnknown, whole } from './arguments.js';
import { refusal } from './errors.js';
import { cell, cells } from './points.js';

/**
 * @param {Content} file
 * @param {ReadOptions} options
 */
export function readMap(file, options) {
  const { files = {}, onNote = console.warn, ...choices } = options;
  if (typeof onNote !== 'function') throw refusal('onNote', 'a function', onNote);
  const reader = new MapReader(bytesOf('the file', file));
  try {
    for (const [name, content] of Object.entries(object('files', files))) {
      reader.supply(name, bytesOf(`files["${name}"]`, content));
    }
    warnOfUnknown('Level.read', choose(reader, choices), onNote);
    const map = reader.read();
    for (const { message } of reader.notes()) onNote(message);
    return { map, objects: /** @type {LevelObject[]} */ (reader.objects()) };
  } finally {
    reader.free();
  }
}

/**
 * @param {MapReader} reader
 * @param {ReadOptions} choices
 * @returns {object} The options that are no choice of a reader's.
 */
function choose(reader, choices) {
  const { layer = [], layers = [], walls = 'plain', legend = {}, level, ...others } = choices;
  const { start, exit, exits = [], scen, scenario, ...unknown } = others;

  const names = [layer, layers].flat().map((name) => text("a layer's name", name));
  if (typeof walls === 'string') reader.chooseWalls(names, walls);
  else reader.chooseWalls(names, 'values', wallValues(walls));
  reader.chooseLegend(legendLines(legend));
  if (typeof level === 'number') reader.chooseLevel(String(whole('level', level)));
  else if (level) reader.chooseLevel(text('level', level));

  const goals = [...(exit ? [cell('exit', exit)] : []), ...cells('exits', exits)];
  reader.chooseEnds(json([start === undefined ? null : cell('start', start), goals]));
  if (scen !== undefined) reader.supplyScenarios(bytesOf('scen', scen));
  if (scenario !== undefined) {
    if (scen === undefined) throw refusal('scen', 'the file that holds the scenario', scen);
    reader.chooseScenario(whole('scenario', scenario));
  }
  return unknown;
}

/** @param {NonNullable<ReadOptions['legend']>} legend */
function legendLines(legend) {
  if (typeof legend === 'string') return [legend];
  if (Array.isArray(legend)) return legend.map((line, index) => text(`legend[${index}]`, line));
  const pairs = legend instanceof Map ? [...legend] : Object.entries(object('legend', legend));
  return pairs.map(([what, role]) => {
    if (typeof role === 'string' || typeof role === 'number') return `${what}=${role}`;
    throw refusal(`legend["${what}"]`, 'wall, floor, start, exit or a cost', role);
  });
}

/** @param {ArrayLike<number>} ids */
function wallValues(ids) {
  if (!isArray(ids)) throw refusal('walls', 'filled, empty, colliding or an array of ids', ids);
  return Uint32Array.from(ids, (id, index) => whole(`walls[${index}]`, id));
}

/**
 * @param {string} name
 * @param {Content} content
 * @returns {Uint8Array}
 */
function bytesOf(name, content) {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) {
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  }
  // Unlike `instanceof`, the tag holds for values from another frame or a test runner's sandbox.
  const tag = Object.prototype.toString.call(content);
  if (tag.endsWith('ArrayBuffer]')) return new Uint8Array(/** @type {ArrayBuffer} */ (content));
  if (Array.isArray(content)) return bytesOf(name, content.map(lineOf).join('\n'));
  if (tag === '[object Object]') return bytesOf(name, unparse(name, content));
  throw refusal(name, 'text, bytes, an array of rows or parsed JSON', content);
}

/**
 * A row as a line of text, so that an error's `line` counts rows.
 * @param {unknown} row
 * @param {number} y
 */
function lineOf(row, y) {
  if (typeof row === 'string') return row;
  const isCell = (/** @type {unknown} */ cell) => Object(cell) !== cell;
  if (!isArray(row) || !Array.from(row).every(isCell)) {
    throw refusal(`row ${y}`, 'an array of numbers or letters, or a string', row);
  }
  return Array.from(row, (cell) => (typeof cell === 'boolean' ? Number(cell) : cell)).join(',');
}

/**
 * @param {string} name
 * @param {object} parsed A loader may have made typed arrays of its layers.
 */
function unparse(name, parsed) {
  try {
    return JSON.stringify(parsed, (_, value) => (isArray(value) ? Array.from(value) : value));
  } catch {
    throw refusal(name, "a file's JSON as it was parsed", parsed);
  }
}

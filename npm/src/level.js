/// <reference lib="esnext.disposable" preserve="true" />
/**
 * @import { Point, PointLike } from './points.js'
 *
 * @typedef {object} LevelParts
 * @property {ArrayLike<number | boolean> | ArrayLike<ArrayLike<number | boolean>>} walls An array
 *   of rows, or all the cells row by row. Anything truthy is a wall.
 * @property {ArrayLike<number> | ArrayLike<ArrayLike<number>>} [costs] What a step onto each cell
 *   costs, from 0.01 to 1,000, in rows or row by row. Floor costs 1; a wall's is ignored.
 * @property {number} [width] Needed unless `walls` is in rows.
 * @property {number} [height] Likewise.
 * @property {PointLike} start
 * @property {readonly PointLike[]} exits
 * @property {{ tile: PointLike, origin: PointLike }} [placement] A cell's size and the map's top
 *   left corner in the game's pixels. With it, routes come in those pixels.
 *
 * @typedef {object} LevelObject A Tiled object that has a name or a class, or an LDtk entity.
 * @property {string} name Its name or, if it has none, its class.
 * @property {string} class Its class or type in Tiled, which may be empty; its identifier in LDtk.
 * @property {string} layer
 * @property {Point} position The centre of its bounding box, in cells.
 * @property {Point} size The width and height of that box, in cells.
 * @property {Point[]} points The corners of a polyline or polygon, in cells. Otherwise empty.
 *
 * @typedef {string | ArrayBuffer | Uint8Array | object} Content A file's text or bytes, an array of
 *   rows, or the parsed JSON of a Tiled or LDtk file.
 *
 * @typedef {'wall' | 'floor' | 'start' | 'exit' | 'cost' | number} Role A number is a cost, and
 *   `cost` takes that of a `cost` property.
 *
 * @typedef {object} ReadOptions The command's options for a map. Any other is told to `onNote`.
 * @property {Record<string, Role> | Map<string | number, Role> | string | string[]} [legend] What
 *   the file's symbols, tiles, values, layers or objects are: `{ w: 'wall', '~': 3 }` or `['w=wall']`.
 * @property {string[]} [layers] The layers that hold the walls, where that is not plain.
 * @property {string} [layer] One such layer.
 * @property {'filled' | 'empty' | 'colliding' | `${number}${string}` | ArrayLike<number>} [walls]
 *   Which of their cells are walls. Tile ids and IntGrid values go in an array, or as `'1,4-7'`.
 * @property {string | number} [level] An LDtk level, by its name or its place from 0.
 * @property {PointLike} [start] The entrance, in place of the file's.
 * @property {readonly PointLike[]} [exits] The exits, in place of the file's.
 * @property {PointLike} [exit] One such exit.
 * @property {Content} [scen] A Moving AI scenario file to take the ends from.
 * @property {number} [scenario] Which of its problems, from 0; by default the longest.
 * @property {Record<string, Content>} [files] Tilesets and level files that it refers to, by name.
 * @property {(note: string) => void} [onNote] Told of anything that was assumed or ignored, such as
 *   an entrance for a map that has none. By default `console.warn`.
 */

import { GridMap, withEnds } from '../wasm/evopath.js';
import { json } from './arguments.js';
import { checkLoaded } from './init.js';
import { readMap } from './level-file.js';
import { buildMap } from './level-parts.js';
import { discard, finderOf, mapOf, store } from './maps.js';
import { cell, cells, cellUnder, fitsCore, point, unpair } from './points.js';

/** @type {(map: GridMap, objects: readonly LevelObject[]) => Level} */
const levelOf = (map, objects) => Object.assign(new Level(/** @type {any} */ (map)), { objects });

/** The placement of a level that has none: a pixel for each cell. */
const UNPLACED = { tile: [1, 1], origin: [0, 0] };

/** A map: walls, terrain costs, an entrance and exits. It never changes, and need not be freed. */
export class Level {
  /** @type {Uint8Array | undefined} */
  #walls;

  /** @param {LevelParts} parts */
  constructor(parts) {
    checkLoaded();
    const map = parts instanceof GridMap ? parts : buildMap(parts);
    store(this, map);
    /** @readonly */
    this.width = map.width;
    /** @readonly */
    this.height = map.height;
    /** @readonly */
    this.start = unpair(map.start())[0];
    /** @readonly */
    this.exits = unpair(map.exits());
    /** @readonly @type {{ tile: Point, origin: Point } | undefined} */
    this.placement = map.placement();
    /** The file's named objects, in its order. @readonly @type {readonly LevelObject[]} */
    this.objects = [];
  }

  /**
   * Reads Tiled, LDtk, Moving AI, a micromouse maze, rows of 0/1/8/9 or ASCII art.
   * @param {Content} file The content, not the name.
   * @param {ReadOptions} [options]
   * @returns {Level}
   */
  static read(file, options) {
    checkLoaded();
    const { map, objects } = readMap(file, options ?? {});
    return levelOf(map, objects);
  }

  /**
   * The same map with another entrance and other exits.
   * @param {PointLike} start
   * @param {readonly PointLike[]} exits
   * @returns {Level}
   */
  withEnds(start, exits) {
    const ends = json([cell('start', start), cells('exits', exits)]);
    return levelOf(withEnds(mapOf(this), ends), this.objects);
  }

  /**
   * A point of the game's pixels, in cells. It is not rounded: its cell is its floor.
   * @param {PointLike} pixels
   * @returns {Point}
   */
  toCells(pixels) {
    const [x, y] = point('the point', pixels);
    const { tile, origin } = this.placement ?? UNPLACED;
    return [(x - origin[0]) / tile[0], (y - origin[1]) / tile[1]];
  }

  /**
   * A point in cells, in the game's pixels. The centre of cell (0, 0) is `[0.5, 0.5]`.
   * @param {PointLike} at
   * @returns {Point}
   */
  toPixels(at) {
    const [x, y] = point('the point', at);
    const { tile, origin } = this.placement ?? UNPLACED;
    return [origin[0] + x * tile[0], origin[1] + y * tile[1]];
  }

  /**
   * Whether the cell under a point is on the map and not a wall.
   * @param {number | PointLike} x The whole point, if there is no `y`.
   * @param {number} [y]
   * @returns {boolean}
   */
  isOpen(x, y) {
    if (y === undefined || typeof x === 'object') {
      return this.isOpen(...point('the point', /** @type {PointLike} */ (x)));
    }
    this.#walls ??= mapOf(this).walls();
    return (
      x >= 0 && x < this.width && this.#walls[Math.floor(y) * this.width + Math.floor(x)] === 0
    );
  }

  /**
   * The cells of a shortest 4-way route, by A*. It ignores costs. For one route, this is the fast
   * way.
   * @param {PointLike} [from] The entrance by default.
   * @param {PointLike} [to] The nearest exit by default.
   * @returns {Point[] | undefined} Nothing if there is no route, as from or to a wall or a point
   *   off the map.
   */
  shortestRoute(from = this.start, to) {
    const start = cellUnder('from', from);
    const goal = to === undefined || to === null ? undefined : cellUnder('to', to);
    const finder = finderOf(this);
    if (!fitsCore(start) || (goal && !fitsCore(goal))) return undefined;
    const route = goal ? finder.between(...start, ...goal) : finder.nearestExit(...start);
    return route && unpair(route);
  }

  /** Frees its memory now. It cannot be used after, but what was made from it can. */
  free() {
    discard(this);
    this.#walls = undefined;
  }

  [Symbol.dispose]() {
    this.free();
  }
}

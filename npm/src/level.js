/** @typedef {[x: number, y: number]} Point Counted from 0 at the top left. */

import { GridMap, MapReader, Search, shortestRoute } from '../wasm/evopath.js';
import { json, mapOf, maps, points, whole } from './edge.js';
import { checkLoaded } from './init.js';

/** @param {string | ArrayBuffer | Uint8Array} file */
const bytesOf = (file) =>
  typeof file === 'string' ? new TextEncoder().encode(file) : new Uint8Array(file);

/** A map: walls, an entrance and exits. It never changes. */
export class Level {
  #walls;
  /** @type {Search | undefined} */
  #search;

  /**
   * @param {object} level
   * @param {number} level.width
   * @param {number} level.height
   * @param {ArrayLike<number | boolean>} level.walls Row by row; anything truthy is a wall.
   * @param {Point} level.start
   * @param {Point[]} level.exits
   * @param {{ tile: Point, origin: Point }} [level.placement] A cell's size and the map's top left
   *   corner in the game's pixels. With it, routes come in those pixels.
   */
  constructor({ width, height, walls, start, exits, placement }) {
    checkLoaded();
    this.#walls = Uint8Array.from(walls, (wall) => (wall ? 1 : 0));
    const map = new GridMap(
      whole('width', width),
      whole('height', height),
      this.#walls,
      json([start, exits, placement]),
    );
    maps.set(this, map);
    /** @readonly */
    this.width = width;
    /** @readonly */
    this.height = height;
    /** @readonly */
    this.start = points(map.start())[0];
    /** @readonly */
    this.exits = points(map.exits());
    /** @readonly */
    this.placement = placement;
  }

  /**
   * Reads Tiled, LDtk, Moving AI, a micromouse maze, an array of 0/1/8/9 or ASCII art.
   * @param {string | ArrayBuffer | Uint8Array} file The content, not the name.
   * @param {object} [options]
   * @param {string[]} [options.layers] The layers that hold the walls, where that is not plain.
   * @param {string} [options.level] An LDtk level; by default the first.
   * @param {Record<string, string | ArrayBuffer | Uint8Array>} [options.files] Tilesets and level
   *   files that it refers to, by name.
   * @param {(note: string) => void} [options.onNote] Told of anything that was assumed, such as an
   *   entrance for a map that has none. By default `console.warn`.
   */
  static read(file, { layers = [], level, files = {}, onNote = console.warn } = {}) {
    checkLoaded();
    const reader = new MapReader(bytesOf(file));
    try {
      for (const [name, content] of Object.entries(files)) reader.supply(name, bytesOf(content));
      reader.chooseLevel(level);
      reader.chooseWalls(layers, 'plain');
      const map = reader.read();
      for (const { message } of reader.notes()) onNote(message);
      const [[start], exits] = [points(map.start()), points(map.exits())];
      const { width, height } = map;
      const parts = { width, height, walls: map.walls(), start, exits, placement: map.placement() };
      map.free();
      return new Level(parts);
    } finally {
      reader.free();
    }
  }

  /**
   * The same walls with another entrance and other exits.
   * @param {Point} start
   * @param {Point[]} exits
   * @returns {Level}
   */
  withEnds(start, exits) {
    return new Level({ ...this, walls: this.#walls, start, exits });
  }

  /**
   * Whether the cell under a point is on the map and not a wall.
   * @param {number} x
   * @param {number} y
   */
  isOpen(x, y) {
    return (
      x >= 0 && x < this.width && this.#walls[Math.floor(y) * this.width + Math.floor(x)] === 0
    );
  }

  /**
   * The cells of a shortest 4-way route, by A*. For one route, this is the fast way.
   * @param {Point} [from] The entrance by default.
   * @param {Point} [to] The nearest exit by default.
   * @returns {Point[] | undefined}
   */
  shortestRoute(from = this.start, to) {
    if (!to && from !== this.start) return this.withEnds(from, this.exits).shortestRoute();
    this.#search ??= new Search(mapOf(this), 'astar', false);
    const [x, y, toX, toY] = [...from, ...(to ?? [])].map((at) => whole('a coordinate', at));
    const route = to ? this.#search.route(x, y, toX, toY) : shortestRoute(mapOf(this));
    return route && points(route);
  }
}

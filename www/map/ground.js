/**
 * The map itself: floor, terrain, walls and markers.
 * @import { GridMap } from '../wasm/evopath.js'
 * @import { Pen } from './pen.js'
 */

import { colour } from '../ui/palette.js';
import { CellLayer, sized } from './pen.js';
import { TerrainMarks, terrainShades } from './terrain.js';

/** Cells smaller than this, in CSS pixels, get no lines between them. */
const RULED_CELL = 10;
/** A start sign and a flag, on a square from -1 to 1. */
const SIGNS = {
  entrance: new Path2D('M-.38-.55L.58 0-.38.55z'),
  exit: new Path2D('M-.5.65V-.6H.62L.3-.22.62.16H-.3V.65z'),
};

export class Ground {
  width = 1;
  height = 1;
  /**
   * Those other than the floor's, ascending.
   * @type {number[]}
   */
  costs = [];
  /**
   * For each cell, 0 or its place in `costs` from 1. Empty if there are none.
   * @type {Uint8Array}
   */
  terrain = new Uint8Array();
  /** @type {Uint8Array} */
  #walls = new Uint8Array(1);
  /**
   * The entrance and then the exits, as x, y pairs.
   * @type {number[]}
   */
  #markers = [];
  #layer = new CellLayer();
  #marks = new TerrainMarks();
  #stale = true;

  /** @param {GridMap} map */
  show(map) {
    this.width = map.width;
    this.height = map.height;
    this.#walls = map.walls();
    this.costs = Array.from(map.costs());
    this.terrain = map.terrain();
    this.#markers = Array.from(map.start()).concat(Array.from(map.exits()));
    this.recolour();
  }

  recolour() {
    this.#stale = true;
    this.#marks.recolour();
  }

  /**
   * Nothing for plain floor, or a wall.
   * @param {number} x
   * @param {number} y
   * @returns {number | undefined}
   */
  costAt(x, y) {
    return this.costs[this.terrain[y * this.width + x] - 1];
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {'entrance' | 'exit' | 'wall' | 'floor' | undefined}
   */
  at(x, y) {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return undefined;
    const marker = this.markerNear({ x: x + 0.5, y: y + 0.5 }, 0.5);
    if (marker) return marker.isEntrance ? 'entrance' : 'exit';
    return this.#walls[y * this.width + x] ? 'wall' : 'floor';
  }

  /**
   * The nearest marker within `reach` of a point, in cells.
   * @param {{ x: number, y: number }} point
   * @param {number} reach
   */
  markerNear(point, reach) {
    let nearest;
    for (let i = 0; i < this.#markers.length; i += 2) {
      const [x, y] = [this.#markers[i], this.#markers[i + 1]];
      const distance = Math.max(Math.abs(x + 0.5 - point.x), Math.abs(y + 0.5 - point.y));
      if (distance < (nearest?.distance ?? reach))
        nearest = { x, y, distance, isEntrance: i === 0 };
    }
    return nearest;
  }

  /** @param {Pen} pen */
  drawCells(pen) {
    if (this.#stale) this.#paint();
    this.#layer.draw(pen);
    this.#marks.draw(pen, this);
    const { ctx, px, seen } = pen;
    const hair = px / devicePixelRatio;
    ctx.fillStyle = colour('cell-rule');
    /** @type {(from: number, to: number, size: number) => number[]} */
    const rules = (from, to, size) => {
      if (px * RULED_CELL > 1) return [0, size - hair];
      const first = Math.max(Math.ceil(from), 0);
      const inside = Array.from(
        { length: Math.min(Math.ceil(to), size) - first },
        (_, i) => first + i,
      );
      return [...inside, size - hair];
    };
    for (const x of rules(seen.left, seen.right, this.width)) ctx.fillRect(x, 0, hair, this.height);
    for (const y of rules(seen.top, seen.bottom, this.height)) ctx.fillRect(0, y, this.width, hair);
  }

  #paint() {
    const [walls, { costs, terrain }] = [this.#walls, this];
    const levels = costs.length ? new Uint16Array(walls) : walls;
    for (let cell = 0; cell < terrain.length; cell++)
      if (terrain[cell]) levels[cell] = terrain[cell] + 1;
    this.#layer.paint(this.width, levels, [['floor'], ['wall'], ...terrainShades(costs)]);
    this.#stale = false;
  }

  /** @param {Pen} pen */
  drawMarkers(pen) {
    const [startX, startY] = this.#markers;
    for (let i = 2; i < this.#markers.length; i += 2) {
      drawMarker(pen, this.#markers[i], this.#markers[i + 1], 'exit');
    }
    drawMarker(pen, startX, startY, 'entrance');
  }
}

/**
 * A marker is a tile with a sign on it, so that it is not taken for a figure.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {keyof typeof SIGNS} name
 */
function drawMarker(pen, x, y, name) {
  const { ctx } = pen;
  const radius = sized(pen, 0.46, 6);
  ctx.save();
  ctx.transform(radius, 0, 0, radius, x + 0.5, y + 0.5);
  ctx.beginPath();
  ctx.roundRect(-1, -1, 2, 2, 0.25);
  ctx.fillStyle = colour(name);
  ctx.fill();
  ctx.fillStyle = colour('floor');
  ctx.fill(SIGNS[name]);
  ctx.restore();
}

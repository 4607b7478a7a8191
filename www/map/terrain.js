/**
 * How terrain looks. A map holds only costs, so the name, colour and mark follow from the cost.
 * @import { Key } from '../ui/legend.js'
 * @import { Pen } from './pen.js'
 * @typedef {(typeof TERRAINS)[number]} Terrain
 */

import { formatNumber, t } from '../i18n.js';
import { PATHS } from '../ui/icons.js';
import { colour } from '../ui/palette.js';

/** Each has a colour, an icon and a message by its name. `usual` is its brush's first cost. */
export const TERRAINS = /** @type {const} */ ([
  { name: 'road', min: 0.01, usual: 0.5, max: 0.99 },
  { name: 'grass', min: 1.01, usual: 2, max: 2.99 },
  { name: 'mud', min: 3, usual: 4, max: 9.99 },
  { name: 'water', min: 10, usual: 10, max: 1000 },
]);

/** Cells smaller than this, in CSS pixels, get no mark. */
const MARKED_CELL = 7;
/** The side of a mark's picture, in device pixels, past which it is stretched. */
const LARGEST_MARK = 192;

/** @param {number} cost Any but the floor's. */
export const terrainOf = (cost) => TERRAINS[cost < 1 ? 0 : cost < 3 ? 1 : cost < 10 ? 2 : 3];

/**
 * @param {number[]} costs
 * @param {Terrain} terrain
 */
export const costsOf = (costs, terrain) => costs.filter((cost) => terrainOf(cost) === terrain);

/**
 * Of several costs of one terrain, those nearer the floor's are paler.
 * @param {number[]} costs A map's, ascending.
 * @returns {[name: string, opacity: number][]}
 */
export const terrainShades = (costs) =>
  costs.map((cost) => {
    const alike = costsOf(costs, terrainOf(cost));
    const place = cost < 1 ? alike.indexOf(cost) : alike.length - 1 - alike.indexOf(cost);
    return [terrainOf(cost).name, 1 - (0.6 * place) / alike.length];
  });

/**
 * @param {number[]} costs A map's, ascending.
 * @returns {Key[]}
 */
export const terrainKeys = (costs) =>
  TERRAINS.flatMap((terrain) => {
    const [least, ...more] = costsOf(costs, terrain);
    if (!least) return [];
    const range = [least, ...more.slice(-1)].map(formatNumber).join('–');
    const label = t('terrain.costing', { name: t(`terrain.${terrain.name}`), cost: range });
    return { label, colour: terrain.name, shape: 'terrain' };
  });

/** The marks that tell one terrain from another without colour. */
export class TerrainMarks {
  #side = 0;
  /** @type {Map<string, CanvasPattern>} */
  #patterns = new Map();

  recolour() {
    this.#patterns.clear();
  }

  /**
   * @param {Pen} pen
   * @param {{ width: number, height: number, costs: number[], terrain: Uint8Array }} ground
   */
  draw({ ctx, px, seen }, { width, height, costs, terrain }) {
    if (!costs.length || px * MARKED_CELL > 1) return;
    const side = Math.min(Math.round(ctx.getTransform().a), LARGEST_MARK);
    if (side !== this.#side) this.recolour();
    this.#side = side;
    const patterns = costs.map((cost) => this.#pattern(ctx, terrainOf(cost).name));
    const [left, right] = [Math.max(Math.floor(seen.left), 0), Math.min(seen.right, width)];
    for (let y = Math.max(Math.floor(seen.top), 0); y < Math.min(seen.bottom, height); y++) {
      for (let x = left, end = x; x < right; x = end) {
        const kind = terrain[y * width + x];
        while (end < right && terrain[y * width + end] === kind) end++;
        if (!kind) continue;
        ctx.fillStyle = patterns[kind - 1];
        ctx.fillRect(x, y, end - x, 1);
      }
    }
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {Terrain['name']} name
   */
  #pattern(ctx, name) {
    const known = this.#patterns.get(name);
    if (known) return known;
    const side = this.#side;
    const tile = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const pen = /** @type {CanvasRenderingContext2D} */ (tile.getContext('2d'));
    pen.scale(side / 24, side / 24);
    const lineWidth = Math.max(1.2, 24 / side);
    Object.assign(pen, { strokeStyle: colour(`${name}-mark`), lineWidth, lineCap: 'round' });
    pen.stroke(new Path2D(PATHS[name]));
    const pattern = /** @type {CanvasPattern} */ (ctx.createPattern(tile, 'repeat'));
    pattern.setTransform({ a: 1 / side, d: 1 / side });
    this.#patterns.set(name, pattern);
    return pattern;
  }
}

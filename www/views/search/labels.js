/**
 * What is written in cells once they are large enough: numbers, and arrows to another cell.
 * @import { Pen } from '../../map/pen.js'
 * @import { Searches } from '../../wasm/views.js'
 */

import { sized } from '../../map/pen.js';
import { colour } from '../../ui/palette.js';
import { font } from '../../ui/text.js';

/** The smallest cells with room for an arrow, for one number, and for three, in CSS pixels. */
export const ROOM = { arrow: 10, number: 32, sum: 44 };

/**
 * A cell's side in CSS pixels. Present does not change it.
 * @param {Pen} pen
 */
export const cellSide = ({ ctx }) => ctx.getTransform().a / devicePixelRatio;

/**
 * The cells in view, as left, top, right and bottom.
 * @param {Pen} pen
 */
const cellsInView = ({ seen: { left, top, right, bottom } }) =>
  /** @type {const} */ ([Math.max(left, 0), Math.max(top, 0), right + 1, bottom + 1]);

/**
 * The cells in view that a search has reached, each as x, y, its parent's x, y, then g, h and f.
 * @param {Pen} pen
 * @param {Searches} searches
 * @param {number} side
 */
export function* reachedCells(pen, searches, side) {
  const cells = searches.cellsIn(side, ...cellsInView(pen));
  for (let at = 0; at < cells.length; at += 7) yield cells.subarray(at, at + 7);
}

/** @param {number} value */
export const short = (value) => String(Number(value.toFixed(value < 100 ? 1 : 0)));

/** Arrows, gathered so as to be stroked at once. */
export class Arrows {
  #path = new Path2D();
  #atEdge;

  /** @param {boolean} atEdge Whether they leave the middle of a cell free for its number. */
  constructor(atEdge) {
    this.#atEdge = atEdge;
  }

  /**
   * One in a cell, which points toward another.
   * @param {number} x
   * @param {number} y
   * @param {number} toX
   * @param {number} toY
   */
  add(x, y, toX, toY) {
    const length = Math.hypot(toX - x, toY - y);
    if (!length) return;
    const [dx, dy] = [(toX - x) / length, (toY - y) / length];
    const edge = 0.5 / Math.max(Math.abs(dx), Math.abs(dy));
    const [tail, tip, barb] = this.#atEdge ? [edge - 0.15, edge + 0.05, 0.06] : [-0.26, 0.26, 0.15];
    const [tipX, tipY] = [x + 0.5 + dx * tip, y + 0.5 + dy * tip];
    const path = this.#path;
    path.moveTo(x + 0.5 + dx * tail, y + 0.5 + dy * tail);
    path.lineTo(tipX, tipY);
    path.moveTo(tipX - barb * (1.3 * dx + dy), tipY - barb * (1.3 * dy - dx));
    path.lineTo(tipX, tipY);
    path.lineTo(tipX - barb * (1.3 * dx - dy), tipY - barb * (1.3 * dy + dx));
  }

  /**
   * One with a shaft all the way to the other cell.
   * @type {Arrows['add']}
   */
  addLong(x, y, toX, toY) {
    const inset = this.#atEdge ? 0.4 / Math.max(Math.abs(toX - x), Math.abs(toY - y), 1) : 0;
    const [dx, dy] = [(toX - x) * inset, (toY - y) * inset];
    this.add(x, y, toX, toY);
    this.#path.moveTo(x + 0.5 + dx, y + 0.5 + dy);
    this.#path.lineTo(toX + 0.5 - dx, toY + 0.5 - dy);
  }

  /** @param {Pen} pen */
  draw(pen) {
    const lineWidth = sized(pen, 0.025, 1, 2);
    Object.assign(pen.ctx, { strokeStyle: colour('search-arrow'), lineWidth });
    pen.ctx.stroke(this.#path);
  }
}

/**
 * Writes a row of text in each of some cells.
 * @param {Pen} pen
 * @param {[x: number, y: number, text: string][]} texts
 * @param {{ down: number, height: number, weight: number }} row In parts of a cell.
 */
export function writeInCells(pen, texts, { down, height, weight }) {
  const [{ ctx }, side] = [pen, cellSide(pen)];
  ctx.save();
  // A font is not drawn well at a fraction of a pixel, however it is then scaled.
  ctx.scale(1 / side, 1 / side);
  Object.assign(ctx, { font: font(Math.round(height * side), weight), fillStyle: colour('ink') });
  Object.assign(ctx, { textAlign: 'center', textBaseline: 'middle' });
  for (const [x, y, text] of texts)
    ctx.fillText(text, (x + 0.5) * side, (y + down) * side, 0.8 * side);
  ctx.restore();
}

/**
 * The row for a cell's one number.
 * @param {Pen} pen
 */
export const middleRow = (pen) => ({
  down: 0.53,
  height: Math.max(0.28, 10 / cellSide(pen)),
  weight: 500,
});

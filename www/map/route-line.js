/**
 * A route from cell to cell, at a cost that does not grow with its length.
 *
 * Stroking a route through a large maze takes several frames. So a long one is stroked only where
 * it is in view, and if that is still too much it is shown as a picture of its cells.
 * @import { Pen } from './pen.js'
 * @typedef {Parameters<typeof strokePath>[2]} Style
 */

import { colour } from '../ui/palette.js';
import { CellLayer, strokePath } from './pen.js';

/** The most cells that are stroked, and the most where they are too small for that to look better. */
const [MOST_STROKED, MOST_STROKED_SMALL] = [3000, 300];
/** In CSS pixels. */
const SMALL_CELL = 2;
/** The picture's sides are multiples of this, so that a growing route seldom needs a new one. */
const SIDE_STEP = 128;

export class RouteLine {
  /** @type {CellLayer | undefined} */
  #layer;
  /** @type {{ cells: Uint16Array, look: string } | undefined} What the layer shows. */
  #painted;
  /** @type {{ style: Style, thickness: number, most: number } | undefined} How it was last drawn. */
  #last;

  /**
   * Does ahead of time what drawing these cells will need, if they are drawn as the last were.
   * @param {Uint16Array} cells
   */
  prepare(cells) {
    if (!this.#last || cells.length <= 2 * this.#last.most) return;
    const { style, thickness } = this.#last;
    const look = `${thickness} ${colour(style.colour)}`;
    if (this.#painted?.cells === cells && this.#painted.look === look) return;
    const { width, levels } = mark(cells, thickness);
    this.#layer ??= new CellLayer();
    this.#layer.paint(width, levels, [
      [style.colour, 0],
      [style.colour, style.opacity],
    ]);
    this.#painted = { cells, look };
  }

  /**
   * @param {Pen} pen
   * @param {Uint16Array} cells x, y pairs.
   * @param {Style} style
   * @param {Style} [rim] A wider stroke to go underneath.
   */
  draw(pen, cells, style, rim) {
    const most = pen.px * SMALL_CELL > 1 ? MOST_STROKED_SMALL : MOST_STROKED;
    // The picture has no rim, but is as wide as one, so that a thin line on top does not hide it.
    const thickness = Math.max(Math.floor((rim ?? style).width), 1);
    this.#last = { style, thickness, most };
    const pieces = cells.length <= 2 * most ? [cells] : piecesInView(pen, cells, most);
    if (pieces) {
      if (rim) for (const piece of pieces) strokePath(pen, piece, rim);
      for (const piece of pieces) strokePath(pen, piece, style);
      return;
    }
    this.prepare(cells);
    pen.ctx.save();
    pen.ctx.translate((1 - thickness) / 2, (1 - thickness) / 2);
    this.#layer?.draw(pen);
    pen.ctx.restore();
  }
}

/**
 * The stretches of a route that are in view, each ending just outside it, unless they are too long
 * to stroke.
 * @param {Pen} pen
 * @param {Uint16Array} cells
 * @param {number} most
 */
function piecesInView({ seen: { left, top, right, bottom } }, cells, most) {
  const pieces = [];
  let [from, inView] = [0, 0];
  for (let at = 0; at <= cells.length && inView <= most; at += 2) {
    const x = cells[at];
    const y = cells[at + 1];
    if (x > left - 2 && x < right + 1 && y > top - 2 && y < bottom + 1) inView += 1;
    else {
      if (at > from) pieces.push(cells.subarray(from, at));
      from = at + 2;
    }
  }
  return inView <= most ? pieces : undefined;
}

/**
 * A square of ones for each cell, with its top left corner on that cell.
 * @param {Uint16Array} cells
 * @param {number} side
 */
function mark(cells, side) {
  let [width, height] = [0, 0];
  for (let at = 0; at < cells.length; at += 2) {
    width = Math.max(width, cells[at] + side);
    height = Math.max(height, cells[at + 1] + side);
  }
  [width, height] = [width, height].map((length) => Math.ceil(length / SIDE_STEP) * SIDE_STEP);
  const levels = new Uint8Array(width * height);
  for (let at = 0; at < cells.length; at += 2) {
    const corner = cells[at + 1] * width + cells[at];
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++) levels[corner + y * width + x] = 1;
  }
  return { width, levels };
}

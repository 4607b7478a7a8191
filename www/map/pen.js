/**
 * Drawing on the map. A pen's context is scaled to cells: cell (0, 0) spans 0 to 1.
 *
 * @typedef {object} Pen
 * @property {CanvasRenderingContext2D} ctx
 * @property {number} px One CSS pixel, in cells. In Present it is more, so that all is drawn larger.
 * @property {number} pane Which of the view's panes is being drawn, from 0.
 * @property {{ left: number, top: number, right: number, bottom: number }} seen In cells.
 */

import { clamp } from '../clamp.js';
import { colour, pixel } from '../ui/palette.js';
import { font } from '../ui/text.js';

/** The side of a tag, in cells, and the smallest cell that has room for one, in CSS pixels. */
const TAG = 0.32;
const TAGGED_CELL = 7;

/**
 * A size in cells, held between two sizes in CSS pixels so that it reads at any zoom.
 * @param {Pen} pen
 * @param {number} cells
 * @param {number} least
 * @param {number} [most]
 */
export const sized = ({ px }, cells, least, most = Infinity) => clamp(cells, least * px, most * px);

/**
 * Strokes a path.
 * @param {Pen} pen
 * @param {ArrayLike<number>} points x, y pairs, straight from the core.
 * @param {object} style
 * @param {string} style.colour The name of a CSS variable.
 * @param {number} style.width In cells.
 * @param {number[]} [style.dash] In line widths.
 * @param {number} [style.opacity]
 * @param {number} [style.shift] Added to x and y. The default goes through the cells' centres.
 */
export function strokePath(
  { ctx },
  points,
  { colour: name, width, dash = [], opacity = 1, shift = 0.5 },
) {
  ctx.save();
  ctx.beginPath();
  for (let i = 0; i < points.length; i += 2) ctx.lineTo(points[i] + shift, points[i + 1] + shift);
  ctx.setLineDash(dash.map((length) => length * width));
  Object.assign(ctx, { strokeStyle: colour(name), lineWidth: width, globalAlpha: opacity });
  ctx.stroke();
  ctx.restore();
}

/**
 * A disc with a rim of floor, so that it stands out from whatever is under it.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} name Of a CSS variable.
 */
export function fillDisc({ ctx, px }, x, y, radius, name) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(ctx, { fillStyle: colour(name), strokeStyle: colour('floor'), lineWidth: 3 * px });
  ctx.stroke();
  ctx.fill();
}

/**
 * Text of a fixed size on screen, centred on a point.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} [name] Of a CSS variable.
 */
export function fillLabel({ ctx, px }, text, x, y, name = 'ink') {
  ctx.save();
  ctx.transform(px, 0, 0, px, x, y);
  Object.assign(ctx, { font: font(12, 600), lineWidth: 4 });
  Object.assign(ctx, { textAlign: 'center', textBaseline: 'middle' });
  Object.assign(ctx, { fillStyle: colour(name), strokeStyle: colour('floor') });
  ctx.strokeText(text, 0, 0);
  ctx.fillText(text, 0, 0);
  ctx.restore();
}

/** A colour for each cell, kept as a picture so that panning costs the same on any map. */
export class CellLayer {
  /** One pixel a cell. */
  canvas = document.createElement('canvas');
  #ctx = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d'));
  #image = new ImageData(1, 1);

  /**
   * @param {number} width
   * @param {Uint8Array | Uint16Array} levels For each cell in reading order, an index into `shades`.
   * @param {[name: string, opacity?: number][]} shades
   */
  paint(width, levels, shades) {
    const height = levels.length / width;
    if (this.#image.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
    }
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const table = Uint32Array.from(shades, (shade) => pixel(...shade));
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let cell = 0; cell < pixels.length; cell++) pixels[cell] = table[levels[cell]];
    this.#ctx.putImageData(this.#image, 0, 0);
  }

  /** @param {Pen} pen */
  draw({ ctx, px }) {
    // Cells smaller than a pixel are blended, or thin walls would come and go.
    ctx.imageSmoothingEnabled = px > devicePixelRatio;
    ctx.drawImage(this.canvas, 0, 0);
  }

  /**
   * Draws it as a tag in a corner of each cell, where a wash would be taken for terrain.
   * @param {Pen} pen
   */
  drawTags(pen) {
    const { ctx, px, seen } = pen;
    if (px * TAGGED_CELL > 1) return this.draw(pen);
    const { width, height } = this.canvas;
    const [rows, columns] = [new Path2D(), new Path2D()];
    for (let y = Math.floor(seen.top); y < seen.bottom; y++) rows.rect(0, y, width, TAG);
    for (let x = Math.floor(seen.left); x < seen.right; x++) columns.rect(x, 0, TAG, height);
    ctx.save();
    ctx.clip(rows);
    ctx.clip(columns);
    // What is faint enough for a wash must be built up to show in so little room.
    for (let coat = 0; coat < 4; coat++) this.draw(pen);
    ctx.restore();
  }
}

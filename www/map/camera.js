/**
 * Which part of the map a pane shows. Lengths are in device pixels, and at all but the smallest
 * scales a cell is a whole number of them, so that walls are sharp.
 */

import { clamp } from '../clamp.js';

/** The largest that a cell is drawn, in CSS pixels: when fitted, and when zoomed. */
const FITTED_CELL = 96;
const ZOOMED_CELL = 160;
/** A body in a cell smaller than the first is hard to steer; in one of the second, it is easy. */
const [TINY_CELL, CLOSE_CELL] = [8, 24];

export class Camera {
  /** Where the map's top left corner is in the pane, and the size of a cell. */
  left = 0;
  top = 0;
  cell = 1;
  /** A multiple of the scale at which the whole map fits. */
  #zoom = 1;
  /** The point of the map, in cells, at the middle of the pane. */
  #centre = { x: 0, y: 0 };
  #map = { width: 1, height: 1 };
  #pane = { width: 1, height: 1 };

  /**
   * A map of another size is shown whole.
   * @param {{ width: number, height: number }} map
   * @param {{ width: number, height: number }} pane
   */
  frame({ width, height }, pane) {
    if (width !== this.#map.width || height !== this.#map.height) this.#zoom = 1;
    this.#map = { width, height };
    this.#pane = pane;
    this.#settle();
  }

  /** Whether it has been zoomed in, so that there may be somewhere to pan to. */
  get zoomed() {
    return this.#zoom > 1;
  }

  fit() {
    this.#zoom = 1;
    this.#settle();
  }

  /**
   * Zooms, keeping one point of the pane still.
   * @param {number} factor
   */
  zoom(factor, x = this.#pane.width / 2, y = this.#pane.height / 2) {
    const before = this.toMap(x, y);
    const most = (ZOOMED_CELL * devicePixelRatio) / this.#fitted();
    this.#zoom = clamp(this.#zoom * factor, 1, most);
    this.#settle();
    const after = this.toMap(x, y);
    this.pan((after.x - before.x) * this.cell, (after.y - before.y) * this.cell);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#centre.x -= dx / this.cell;
    this.#centre.y -= dy / this.cell;
    this.#settle();
  }

  /**
   * Pans just enough to bring a point of the map well into the pane.
   * @param {number} x
   * @param {number} y
   */
  reveal(x, y) {
    /** @type {(at: number, size: number) => number} */
    const shortfall = (at, size) => clamp(at, size * 0.2, size * 0.8) - at;
    this.pan(
      shortfall(this.left + x * this.cell, this.#pane.width),
      shortfall(this.top + y * this.cell, this.#pane.height),
    );
  }

  /**
   * Zooms in on a point of the map, if cells are too small to play in.
   * @param {number} x
   * @param {number} y
   */
  closeIn(x, y) {
    if (this.cell >= TINY_CELL * devicePixelRatio) return;
    this.#zoom = (CLOSE_CELL * devicePixelRatio) / this.#fitted();
    this.#centre = { x, y };
    this.#settle();
  }

  /**
   * A point of the pane, in cells.
   * @param {number} x
   * @param {number} y
   */
  toMap(x, y) {
    return { x: (x - this.left) / this.cell, y: (y - this.top) / this.cell };
  }

  #fitted() {
    const { width, height } = this.#pane;
    return Math.min(
      width / this.#map.width,
      height / this.#map.height,
      FITTED_CELL * devicePixelRatio,
    );
  }

  #settle() {
    const exact = this.#fitted() * this.#zoom;
    this.cell = exact < 4 ? exact : Math.floor(exact);
    /** @type {(centre: number, cells: number, pixels: number) => number} */
    const confine = (centre, cells, pixels) => {
      const half = Math.min(pixels / this.cell, cells) / 2;
      return clamp(centre, half, cells - half);
    };
    this.#centre.x = confine(this.#centre.x, this.#map.width, this.#pane.width);
    this.#centre.y = confine(this.#centre.y, this.#map.height, this.#pane.height);
    this.left = Math.round(this.#pane.width / 2 - this.#centre.x * this.cell);
    this.top = Math.round(this.#pane.height / 2 - this.#centre.y * this.cell);
  }
}

/**
 * The canvas: its size in device pixels, its panes, and the order of what is drawn on it.
 * @import { View } from '../views/index.js'
 * @import { GridMap } from '../wasm/evopath.js'
 * @import { Pen } from './pen.js'
 * @typedef {{ x: number, y: number, pane: number }} Point In cells, and not rounded.
 */

import { colour, onSchemeChange } from '../ui/palette.js';
import { font } from '../ui/text.js';
import { Camera } from './camera.js';
import { Ground } from './ground.js';

/** In CSS pixels. */
const GAP = 12;
const TITLE = 24;
/** The most pixels that a canvas may have on iOS. */
const MOST_PIXELS = 4096 ** 2;

export class Stage {
  camera = new Camera();
  ground = new Ground();
  /**
   * The cell that the keyboard is on, while it is in use.
   * @type {{ x: number, y: number } | undefined}
   */
  cursor;
  /** How many times their usual size lines and labels are drawn. */
  magnification = 1;
  /** Called when the map on show has other costs than the last. */
  onCosts = () => {};
  #ctx;
  #dirty = true;
  /** Device pixels in a CSS pixel. */
  #ratio = 1;
  #panes = [{ x: 0, y: 0, width: 1, height: 1 }];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.#ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    new ResizeObserver(() => this.redraw()).observe(canvas);
    addEventListener('resize', () => this.redraw());
    onSchemeChange(() => {
      this.ground.recolour();
      this.redraw();
    });
  }

  /** @param {GridMap} map */
  show(map) {
    const before = String(this.ground.costs);
    this.ground.show(map);
    if (String(this.ground.costs) !== before) this.onCosts();
    this.redraw();
  }

  /** Asks for a drawing at the next frame. */
  redraw() {
    this.#dirty = true;
  }

  /** One CSS pixel, in cells. */
  get px() {
    return this.#ratio / this.camera.cell;
  }

  /**
   * Where a pointer is in a pane, in device pixels. By default, in the pane that it is over.
   * @param {{ clientX: number, clientY: number }} event
   * @param {number} [pane]
   */
  inPane({ clientX, clientY }, pane) {
    const box = this.canvas.getBoundingClientRect();
    const x = ((clientX - box.left) * this.canvas.width) / box.width;
    const y = ((clientY - box.top) * this.canvas.height) / box.height;
    pane ??= Math.max(
      this.#panes.findLastIndex((corner) => corner.x <= x && corner.y <= y),
      0,
    );
    const corner = this.#panes[pane] ?? this.#panes[0];
    return { x: x - corner.x, y: y - corner.y, pane };
  }

  /**
   * Where a pointer is on the map.
   * @param {{ clientX: number, clientY: number }} event
   * @param {number} [pane]
   * @returns {Point}
   */
  onMap(event, pane) {
    const at = this.inPane(event, pane);
    return { ...this.camera.toMap(at.x, at.y), pane: at.pane };
  }

  /**
   * Draws, if anything has changed.
   * @param {View} view
   * @param {boolean} bare Leaves out what the view would draw.
   */
  paint(view, bare) {
    if (!this.#dirty || !this.canvas.clientWidth) return;
    this.#dirty = false;
    const titles = view.panes?.() ?? [];
    // On a phone the canvas takes its height from this.
    const shape = `${this.ground.width} / ${this.ground.height * (titles.length || 1)}`;
    this.canvas.parentElement?.style.setProperty('--shape', shape);
    this.canvas.classList.toggle('split', titles.length > 1);
    this.#layOut(titles.length);
    const ctx = this.#ctx;
    const { left, top, cell } = this.camera;
    ctx.fillStyle = colour('page');
    ctx.fillRect(0, 0, this.canvas.width, this.canvas.height);
    this.#panes.forEach(({ x, y, width, height }, pane) => {
      if (titles[pane]) this.#drawTitle(titles[pane], x + width / 2, y + Math.max(top, 0));
      ctx.save();
      ctx.beginPath();
      ctx.rect(x, y, width, height);
      ctx.clip();
      ctx.setTransform(cell, 0, 0, cell, x + left, y + top);
      Object.assign(ctx, { lineCap: 'round', lineJoin: 'round' });
      const [from, to] = [this.camera.toMap(0, 0), this.camera.toMap(width, height)];
      const seen = { left: from.x, top: from.y, right: to.x, bottom: to.y };
      const pen = { ctx, px: this.px * this.magnification, pane, seen };
      this.ground.drawCells(pen);
      if (!bare) view.draw(pen);
      this.ground.drawMarkers(pen);
      if (!bare) view.drawOver?.(pen);
      this.#drawCursor(pen);
      ctx.restore();
    });
    // Lets a test, or a page that embeds this one, find a cell on screen.
    const first = this.#panes[0];
    const camera = [first.x + left, first.y + top, cell].map((length) => length / this.#ratio);
    this.canvas.dataset.camera = camera.join(' ');
  }

  /** @param {number} titled How many panes, or 0 for one with no title. */
  #layOut(titled) {
    const box = this.canvas.getBoundingClientRect();
    this.#ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
    const [width, height] = [box.width, box.height].map((css) => Math.round(css * this.#ratio));
    if (width !== this.canvas.width || height !== this.canvas.height) {
      Object.assign(this.canvas, { width, height });
    }
    const count = titled || 1;
    const [gap, title] = [GAP, titled ? TITLE * this.magnification : 0].map((css) =>
      Math.round(css * this.#ratio),
    );
    const across = Math.floor((width + gap) / count);
    const down = Math.floor(height / count);
    const beside = { width: across - gap, height: height - title, dx: across, dy: 0 };
    const below = { width, height: down - title, dx: 0, dy: down };
    /** @param {{ width: number, height: number }} pane */
    const scale = (pane) =>
      Math.min(pane.width / this.ground.width, pane.height / this.ground.height);
    const { dx, dy, ...size } = scale(beside) >= scale(below) ? beside : below;
    this.#panes = Array.from({ length: count }, (_, i) => ({
      x: i * dx,
      y: title + i * dy,
      ...size,
    }));
    this.camera.frame(this.ground, size);
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   */
  #drawTitle(text, x, y) {
    this.#ctx.font = font(13 * this.magnification * this.#ratio, 600);
    Object.assign(this.#ctx, { textAlign: 'center', fillStyle: colour('ink') });
    this.#ctx.fillText(text, x, y - 7 * this.#ratio, this.#panes[0].width);
  }

  /** @param {Pen} pen */
  #drawCursor({ ctx, px }) {
    if (!this.cursor) return;
    const { x, y } = this.cursor;
    for (const [name, width] of /** @type {const} */ ([
      ['floor', 5],
      ['accent', 2.5],
    ])) {
      Object.assign(ctx, { strokeStyle: colour(name), lineWidth: width * px });
      ctx.strokeRect(x, y, 1, 1);
    }
  }
}

/**
 * A map, small, as the page would draw it.
 * @import { GridMap } from '../wasm/evopath.js'
 */

import { Ground } from '../map/ground.js';

/** In CSS pixels. A narrower dialog scales the picture down. */
const BOX = { width: 480, height: 220 };
/** Room for a marker on an edge cell. */
const MARGIN = 8;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {GridMap} map
 */
export function drawPreview(canvas, map) {
  const { width, height } = map;
  const side = Math.min((BOX.width - 2 * MARGIN) / width, (BOX.height - 2 * MARGIN) / height);
  const exact = side * devicePixelRatio;
  const cell = exact > 2 ? Math.floor(exact) : exact;
  canvas.width = BOX.width * devicePixelRatio;
  canvas.height = BOX.height * devicePixelRatio;
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const [left, top] = [canvas.width - width * cell, canvas.height - height * cell];
  ctx.setTransform(cell, 0, 0, cell, Math.round(left / 2), Math.round(top / 2));
  const seen = { left: 0, top: 0, right: width, bottom: height };
  const pen = { ctx, px: devicePixelRatio / cell, pane: 0, seen };
  const ground = new Ground();
  ground.show(map);
  ground.drawCells(pen);
  ground.drawMarkers(pen);
}

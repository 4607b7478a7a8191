/**
 * A map, small, as the page would draw it.
 * @import { GridMap } from '../wasm/evopath.js'
 */

import { Ground } from './ground.js';

/** In a picture of this width, in CSS pixels, markers are as large as on the page. */
const FULL_WIDTH = 320;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {GridMap} map
 * @param {{ width: number, height: number }} box In CSS pixels.
 */
export function drawThumbnail(canvas, map, box) {
  const { width, height } = map;
  const scale = Math.min(box.width / FULL_WIDTH, 1);
  // Room for a marker on an edge cell.
  const margins = 16 * scale;
  const side = Math.min((box.width - margins) / width, (box.height - margins) / height);
  const exact = side * devicePixelRatio;
  const cell = exact > 4 ? Math.floor(exact) : exact;
  canvas.width = box.width * devicePixelRatio;
  canvas.height = box.height * devicePixelRatio;
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const [left, top] = [canvas.width - width * cell, canvas.height - height * cell];
  ctx.setTransform(cell, 0, 0, cell, Math.round(left / 2), Math.round(top / 2));
  const seen = { left: 0, top: 0, right: width, bottom: height };
  const pen = { ctx, px: devicePixelRatio / cell, pane: 0, seen };
  const ground = new Ground();
  ground.show(map);
  ground.drawCells(pen);
  ground.drawMarkers({ ...pen, px: pen.px * scale });
}

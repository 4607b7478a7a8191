// Opening a map of the largest size: how long it takes, and how long the page is ever held up.

import { readFileSync } from 'node:fs';
import * as core from '../../www/wasm/evopath.js';
import { ROOT } from '../harness/bench.js';
import { time } from '../harness/tables.js';

const SIDE = 2_048;
/** The address and the kept map are written some time after the map shows. */
const SETTLE_MS = 2_000;

/** @param {import('../harness/bench.js').Bench} bench */
export default async function measure(bench) {
  core.initSync({ module: readFileSync(`${ROOT}/www/wasm/evopath_bg.wasm`) });
  const rows = [];
  for (const style of ['caves', 'maze']) {
    const file = { name: 'large.txt', mimeType: 'text/plain', buffer: digits(style) };
    const measured = await bench.onSite(async (page, url) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto(url);
      await page.locator('#map[data-camera]').waitFor();
      const opened = page.evaluate(watchOpening, SETTLE_MS);
      await page.locator('input[type=file]').setInputFiles(file);
      return opened;
    });
    rows.push([style, ...measured.map((ms) => time([ms / 1000]))]);
  }
  const columns = ['Map', 'Until it shows', 'Longest gap between frames'];
  return [{ title: 'Opening a 2,048x2,048 file in the page', columns, rows }];
}

/** @param {string} style */
function digits(style) {
  const map = core.generateMap(JSON.stringify({ style, width: SIDE, height: SIDE, seed: 1 }));
  const cells = map.walls();
  const [[x, y], [exitX, exitY]] = [map.start(), map.exits()];
  [cells[y * SIDE + x], cells[exitY * SIDE + exitX]] = [8, 9];
  const row = (_, y) => cells.subarray(y * SIDE, (y + 1) * SIDE).join('');
  return Buffer.from(Array.from({ length: SIDE }, row).join('\n'));
}

/**
 * In the page: the milliseconds from the choice of a file until its map shows, and the longest gap.
 * @param {number} settleMs
 */
async function watchOpening(settleMs) {
  const canvas = document.getElementById('map');
  const { camera } = canvas.dataset;
  await new Promise((chosen) => addEventListener('change', chosen, { capture: true }));
  const began = performance.now();
  let [last, shown, longest] = [began, Infinity, 0];
  while (last < shown + settleMs) {
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
    if (canvas.dataset.camera !== camera) shown = Math.min(shown, now);
  }
  return [shown - began, longest];
}

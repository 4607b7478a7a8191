/**
 * The fitness landscape: each cell in the colour of ending there, and the local peaks.
 * @import { Pen } from '../../../map/pen.js'
 * @import { Key } from '../../../ui/legend.js'
 * @import { GridMap, Relief, Run } from '../../../wasm/evopath.js'
 */

import { clamp } from '../../../clamp.js';
import { formatNumber, t } from '../../../i18n.js';
import { CellLayer, fillLabel, sized } from '../../../map/pen.js';
import { colour } from '../../../ui/palette.js';
import { font, textWidth } from '../../../ui/text.js';
import { fitnessColours } from './shades.js';

const OPACITY = 0.42;

export class Landscape {
  #layer = new CellLayer();
  /** @type {Omit<Relief, 'shades'> | undefined} */
  #relief;
  /** @type {unknown[]} What it was read for. */
  #readFor = [];
  #isStale = false;
  /** @type {{ x: number, y: number, text: string } | undefined} */
  #label;

  /**
   * @param {Run} run
   * @param {GridMap} map
   * @param {boolean} mayWait Whether one that changes with each generation is left out for now.
   */
  read(run, map, mayWait) {
    const ramp = fitnessColours();
    const subject = [run, map, run.settings().fitness, ramp];
    const isSame = subject.every((part, at) => part === this.#readFor[at]);
    const isFixed = !this.#relief?.shifts && !this.#relief?.held.length;
    this.#isStale = isSame && !isFixed && mayWait;
    if (isSame && (isFixed || mayWait)) return;
    [this.#readFor, this.#label] = [subject, undefined];
    const { shades, ...relief } = run.relief() ?? {};
    this.#relief = shades && /** @type {Relief} */ (relief);
    if (!shades) return;
    /** @type {[string, number][]} */
    const looks = ramp.map((shade, level) => [shade, level && OPACITY]);
    this.#layer.paint(map.width, shades, looks);
  }

  /** @returns {Key[]} */
  legend() {
    if (!this.#relief || this.#isStale) return [];
    const held = this.#relief.held.map(([name, value]) => `${name} = ${formatNumber(value)}`);
    const label = held.length
      ? t('legend.landscape-held', { held: held.join(', ') })
      : t('legend.landscape');
    /** @type {Key} */
    const peak = { label: t('legend.peak'), colour: 'peak', shape: 'peak' };
    /** @type {Key} */
    const ground = { label, colour: 'fitness-low', shape: 'wash' };
    return this.#relief.peaks.length ? [ground, peak] : [ground];
  }

  /** @param {Pen} pen */
  draw(pen) {
    if (this.#relief && !this.#isStale) this.#layer.draw(pen);
  }

  /**
   * Works the formula out for a cell.
   * @param {Run} run
   * @param {{ x: number, y: number } | undefined} cell
   * @returns {boolean} Whether that changes the picture.
   */
  pointAt(run, cell) {
    const before = JSON.stringify(this.#label);
    const [working, score] = (cell && run.scoreAt(cell.x, cell.y)) ?? [];
    this.#label =
      cell && working ? { ...cell, text: `${working} = ${formatNumber(score ?? 0)}` } : undefined;
    return JSON.stringify(this.#label) !== before;
  }

  /** @param {Pen} pen */
  drawOver(pen) {
    if (!this.#relief || this.#isStale) return;
    const { ctx, px } = pen;
    const size = sized(pen, 0.24, 4, 10);
    ctx.beginPath();
    for (const [x, y] of this.#relief.peaks) {
      ctx.moveTo(x + 0.5, y + 0.5 - size);
      ctx.lineTo(x + 0.5 + size, y + 0.5 + size * 0.8);
      ctx.lineTo(x + 0.5 - size, y + 0.5 + size * 0.8);
      ctx.closePath();
    }
    Object.assign(ctx, {
      fillStyle: colour('peak'),
      strokeStyle: colour('floor'),
      lineWidth: 3 * px,
    });
    ctx.stroke();
    ctx.fill();
    if (!this.#label) return;
    const { x, y, text } = this.#label;
    Object.assign(ctx, { strokeStyle: colour('ink'), lineWidth: 1.5 * px });
    ctx.strokeRect(x, y, 1, 1);
    const half = (textWidth(text, font(12, 600)) / 2 + 4) * px;
    const above = y - 20 * px > pen.seen.top;
    const middle = clamp(x + 0.5, pen.seen.left + half, pen.seen.right - half);
    fillLabel(pen, text, middle, above ? y - 10 * px : y + 1 + 10 * px);
  }
}

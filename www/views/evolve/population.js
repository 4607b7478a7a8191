/**
 * The picture of one generation: the archive, the population's tracks, its members, and the best.
 * @import { Pen } from '../../map/pen.js'
 * @import { Key } from '../../ui/legend.js'
 * @import { GridMap, Run } from '../../wasm/evopath.js'
 */

import { t } from '../../i18n.js';
import { CellLayer, fillLabel, sized } from '../../map/pen.js';
import { RouteLine } from '../../map/route-line.js';
import { colour } from '../../ui/palette.js';

/** A larger generation is drawn from an even sample. */
const MOST_POINTS = 30_000;
const MOST_WALKERS = 400;
/** Tracks are drawn in this many weights, one path each. */
const WEIGHTS = 8;
/** How far from a cell's centre its walkers stand, in cells. */
const SPREAD = 0.36;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * Unreached; paler to deeper as the genome lengthens; and cells that can still be parents.
 * @type {[string, number][]}
 */
const ARCHIVE_SHADES = Array.from({ length: 256 }, (_, level) =>
  level === 255 ? ['frontier', 0.36] : ['archive', level && 0.1 + level / 1000],
);

export class PopulationPicture {
  #heat = false;
  /** @type {Uint16Array} */
  #walks = new Uint16Array();
  /** Numbers in each walk. */
  #stride = 2;
  /** @type {Path2D[]} From the least trodden to the most. */
  #tracks = [];
  /** @type {Uint16Array} */
  #best = new Uint16Array();
  #line = new RouteLine();
  #arrived = false;
  /** @type {CellLayer | undefined} */
  #archive;

  /**
   * Reads a generation, in three parts that may be done in different frames.
   * @param {Run} run
   * @param {GridMap} map
   * @param {boolean} heat Whether tracks are drawn as heat, and not as trails.
   */
  readings(run, map, heat) {
    const readWalks = () => {
      const points = (run.settings().length ?? 0) + 1;
      [this.#heat, this.#stride] = [heat, 2 * points];
      this.#walks = run.walks(Math.min(MOST_POINTS / points, MOST_WALKERS));
      this.#tracks = heat ? heatPatches(run.heat()) : trails(this.#walks, this.#stride);
    };
    const readArchive = () => {
      const archive = run.archive();
      this.#archive = archive && (this.#archive ?? new CellLayer());
      if (archive) this.#archive?.paint(map.width, archive, ARCHIVE_SHADES);
    };
    const readBest = () => {
      this.#best = run.bestPath();
      this.#arrived = run.report().solved_at !== undefined;
      this.#line.prepare(this.#best);
    };
    return [readWalks, readArchive, readBest];
  }

  /** @returns {Key[]} */
  legend() {
    /** @type {Key[]} */
    const archive = [
      { label: t('legend.archive'), colour: 'archive', shape: 'square' },
      { label: t('legend.frontier'), colour: 'frontier', shape: 'square' },
    ];
    return [
      { label: t('legend.population'), colour: 'population', shape: 'dot' },
      { label: t(this.#arrived ? 'legend.best' : 'legend.partial'), colour: 'best' },
      ...(this.#archive ? archive : []),
    ];
  }

  routes() {
    return this.#arrived ? [this.#best] : [];
  }

  /** @param {Pen} pen */
  drawTracks(pen) {
    const { ctx } = pen;
    this.#archive?.draw(pen);
    ctx.fillStyle = ctx.strokeStyle = colour('population');
    // Round ends are slow to draw, and cannot be seen on a step of a pixel or two.
    if (pen.px > 0.5) ctx.lineCap = 'butt';
    this.#tracks.forEach((path, weight) => {
      const share = (weight + 1) / WEIGHTS;
      ctx.globalAlpha = this.#heat ? share * 0.7 : 0.14 + share * 0.16;
      ctx.lineWidth = sized(pen, 0.02 + 0.42 * share ** 2, 1);
      if (this.#heat) ctx.fill(path);
      else ctx.stroke(path);
    });
    Object.assign(ctx, { globalAlpha: 1, lineCap: 'round' });
  }

  /** @param {Pen} pen */
  drawBest(pen) {
    const width = sized(pen, this.#arrived ? 0.2 : 0.1, this.#arrived ? 3 : 2, 12);
    const rim = { colour: 'floor', width: width + 2 * pen.px, opacity: 0.7 };
    this.#line.draw(pen, this.#best, { colour: 'best', width }, rim);
    if (this.#arrived) return;
    const [x, y] = Array.from(this.#best.subarray(-2), (cell) => cell + 0.5);
    const radius = sized(pen, 0.46, 6);
    pen.ctx.beginPath();
    pen.ctx.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(pen.ctx, { strokeStyle: colour('best'), lineWidth: 2 * pen.px });
    pen.ctx.stroke();
    fillLabel(
      pen,
      t('legend.partial-mark'),
      x,
      y + (y < 1 ? 1 : -1) * (radius + 9 * pen.px),
      'best',
    );
  }

  /**
   * @param {Pen} pen
   * @param {number} walked How much of their genes they have walked, from 0 to 1.
   */
  drawWalkers(pen, walked) {
    const { ctx } = pen;
    const radius = sized(pen, 0.06, 1.3, 4);
    const gene = walked * (this.#stride / 2 - 1);
    const [from, to, part] = [2 * Math.floor(gene), 2 * Math.ceil(gene), gene % 1];
    ctx.beginPath();
    for (let at = 0, walker = 0; at < this.#walks.length; at += this.#stride, walker++) {
      // Each has its own place within a cell, so that many look like many.
      const [angle, away] = [walker * GOLDEN_ANGLE, SPREAD * Math.sqrt(((walker % 37) + 1) / 37)];
      /** @param {number} axis */
      const along = (axis) =>
        this.#walks[at + from + axis] * (1 - part) + this.#walks[at + to + axis] * part + 0.5;
      const [x, y] = [along(0) + away * Math.cos(angle), along(1) + away * Math.sin(angle)];
      ctx.moveTo(x + radius, y);
      ctx.arc(x, y, radius, 0, 2 * Math.PI);
    }
    ctx.fillStyle = colour('population');
    ctx.fill();
  }
}

/**
 * Each step between two cells once, however many took it, which is far quicker to draw.
 * @param {Uint16Array} walks
 * @param {number} stride
 */
function trails(walks, stride) {
  /** @type {Map<number, number>} By twice the step's midpoint, as x << 13 | y. */
  const counts = new Map();
  for (let at = 2; at < walks.length; at += 2) {
    if (at % stride === 0 || (walks[at] === walks[at - 2] && walks[at + 1] === walks[at - 1]))
      continue;
    const step = ((walks[at] + walks[at - 2]) << 13) | (walks[at + 1] + walks[at - 1]);
    counts.set(step, (counts.get(step) ?? 0) + 1);
  }
  return weighted(counts, (path, step) => {
    const [x, y] = [(step >> 13) / 2, (step & 0x1fff) / 2];
    path.moveTo(Math.floor(x) + 0.5, Math.floor(y) + 0.5);
    path.lineTo(Math.ceil(x) + 0.5, Math.ceil(y) + 0.5);
  });
}

/** @param {Uint32Array} heat x, y and a count for each cell. */
function heatPatches(heat) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (let at = 0; at < heat.length; at += 3) counts.set(at, heat[at + 2]);
  return weighted(counts, (path, at) => path.rect(heat[at], heat[at + 1], 1, 1));
}

/**
 * Sorts things into a path for each weight, by the square root of their counts.
 * @param {Map<number, number>} counts
 * @param {(path: Path2D, thing: number) => void} add
 */
function weighted(counts, add) {
  const paths = Array.from({ length: WEIGHTS }, () => new Path2D());
  let most = WEIGHTS ** 2;
  for (const count of counts.values()) most = Math.max(most, count);
  for (const [thing, count] of counts)
    add(paths[Math.ceil(Math.sqrt(count / most) * WEIGHTS) - 1], thing);
  return paths;
}

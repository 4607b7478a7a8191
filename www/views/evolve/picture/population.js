/**
 * The picture of one generation: what lies under it, its members, and the best walk so far.
 * @import { Pen } from '../../../map/pen.js'
 * @import { Key } from '../../../ui/legend.js'
 * @import { GridMap, Run } from '../../../wasm/evopath.js'
 * @import { Layers } from '../layers.js'
 */

import { t } from '../../../i18n.js';
import { CellLayer, sized } from '../../../map/pen.js';
import { RouteLine } from '../../../map/route-line.js';
import { colour } from '../../../ui/palette.js';
import { Crowd } from './crowd.js';
import { Landscape } from './landscape.js';
import { heat, trails } from './tracks.js';

/**
 * Unreached; paler to deeper as the genome lengthens; and cells that can still be parents.
 * @type {[string, number][]}
 */
const ARCHIVE_SHADES = Array.from({ length: 256 }, (_, level) =>
  level === 255 ? ['frontier', 0.36] : ['archive', level && 0.1 + level / 1000],
);

export class PopulationPicture {
  crowd = new Crowd();
  /** @type {Landscape | undefined} */
  landscape;
  /** @type {((pen: Pen) => void)[]} */
  #tracks = [];
  /** @type {Uint16Array} */
  #best = new Uint16Array();
  #line = new RouteLine();
  #arrived = false;
  #hasLoopsCut = false;
  #hasCosts = false;
  /** @type {CellLayer | undefined} */
  #archive;
  #layers;

  /** @param {Layers} layers */
  constructor(layers) {
    this.#layers = layers;
  }

  /**
   * Reads a generation, in parts that may be done in different frames.
   * @param {Run} run
   * @param {GridMap} map
   * @param {boolean} hurried Whether to leave out what takes time in line with the map.
   */
  readings(run, map, hurried) {
    const layers = this.#layers;
    const readWalks = () => {
      this.crowd.read(run);
      this.#tracks = [];
      if (layers.heat) this.#tracks.push(heat(run.heat()));
      if (layers.trails) this.#tracks.push(trails(this.crowd.walks));
    };
    const readGround = () => {
      const archive = run.archive();
      this.#hasCosts = map.costs().length > 0;
      this.#archive = archive && (this.#archive ?? new CellLayer());
      if (archive) this.#archive?.paint(map.width, archive, ARCHIVE_SHADES);
      this.landscape = layers.landscape ? (this.landscape ?? new Landscape()) : undefined;
      this.landscape?.read(run, map, hurried);
    };
    const readBest = () => {
      const steps = run.report().best_length;
      // An archive's genomes have no loops to take out.
      this.#best = run.bestPath(layers.full_walk || Boolean(this.#archive));
      this.#arrived = steps !== undefined;
      this.#hasLoopsCut = !layers.full_walk && !this.#archive && steps !== this.#steps;
      this.#line.prepare(this.#best);
    };
    return [readWalks, readGround, readBest];
  }

  /**
   * What lies under the crowd.
   * @returns {Key[]}
   */
  groundLegend() {
    /** @type {(Key | false | undefined)[]} */
    const keys = [
      this.#archive && { label: t('legend.archive'), colour: 'archive', shape: 'square' },
      this.#archive && { label: t('legend.frontier'), colour: 'frontier', shape: 'square' },
      this.#tracks.length > 0 && { label: t('legend.tracks'), colour: 'tracks', shape: 'square' },
    ];
    return [...keys.flatMap((key) => key || []), ...(this.landscape?.legend() ?? [])];
  }

  /** @returns {Key} */
  bestKey() {
    const key = `legend.${this.#arrived ? 'best' : 'partial'}${this.#hasLoopsCut ? '-cut' : ''}`;
    return { label: t(key, { steps: this.#steps }), colour: 'best' };
  }

  routes() {
    return this.#arrived ? [this.#best] : [];
  }

  /** @param {Pen} pen */
  drawGround(pen) {
    this.landscape?.draw(pen);
    this.#archive?.[this.#hasCosts ? 'drawTags' : 'draw'](pen);
    for (const draw of this.#tracks) draw(pen);
  }

  /** @param {Pen} pen */
  drawBest(pen) {
    const width = sized(pen, this.#arrived ? 0.22 : 0.15, 3, 12);
    const rim = { colour: 'floor', width: width + 2 * pen.px, opacity: 0.7 };
    this.#line.draw(pen, this.#best, { colour: 'best', width }, rim);
    if (this.#arrived) return;
    const [x, y] = Array.from(this.#best.subarray(-2), (cell) => cell + 0.5);
    pen.ctx.beginPath();
    pen.ctx.arc(x, y, sized(pen, 0.46, 6), 0, 2 * Math.PI);
    Object.assign(pen.ctx, { strokeStyle: colour('best'), lineWidth: 2 * pen.px });
    pen.ctx.stroke();
  }

  get #steps() {
    return this.#best.length / 2 - 1;
  }
}

/**
 * The trails of a whole population, faint, so that the ways which many take stand out. They are
 * kept as a picture, to which each frame adds only what is new.
 * @import { Pen } from '../../map/pen.js'
 * @import { Waves } from './waves.js'
 */

import { clamp } from '../../clamp.js';
import { sized } from '../../map/pen.js';
import { colour } from '../../ui/palette.js';

/** The tracker and the wall follower, which come after the brains. */
const CLASSICAL = 2;
/** How many moments are gathered before they are added. Each addition is a stroke for each brain. */
const BATCH = 3;

export class Trails {
  #ctx = /** @type {CanvasRenderingContext2D} */ (
    document.createElement('canvas').getContext('2d')
  );
  /** What the picture is of, and how it is seen. */
  #subject = '';
  /** The last moment that is in it. */
  #drawn = 0;

  /**
   * @param {Pen} pen
   * @param {Waves} waves
   */
  draw(pen, { now, edition, isMoving }) {
    if (!now) return;
    const [ctx, screen, camera] = [this.#ctx, pen.ctx.canvas, pen.ctx.getTransform()];
    const { brains } = now.report;
    const subject = [edition, camera, screen.width, screen.height, pen.px, colour('floor')].join();
    if (subject !== this.#subject) {
      [this.#subject, this.#drawn] = [subject, 0];
      Object.assign(ctx.canvas, { width: screen.width, height: screen.height });
      ctx.setTransform(camera);
      Object.assign(ctx, { strokeStyle: colour('population'), lineJoin: 'round' });
      ctx.lineWidth = sized(pen, 0.07, 1, 3);
      ctx.globalAlpha = clamp(1.9 / Math.sqrt(brains), 0.05, 0.5);
    }
    const [points, moment] = [now.outing.trails(this.#drawn), 2 * (brains + CLASSICAL)];
    const fresh = points.length / moment - 1;
    if (fresh >= (isMoving ? BATCH : 1)) {
      for (let brain = 0; brain < brains; brain++) this.#stroke(points, 2 * brain, moment);
      this.#drawn += fresh;
    }
    pen.ctx.save();
    pen.ctx.resetTransform();
    pen.ctx.drawImage(ctx.canvas, 0, 0);
    pen.ctx.restore();
  }

  /**
   * @param {Float32Array} points
   * @param {number} first
   * @param {number} step
   */
  #stroke(points, first, step) {
    this.#ctx.beginPath();
    for (let at = first; at < points.length; at += step) {
      const stays = points[at] === points[at - step] && points[at + 1] === points[at + 1 - step];
      if (!stays) this.#ctx.lineTo(points[at], points[at + 1]);
    }
    this.#ctx.stroke();
  }
}

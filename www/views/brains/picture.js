/**
 * A wave on the map: the population as darts, the tracker and the wall follower, and the watched
 * brain with its feelers.
 * @import { Pen } from '../../map/pen.js'
 * @import { Point } from '../../map/stage.js'
 * @import { Key } from '../../ui/legend.js'
 * @import { BrainsLayers } from '../../wasm/views.js'
 * @import { Waves } from './waves.js'
 * @typedef {ReturnType<Waves['body']>} Body
 */

import { t } from '../../i18n.js';
import { fillDisc, fillLabel, sized, strokePath } from '../../map/pen.js';
import { colour } from '../../ui/palette.js';
import { Trails } from './trails.js';

/** Of radius 1, and pointing along x. */
const DART = new Path2D('M1.15 0L-.8 .78Q-.35 0-.8-.78z');
/** How many decisions the ripple of an arrival lasts. */
const RIPPLE = 22;
/** How near a click must be to pick a brain, in cells and at least in CSS pixels. */
const [PICK_CELLS, PICK_PIXELS] = [0.7, 16];

/** In the order of their places after the brains. Their names are those of messages and colours. */
export const CLASSICAL = /** @type {const} */ ([
  { name: 'tracker', shape: 'dotted', dash: [0.1, 2.2] },
  { name: 'follower', shape: 'dashed', dash: [3, 3] },
]);

/** @param {number} brain */
export const colourOf = (brain) => (brain ? 'chosen' : 'best');

export class Picture {
  #trails = new Trails();
  #waves;
  #layers;
  #radius;

  /**
   * @param {Waves} waves
   * @param {BrainsLayers} layers Read at each drawing.
   * @param {number} radius A body's.
   */
  constructor(waves, layers, radius) {
    this.#waves = waves;
    this.#layers = layers;
    this.#radius = radius;
  }

  /**
   * @param {string[]} names Of the first brain, and of the watched one if that is another.
   * @returns {Key[]}
   */
  legend(names) {
    const { now } = this.#waves;
    if (!now) return [];
    /** @type {Key[]} */
    const keys = names.map((label, nth) => ({ label, colour: colourOf(nth), shape: 'dot' }));
    if (this.#layers.population && 'generation' in now.party) {
      const label = t('brains.key.generation', { generation: now.party.generation });
      keys.push({ label, colour: 'population', shape: 'dot' });
    }
    for (const { name, shape } of this.#layers.classical ? CLASSICAL : [])
      keys.push({ label: t(`brains.pilot.${name}`), colour: name, shape });
    return keys;
  }

  /**
   * @param {Pen} pen
   * @param {number} watched
   */
  drawTrails(pen, watched) {
    const [{ now }, { population, trails, classical }] = [this.#waves, this.#layers];
    if (!now || !trails) return;
    if (population && now.report.brains > 1) this.#trails.draw(pen, this.#waves);
    /** @param {number} runner It ends where the runner is drawn, part of the way through a stride. */
    const trailOf = (runner) => {
      const [trail, { x, y }] = [now.outing.trail(runner), this.#waves.body(runner)];
      if (trail.length > 2) trail.set([x, y], trail.length - 2);
      return trail;
    };
    const [thin, bold] = [sized(pen, 0.06, 1.5, 2.5), sized(pen, 0.11, 2, 4.5)];
    (classical ? CLASSICAL : []).forEach(({ name, dash }, nth) => {
      const style = { colour: name, width: thin, dash: [...dash], shift: 0, opacity: 0.75 };
      strokePath(pen, trailOf(now.report.brains + nth), style);
    });
    for (const brain of new Set([0, watched])) {
      const trail = trailOf(brain);
      strokePath(pen, trail, {
        colour: 'floor',
        width: bold + 2.5 * pen.px,
        shift: 0,
        opacity: 0.7,
      });
      strokePath(pen, trail, { colour: colourOf(brain), width: bold, shift: 0 });
    }
  }

  /**
   * @param {Pen} pen
   * @param {number} watched
   */
  drawRunners(pen, watched) {
    const [waves, { population, classical }] = [this.#waves, this.#layers];
    if (!waves.now) return;
    const { report, outing } = waves.now;
    const radius = sized(pen, this.#radius, 4);
    if (population) this.#drawPopulation(pen, radius * 0.85);
    (classical ? CLASSICAL : []).forEach(({ name }, nth) => {
      const { x, y } = waves.body(report.brains + nth);
      fillDisc(pen, x, y, radius * 0.85, name);
      if (name === 'follower') fillDisc({ ...pen, px: 1e-6 }, x, y, radius * 0.45, 'floor');
    });
    const body = waves.body(watched);
    drawFeelers(pen, body, outing.thought(watched), colourOf(watched));
    for (const brain of new Set([0, watched])) {
      const leader = waves.body(brain);
      fillDisc(pen, leader.x, leader.y, sized(pen, this.#radius, 7), colourOf(brain));
      drawDart(pen, leader, sized(pen, this.#radius, 7) * 0.62, 'floor');
    }
    if (population && report.brains > 1) this.#drawCount(pen);
  }

  /**
   * The brain on the map that is nearest a point, or else the first.
   * @param {Point} point
   * @param {number} px One CSS pixel, in cells.
   */
  brainNear({ x, y }, px) {
    const brains = this.#layers.population ? (this.#waves.now?.report.brains ?? 0) : 0;
    let [nearest, least] = [0, Math.max(PICK_CELLS, PICK_PIXELS * px)];
    for (let brain = 0; brain < brains; brain++) {
      const body = this.#waves.body(brain);
      const distance = Math.hypot(body.x - x, body.y - y);
      const isDrawn = !brain || body.arrived === undefined;
      if (isDrawn && distance < least) [nearest, least] = [brain, distance];
    }
    return nearest;
  }

  /**
   * Those that have arrived leave the map, with a ripple.
   * @param {Pen} pen
   * @param {number} radius
   */
  #drawPopulation(pen, radius) {
    const [{ ctx }, waves] = [pen, this.#waves];
    if (!waves.now) return;
    const { brains, trip } = waves.now.report;
    /** @type {Set<number>} */
    const arrivals = new Set();
    for (let brain = brains - 1; brain >= 0; brain--) {
      const body = waves.body(brain);
      if (body.arrived === undefined) drawDart(pen, body, radius, 'population', 'floor');
      else arrivals.add(body.arrived);
    }
    ctx.save();
    Object.assign(ctx, { strokeStyle: colour('exit'), lineWidth: 1.5 * pen.px });
    for (const decision of waves.running ? arrivals : []) {
      const age = (waves.clock - decision) / RIPPLE;
      if (age < 0 || age >= 1) continue;
      ctx.globalAlpha = 0.55 * (1 - age) ** 2;
      ctx.beginPath();
      ctx.arc(trip.goal[0] + 0.5, trip.goal[1] + 0.5, radius * (2.4 + 5 * age), 0, 2 * Math.PI);
      ctx.stroke();
    }
    ctx.restore();
  }

  /** @param {Pen} pen */
  #drawCount(pen) {
    const { arrivals, brains, trip } = this.#waves.now?.report ?? {};
    if (!trip || !arrivals) return;
    const [{ px, seen }, [x, y]] = [pen, trip.goal];
    const away = sized(pen, 0.5, 6) + 11 * px;
    const hasRoomAbove = y + 0.5 - away - 8 * px > Math.max(seen.top, 0);
    const across = Math.max(Math.min(x + 0.5, seen.right - 26 * px), seen.left + 26 * px);
    const down = y + 0.5 + (hasRoomAbove ? -away : away);
    fillLabel(pen, `${arrivals}/${brains}`, across, down, 'exit');
  }
}

/**
 * @param {Pen} pen
 * @param {Body} body
 * @param {number} radius
 * @param {string} fill
 * @param {string} [edge]
 */
function drawDart({ ctx, px }, { x, y, across, down }, radius, fill, edge) {
  ctx.save();
  ctx.transform(across * radius, down * radius, -down * radius, across * radius, x, y);
  if (edge) {
    Object.assign(ctx, { strokeStyle: colour(edge), lineWidth: (1.5 * px) / radius });
    ctx.stroke(DART);
  }
  ctx.fillStyle = colour(fill);
  ctx.fill(DART);
  ctx.restore();
}

/**
 * A fan, whose rays are bolder the nearer the wall that they touch.
 * @param {Pen} pen
 * @param {Body} body
 * @param {{ feelers: number[][], units: number[] } | undefined} thought
 * @param {string} name Of a CSS variable.
 */
function drawFeelers(pen, { x, y }, thought, name) {
  const { ctx, px } = pen;
  if (!thought?.feelers.length) return;
  ctx.save();
  Object.assign(ctx, { fillStyle: colour(name), globalAlpha: 0.13 });
  ctx.beginPath();
  for (const [endX, endY] of [[x, y], ...thought.feelers]) ctx.lineTo(endX, endY);
  ctx.fill();
  thought.feelers.forEach(([endX, endY], feeler) => {
    const closeness = thought.units[feeler];
    Object.assign(ctx, { strokeStyle: colour(name), globalAlpha: closeness > 0 ? 0.95 : 0.4 });
    ctx.lineWidth = (1 + 1.5 * closeness) * px;
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(endX, endY);
    ctx.stroke();
    ctx.globalAlpha = 1;
    if (closeness > 0) fillDisc({ ...pen, px: px / 2 }, endX, endY, sized(pen, 0.1, 2, 4), name);
  });
  ctx.restore();
}

/**
 * A set of routes on the map. Each has a colour, a line style and a numbered badge, and an
 * offset of its own within a cell, so that routes in one corridor do not hide each other.
 * @import { Pen } from '../../map/pen.js'
 * @import { Point } from '../../map/stage.js'
 * @import { ExportSpec, GridMap } from '../../wasm/evopath.js'
 * @import { Routes } from '../../wasm/views.js'
 */

import { fillDisc, fillLabel, sized, strokePath } from '../../map/pen.js';
import { RouteLine } from '../../map/route-line.js';
import { colour } from '../../ui/palette.js';
import { badgeSpots, nearestOn } from './badges.js';
import { drawWalkers } from './walkers.js';

const COLOURS = 6;
const SHAPES = /** @type {const} */ (['line', 'dashed', 'dotted']);
const DASHES = { line: [], dashed: [3, 2.5], dotted: [0.1, 2] };
/** How much of a cell's width the offsets span. */
const SPREAD = 0.7;
/** How near a tap must come to a route, in cells. */
const REACH = 2;
const BADGE_PX = 10;
/** The opacity of routes that are not the point just now. */
const FAINT = 0.2;
/** More waypoints than this are too slow to stroke in every frame. */
const MOST_WAYPOINTS = 2_000;

/** @param {number} route */
export const lookOf = (route) => ({
  colour: `route-${(route % COLOURS) + 1}`,
  shape: SHAPES[Math.floor(route / COLOURS) % SHAPES.length],
});

/**
 * The routes on trial, or as many of them as a frame has time for.
 * @param {Pen} pen
 * @param {Routes} run
 */
export function drawCandidates(pen, run) {
  const style = { colour: 'muted', width: sized(pen, 0.04, 1, 1.5), dash: [1, 3], opacity: 0.8 };
  for (let route = 0, room = MOST_WAYPOINTS; ; route++) {
    const line = run.candidate(route);
    if (!line || line.length / 2 > room) return;
    room -= line.length / 2;
    strokePath(pen, line, style);
  }
}

export class Picture {
  /** @type {RouteLine[]} */
  #longLines = [];
  #cells;
  #badges;
  #preview;

  /**
   * @param {Routes} run
   * @param {GridMap} map
   * @param {ExportSpec} [preview] The shape of an export, to show over the routes.
   */
  constructor(run, map, preview) {
    const places = [...run.report().lengths.keys()];
    const spec = JSON.stringify(preview ?? { shape: 'corners' });
    this.#preview = preview;
    this.#cells = places.map((route) => run.cells(route));
    /** The waypoints of each route, as x, y pairs. */
    this.lines = places.map((route) => run.waypoints(route, spec));
    this.#badges = badgeSpots(this.#cells, map);
  }

  /**
   * @param {Pen} pen
   * @param {number} [chosen]
   */
  draw(pen, chosen) {
    // The shortest is drawn last, but for the chosen one.
    const order = [...this.lines.keys()].reverse().filter((route) => route !== chosen);
    for (const route of order) this.#drawRoute(pen, route, chosen === undefined ? 1 : FAINT);
    if (chosen !== undefined) this.#drawRoute(pen, chosen, 1);
    this.#drawBadges(pen, chosen === undefined ? [...this.lines.keys()] : [chosen]);
  }

  /**
   * @param {Pen} pen
   * @param {number} walkedMs
   */
  drawWalkers(pen, walkedMs) {
    const routes = this.#cells.map((cells, route) => ({
      cells,
      shift: this.#offset(route),
      ...lookOf(route),
    }));
    drawWalkers(pen, routes, walkedMs);
  }

  /**
   * The route that passes nearest a point, if any is within reach.
   * @param {Point} point
   */
  routeNear({ x, y }) {
    const gaps = this.#cells.map((cells, route) => {
      const shift = this.#offset(route);
      let gap = Infinity;
      for (let i = 0; i < cells.length; i += 2) {
        gap = Math.min(gap, Math.hypot(cells[i] + shift - x, cells[i + 1] + shift - y));
      }
      return gap;
    });
    const least = Math.min(...gaps);
    return least <= REACH ? gaps.indexOf(least) : undefined;
  }

  /**
   * Where in a cell a route runs, from 0 to 1. A preview shows the true centres.
   * @param {number} route
   */
  #offset(route) {
    return this.#preview ? 0.5 : 0.5 + SPREAD * ((route + 0.5) / this.lines.length - 0.5);
  }

  /**
   * @param {Pen} pen
   * @param {number} route
   * @param {number} opacity
   */
  #drawRoute(pen, route, opacity) {
    const { colour: name, shape } = lookOf(route);
    const line = this.lines[route];
    const width = sized(pen, Math.min(0.16, (0.85 * SPREAD) / this.lines.length), 2, 6);
    const style = { colour: name, width, opacity, shift: this.#offset(route) };
    if (line.length / 2 > MOST_WAYPOINTS && !this.#preview) {
      this.#longLines[route] ??= new RouteLine();
      return this.#longLines[route].draw(pen, this.#cells[route], style);
    }
    if (this.#preview?.shape === 'smooth') {
      strokePath(pen, this.#cells[route], { ...style, width: width / 2, opacity: opacity * FAINT });
    }
    strokePath(pen, line, { ...style, dash: DASHES[shape] });
    if (this.#preview && opacity === 1) fillDots(pen, line, width * 1.3, name);
  }

  /**
   * A badge that would cover another is left out.
   * @param {Pen} pen
   * @param {number[]} routes
   */
  #drawBadges(pen, routes) {
    const radius = BADGE_PX * pen.px;
    /** @type {number[][]} */
    const taken = [];
    for (const route of routes) {
      const spot = this.#badges[route];
      const [x, y] = (this.#preview ? nearestOn(this.lines[route], spot) : spot).map(
        (at) => at + this.#offset(route),
      );
      if (taken.some((other) => Math.hypot(other[0] - x, other[1] - y) < 2 * radius)) continue;
      taken.push([x, y]);
      fillDisc(pen, x, y, radius, lookOf(route).colour);
      fillDisc(pen, x, y, radius - 4 * pen.px, 'floor');
      fillLabel(pen, String(route + 1), x, y);
    }
  }
}

/**
 * A dot on the centre of each cell, in one stroke of the canvas since there may be thousands.
 * @param {Pen} pen
 * @param {Uint16Array} cells
 * @param {number} radius
 * @param {string} name Of a CSS variable.
 */
function fillDots({ ctx }, cells, radius, name) {
  ctx.beginPath();
  for (let i = 0; i < cells.length; i += 2) {
    ctx.moveTo(cells[i] + 0.5, cells[i + 1] + 0.5);
    ctx.arc(cells[i] + 0.5, cells[i + 1] + 0.5, radius, 0, 2 * Math.PI);
  }
  ctx.fillStyle = colour(name);
  ctx.fill();
}

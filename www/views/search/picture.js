/**
 * One search on the map: its cells, the way that it is trying or has found, and its numbers.
 * @import { Pen } from '../../map/pen.js'
 * @import { Key } from '../../ui/legend.js'
 * @import { SearchLayers, Searches, SearchSide } from '../../wasm/views.js'
 */

import { t } from '../../i18n.js';
import { CellLayer, sized, strokePath } from '../../map/pen.js';
import { RouteLine } from '../../map/route-line.js';
import { drawSweep } from './body.js';
import { Arrows, cellSide, middleRow, ROOM, reachedCells, short, writeInCells } from './labels.js';
import { drawPointed, outline } from './pointed.js';
import { place, priorityOf, working } from './words.js';

export const CLOSED_SHADES = 32;

/**
 * A shade for each of the core's marks.
 * @param {string} closed The name of a CSS variable, for closed cells.
 * @param {number} first The opacity of the first that was closed.
 * @param {number} last
 * @returns {[name: string, opacity?: number][]}
 */
export const shadesOf = (closed, first, last) => [
  ['floor', 0],
  ['wall', 0.22],
  ['search-scanned', 0.2],
  ['search-open', 0.8],
  ...Array.from({ length: CLOSED_SHADES + 1 }, (_, shade) => {
    const opacity = first + ((last - first) * shade) / CLOSED_SHADES;
    return /** @type {[string, number]} */ ([closed, opacity]);
  }),
];

const SHADES = shadesOf('search-closed', 0.16, 0.46);
/** Jump points are few, so their parents are drawn in cells as small as this, in CSS pixels. */
const JUMPED_CELL = 3;

export class Picture {
  #nth;
  #cells = new CellLayer();
  #line = new RouteLine();
  /** @type {{ searches: Searches, side: SearchSide } | undefined} */
  #shown;
  /** @type {Uint16Array} To the cell that it last expanded, and so at the end its route. */
  #way = new Uint16Array();

  /** @param {number} nth Which search of a race. */
  constructor(nth) {
    this.#nth = nth;
  }

  /**
   * @param {Searches} searches
   * @param {SearchSide} side
   * @param {number} width The map's.
   */
  show(searches, side, width) {
    const cell = side.done && side.cost === undefined ? undefined : side.current?.cell;
    this.#shown = { searches, side };
    this.#way = cell ? searches.wayTo(this.#nth, ...cell) : new Uint16Array();
    this.#cells.paint(width, searches.marks(this.#nth, CLOSED_SHADES), SHADES);
  }

  /** As x, y pairs, once it has one. */
  get route() {
    return this.#shown?.side.cost === undefined ? undefined : this.#way;
  }

  /**
   * @param {boolean} withCells
   * @returns {Key[]}
   */
  legend(withCells) {
    if (!this.#shown) return [];
    const { settings, open, expanded, done } = this.#shown.side;
    const jumps = settings.algorithm === 'jump_points';
    /** @type {[unknown, string, string, Key['shape']][]} */
    const keys = [
      [withCells && open, 'open', 'search-open', 'square'],
      [withCells && expanded, 'closed', 'search-closed', 'tint'],
      [withCells && expanded && jumps, 'scanned', 'search-scanned', 'tint'],
      [withCells && expanded && !done, 'way', 'best', 'line'],
      [this.route, 'route', 'best', 'line'],
    ];
    return keys.flatMap(([isShown, name, colour, shape]) =>
      isShown ? { label: t(`search.key.${name}`), colour, shape } : [],
    );
  }

  /** @param {Pen} pen */
  drawCells(pen) {
    this.#cells.draw(pen);
  }

  /**
   * @param {Pen} pen
   * @param {number} size The body's.
   * @param {boolean} isUnderNumbers
   */
  drawWay(pen, size, isUnderNumbers) {
    if (this.route && size > 1) drawSweep(pen, this.route, size);
    const width = isUnderNumbers ? 0.3 : sized(pen, this.route ? 0.2 : 0.12, 2.5);
    this.#stroke(pen, this.#way, { colour: 'best', width, opacity: isUnderNumbers ? 0.45 : 1 });
    const { current, done } = this.#shown?.side ?? {};
    if (current && !done) outline(pen, current.cell, 'best');
  }

  /**
   * @param {Pen} pen
   * @param {SearchLayers} layers
   */
  drawLabels(pen, layers) {
    if (!this.#shown) return;
    const [{ searches, side }, room] = [this.#shown, cellSide(pen)];
    const jumps = side.settings.algorithm === 'jump_points';
    const hasNumbers = Boolean(layers.numbers) && room >= ROOM.number;
    const hasArrows = layers.arrows && room >= (jumps ? JUMPED_CELL : ROOM.arrow);
    if (!hasNumbers && !hasArrows) return;
    const hasSums = room >= ROOM.sum && priorityOf(side.settings) === 'f';
    const arrows = new Arrows(hasNumbers);
    /** @type {[number, number, string][][]} */
    const [sums, totals] = [[], []];
    for (const [x, y, parentX, parentY, g, h, f] of reachedCells(pen, searches, this.#nth)) {
      if (hasArrows) arrows[jumps ? 'addLong' : 'add'](x, y, parentX, parentY);
      if (hasNumbers) totals.push([x, y, short(f)]);
      if (hasNumbers && hasSums) sums.push([x, y, `${short(g)}+${short(h)}`]);
    }
    arrows.draw(pen);
    writeInCells(pen, sums, { down: 0.33, height: 0.2, weight: 400 });
    writeInCells(pen, totals, hasSums ? { down: 0.63, height: 0.29, weight: 700 } : middleRow(pen));
  }

  /**
   * A cell that is pointed at, with the best known way to it and its numbers.
   * @param {Pen} pen
   * @param {number[]} cell
   */
  drawPointed(pen, [x, y]) {
    const text = this.describe([x, y]);
    if (!text || !this.#shown) return;
    drawPointed(pen, [x, y], this.#shown.searches.wayTo(this.#nth, x, y), text);
  }

  /**
   * A cell's numbers in words, if it has been reached.
   * @param {number[]} cell
   */
  describe([x, y]) {
    const known = this.#shown?.searches.cell(this.#nth, x, y);
    if (!known || !this.#shown) return undefined;
    return `${place(known.cell)} · ${working(known, this.#shown.side.settings)}`;
  }

  /** @type {RouteLine['draw']} */
  #stroke(pen, points, style) {
    if (this.#shown?.side.settings.directions === 'any') strokePath(pen, points, style);
    else this.#line.draw(pen, points, style);
  }
}

/**
 * The search that a run is measured against: its route, its work, and on request its cells.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Key } from '../../ui/legend.js'
 * @import { Algorithm, GridMap, SearchSection } from '../../wasm/evopath.js'
 */

import { formatNumber, t } from '../../i18n.js';
import { CellLayer, sized } from '../../map/pen.js';
import { RouteLine } from '../../map/route-line.js';
import { button, facts, fill, group, h } from '../../ui/dom.js';
import { checkField, selectField } from '../../ui/fields.js';
import { Search } from '../../wasm/evopath.js';

/** @type {Algorithm[]} */
const ALGORITHMS = ['astar', 'dijkstra', 'greedy'];
/** A search that takes longer than this goes on in the next frame. */
const BUDGET_MS = 30;

export class SearchPanel {
  #app;
  #map;
  #search;
  /** @type {{ route?: Uint16Array, length?: number, cost?: number } | undefined} Once it is there. */
  #result;
  /** @type {number | undefined} How many of its cells are drawn. A link may stop it part way. */
  #drawn;
  #cells = new CellLayer();
  #line = new RouteLine();
  #hasCosts = false;
  #moves = 0;
  #facts = h('div');
  #showCells = checkField({
    label: t('beside.cells'),
    onChange: (shown) => this.#draw(shown ? Infinity : undefined),
  });

  /**
   * @param {App} app
   * @param {GridMap} map
   * @param {SearchSection} [section]
   * @param {number} [expanded] Draws so many of its cells.
   */
  constructor(app, map, { algorithm = 'astar', diagonal = false } = {}, expanded = undefined) {
    this.#app = app;
    this.#map = map;
    this.section = { algorithm, diagonal };
    /** @param {SearchSection} change */
    const change = (change) => {
      app.remember();
      this.section = { ...this.section, ...change };
      this.#restart();
    };
    this.element = group(
      t('beside.title'),
      selectField({
        label: t('beside.algorithm'),
        hint: t('beside.algorithm-hint'),
        choices: ALGORITHMS.map((name) => [name, t(`beside.${name}`)]),
        value: algorithm,
        onChange: (algorithm) => change({ algorithm }),
      }).element,
      checkField({
        label: t('beside.diagonal'),
        hint: t('beside.diagonal-hint'),
        value: diagonal,
        onChange: (diagonal) => change({ diagonal }),
      }).element,
      this.#showCells.element,
      this.#facts,
      h('p', { class: 'hint' }, t('beside.verdict')),
      button(t('beside.more'), () => {
        const { algorithm, diagonal } = this.section;
        app.show('search', { settings: { algorithm, directions: diagonal ? 8 : 4 } });
      }),
    );
    this.element.id = 'search';
    this.#search = new Search(map, algorithm, diagonal);
    this.#draw(expanded);
  }

  /** How many cells it has expanded, while those are drawn. */
  get expanded() {
    return this.#drawn === Infinity ? this.#search.expanded : this.#drawn;
  }

  /** @param {GridMap} map The one on show. */
  showOn(map) {
    if (map === this.#map) return;
    this.#map = map;
    this.#restart();
  }

  destroy() {
    this.#search.free();
  }

  /** @param {number} moves That the run has simulated. */
  compare(moves) {
    this.#moves = moves;
    /** @param {number} [value] */
    const found = (value) =>
      value !== undefined ? formatNumber(value) : this.#search.done ? t('beside.none') : '…';
    fill(
      this.#facts,
      facts([
        [t('beside.expanded'), formatNumber(this.#search.expanded)],
        [t('beside.moves'), formatNumber(moves)],
        [t('beside.length'), found(this.#result?.length)],
        this.#hasCosts && [t('beside.cost'), found(this.#result?.cost)],
      ]),
    );
  }

  frame() {
    if (!this.#result) this.#draw(this.#drawn);
  }

  /** @returns {Key[]} */
  legend() {
    const label = t('beside.route', { name: t(`beside.${this.section.algorithm}`) });
    /** @type {Key[]} */
    const cells = [
      { label: t('beside.open'), colour: 'open', shape: 'square' },
      { label: t('beside.closed'), colour: 'closed', shape: 'square' },
    ];
    return [{ label, colour: 'search', shape: 'dashed' }, ...(this.#hasCells ? cells : [])];
  }

  /** @param {Pen} pen */
  drawCells(pen) {
    if (this.#hasCells) this.#cells[this.#hasCosts ? 'drawTags' : 'draw'](pen);
  }

  /** @param {Pen} pen */
  drawRoute(pen) {
    const route = this.#result?.route;
    const width = sized(pen, 0.06, 1.5, 3);
    if (route) this.#line.draw(pen, route, { colour: 'search', width, dash: [2, 2.6] });
  }

  get #hasCells() {
    return this.#result && this.#drawn !== undefined;
  }

  #restart() {
    this.#search.free();
    this.#search = new Search(this.#map, this.section.algorithm, this.section.diagonal);
    this.#draw(this.#drawn === undefined ? undefined : Infinity);
  }

  /** @param {number | undefined} count Of its cells. With none it is finished, and none is drawn. */
  #draw(count) {
    const search = this.#search;
    const isThere = search.seek(count ?? Infinity, BUDGET_MS);
    const { length, cost } = search;
    this.#drawn = count;
    this.#result = isThere ? { route: search.path(), length, cost } : undefined;
    this.#hasCosts = this.#map.costs().length > 0;
    if (this.#hasCells)
      this.#cells.paint(this.#map.width, search.marks(), [['open', 0], ['open'], ['closed']]);
    this.#showCells.set(count !== undefined);
    this.compare(this.#moves);
    this.#app.redraw();
    this.#app.relabel();
    this.#app.changed();
  }
}

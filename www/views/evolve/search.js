/**
 * A* or a relative, beside the run: its route, and on request its cells spreading.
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
import { Scrubber } from './scrubber.js';

/** @type {Algorithm[]} */
const ALGORITHMS = ['astar', 'dijkstra', 'greedy'];
/** Watching takes this long, on any but the smallest maps. */
const WATCH_SECONDS = 5;
/** A search that takes longer than this goes on in the next frame. */
const BUDGET_MS = 30;

export class SearchPanel {
  #app;
  #map;
  #search;
  /** The finished search. */
  #result = {
    route: /** @type {Uint16Array | undefined} */ (undefined),
    length: 0,
    cost: 0,
    expanded: 0,
  };
  #cells = new CellLayer();
  #line = new RouteLine();
  #hasCosts = false;
  #watching = false;
  /** Whether `#result` is still to come. */
  #working = false;
  #moves = 0;
  #facts = h('div');
  #scrubber = new Scrubber(t('search.watch'), t('search.expanded'), (count) => this.#watch(count));
  #hide = button(t('search.hide'), () => this.#finish());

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
    const next = button(t('search.next'), () =>
      this.#goTo(this.#watching ? this.#search.expanded + 1 : 1),
    );
    this.element = group(
      t('search.title'),
      selectField({
        label: t('search.algorithm'),
        hint: t('search.algorithm-hint'),
        choices: ALGORITHMS.map((name) => [name, t(`search.${name}`)]),
        value: algorithm,
        onChange: (algorithm) => change({ algorithm }),
      }).element,
      checkField({
        label: t('search.diagonal'),
        hint: t('search.diagonal-hint'),
        value: diagonal,
        onChange: (diagonal) => change({ diagonal }),
      }).element,
      this.#scrubber.element,
      h('div', { class: 'row' }, next, this.#hide),
      this.#facts,
      h('p', { class: 'hint' }, t('search.verdict')),
    );
    this.element.id = 'search';
    this.#search = new Search(map, algorithm, diagonal);
    this.#finish();
    if (expanded !== undefined) this.#goTo(expanded);
  }

  /** How many cells it has expanded, while those are drawn. */
  get expanded() {
    return this.#watching ? this.#search.expanded : undefined;
  }

  /** @param {GridMap} map The one on show. */
  showOn(map) {
    if (map === this.#map) return;
    this.#map = map;
    this.#restart();
  }

  /** Shows every cell that it looked at. */
  demonstrate() {
    this.#goTo(Infinity);
  }

  destroy() {
    this.#search.free();
  }

  /** @param {number} moves That the run has simulated. */
  compare(moves) {
    this.#moves = moves;
    const { route, length, cost } = this.#result;
    /** @param {number} value */
    const found = (value) =>
      !this.#search.done ? '…' : route ? formatNumber(value) : t('search.none');
    fill(
      this.#facts,
      facts([
        [t('search.expanded'), formatNumber(this.#search.expanded)],
        [t('search.moves'), formatNumber(moves)],
        [t('search.length'), found(length)],
        this.#hasCosts && [t('search.cost'), found(cost)],
      ]),
    );
  }

  /** @param {number} elapsedMs */
  frame(elapsedMs) {
    if (this.#working) this.#finish();
    else this.#scrubber.frame(elapsedMs);
  }

  /** @returns {Key[]} */
  legend() {
    const label = t('search.route', { name: t(`search.${this.section.algorithm}`) });
    /** @type {Key[]} */
    const cells = [
      { label: t('search.open'), colour: 'open', shape: 'square' },
      { label: t('search.closed'), colour: 'closed', shape: 'square' },
    ];
    return [{ label, colour: 'search', shape: 'dashed' }, ...(this.#watching ? cells : [])];
  }

  /** @param {Pen} pen */
  drawCells(pen) {
    if (this.#watching) this.#cells[this.#hasCosts ? 'drawTags' : 'draw'](pen);
  }

  /** @param {Pen} pen */
  drawRoute(pen) {
    const { route } = this.#result;
    if (!route || !this.#search.done) return;
    const width = sized(pen, 0.06, 1.5, 3);
    this.#line.draw(pen, route, { colour: 'search', width, dash: [2, 2.6] });
  }

  #restart() {
    this.#search.free();
    this.#search = new Search(this.#map, this.section.algorithm, this.section.diagonal);
    this.#finish();
  }

  #finish(budgetMs = BUDGET_MS) {
    const search = this.#search;
    this.#working = !search.seek(Infinity, budgetMs);
    this.#scrubber.element.inert = this.#working;
    if (this.#working) return this.#setWatching(false);
    const { length = 0, cost = 0, expanded } = search;
    this.#result = { route: search.path(), length, cost, expanded };
    this.#hasCosts = this.#map.costs().length > 0;
    this.#scrubber.load(search.expanded, Math.max(search.expanded / WATCH_SECONDS, 8));
    this.#setWatching(false);
  }

  /** @param {number} count */
  #goTo(count) {
    if (this.#working) this.#finish(Infinity);
    this.#scrubber.goTo(count);
  }

  /** @param {number} count */
  #watch(count) {
    this.#search.seek(Math.floor(count), Infinity);
    this.#cells.paint(this.#map.width, this.#search.marks(), [['open', 0], ['open'], ['closed']]);
    this.#setWatching(true);
  }

  /** @param {boolean} watching */
  #setWatching(watching) {
    this.#watching = watching;
    this.#hide.disabled = !watching;
    this.compare(this.#moves);
    this.#app.redraw();
    this.#app.relabel();
    this.#app.changed();
  }
}

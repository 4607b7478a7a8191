/**
 * The Search view: A* and its relatives, a cell at a time, alone or in a race.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Point } from '../../map/stage.js'
 * @import { SearchSpec } from '../../wasm/views.js'
 * @import { CreateView, View } from '../index.js'
 * @import { Setup } from './session.js'
 */

import '../../messages/search.js';
import './search.css';
import { t } from '../../i18n.js';
import { h } from '../../ui/dom.js';
import { mapExports } from '../../ui/export-buttons.js';
import { announce } from '../../ui/notices.js';
import { onSchemeChange } from '../../ui/palette.js';
import { StaggeredJob } from '../../ui/staggered.js';
import { setStatus } from '../../ui/status.js';
import { drawBody } from './body.js';
import { cellSide, ROOM } from './labels.js';
import { Layers } from './layers.js';
import { LISTED, openList } from './open-list.js';
import { Picture } from './picture.js';
import { scoreTable } from './scores.js';
import { Session } from './session.js';
import { rivalOf, settingsForm } from './settings.js';
import { methodName, promiseOf, SIDES, searchName, statusOf } from './words.js';

/** On a large map, a search that is under way is shown no more often than this. */
const REFRESH_MS = 60;
/** The side of a cell that is zoomed in on, in CSS pixels. */
const CLOSE_CELL = 64;

/** @type {CreateView<SearchSpec>} */
export const create = (app, section) =>
  new SearchView(app, section ?? { settings: { directions: 8 } });

/** @param {Point} point */
const cellAt = ({ x, y }) => [Math.floor(x), Math.floor(y)];

/** @implements {View} */
class SearchView {
  #app;
  #life = new AbortController();
  #session;
  #report;
  /** The step to open at, until the view is first shown. */
  #opening;
  /** The side that the panel is about. */
  #focus;
  /** @type {number[] | undefined} The cell that is pointed at, on the map or in the open list. */
  #pointed;
  #pictures = SIDES.map((_, side) => new Picture(side));
  #showing = new StaggeredJob(() => [() => this.#refresh()], REFRESH_MS);
  #scores = scoreTable();
  #list = openList({ point: (cell) => this.#pointAt(cell), choose: (cell) => this.#zoomTo(cell) });
  #form = settingsForm({
    settings: (change) => {
      const key = this.#focus ? 'rival' : 'settings';
      this.#change({ [key]: { ...this.#session.setup[key], ...change } });
    },
    size: (size) => this.#change({ size }),
    race: (racing) => this.#setRacing(racing),
    focus: (side) => this.#focusOn(side),
  });
  #layers;

  /**
   * @param {App} app
   * @param {SearchSpec} section
   */
  constructor(app, { settings = {}, rival, size = 1, step, about_rival, layers }) {
    this.#app = app;
    this.#opening = /** @type {{ step?: number } | undefined} */ ({ step });
    this.#focus = about_rival && rival ? 1 : 0;
    this.#layers = new Layers(layers, () => this.#refresh());
    this.#session = new Session(
      app,
      { settings, rival, size },
      { hasNews: () => this.#showing.due, changed: () => this.#moved() },
    );
    this.transport = this.#session.transport;
    this.#report = this.#session.searches.report();
    const parts = [this.#form, this.#list, this.#layers].map(({ element }) => element);
    this.panel = h('div', { class: 'panels' }, ...parts);
    const csv = () => this.#session.searches.csv();
    this.transport.element.append(mapExports(app, 'evopath-search', csv));
    this.dock = h('div', {}, this.transport.element, this.#list.line, this.#scores.element);
    onSchemeChange(() => this.#paint(), this.#life.signal);
  }

  /** @returns {SearchSpec} */
  section() {
    const step = this.#opening ? this.#opening.step : this.transport.destination;
    const [layers, about_rival] = [{ ...this.#layers.shown }, this.#focus === 1];
    return { ...this.#session.setup, step, about_rival, layers };
  }

  shown() {
    const opening = this.#opening;
    this.#opening = undefined;
    if (opening) this.#session.open(opening.step);
    this.#showSetup();
  }

  mapChanged() {
    this.#layers.free();
    this.#session.mapChanged();
    this.#refresh();
  }

  caption() {
    const [{ settings }, rival] = this.#report.sides;
    const overlay = this.#layers.overlays.findLast(({ caption }) => caption)?.caption?.();
    return overlay ?? t(rival ? 'search.watch.race' : `search.watch.${settings.algorithm}`);
  }

  /** @returns {ReturnType<View['legend']>} */
  legend() {
    const keys = [
      ...this.#layers.overlays.flatMap((overlay) => overlay.legend()),
      ...this.#report.sides.flatMap((_, side) => this.#pictures[side].legend(this.#showsCells)),
    ];
    if (this.#session.setup.size > 1)
      keys.push({ label: t('search.key.no-room'), colour: 'search-no-room', shape: 'square' });
    return [...new Map(keys.map((key) => [key.label, key])).values()];
  }

  panes() {
    const { sides } = this.#report;
    return sides.length > 1
      ? sides.map((it, at) => `${SIDES[at]}: ${searchName(it.settings)}`)
      : [];
  }

  describe() {
    const { size } = this.#session.setup;
    const body = size > 1 ? ` · ${t('setting.size')} ${size}×${size}` : '';
    return this.#report.sides.map(
      (side) => `${searchName(side.settings)}${body} · ${promiseOf(side, this.#report)}`,
    );
  }

  routes() {
    return this.#report.sides.flatMap((_, side) => this.#pictures[side].route ?? []);
  }

  frame() {
    this.#session.settle();
    if (this.#layers.work()) this.#refresh();
  }

  /** @param {Pen} pen */
  draw(pen) {
    const [picture, { shown, overlays }] = [this.#pictures[pen.pane], this.#layers];
    if (this.#showsCells) picture.drawCells(pen);
    for (const overlay of overlays) overlay.draw(pen);
    const hasNumbers = shown.numbers && cellSide(pen) >= ROOM.number;
    if (this.#showsCells && !hasNumbers) picture.drawLabels(pen, shown);
    if (this.#showsCells || picture.route)
      picture.drawWay(pen, this.#session.setup.size, hasNumbers);
    if (this.#showsCells && hasNumbers) picture.drawLabels(pen, shown);
  }

  /** @param {Pen} pen */
  drawOver(pen) {
    const [{ size }, { shown, overlays }] = [this.#session.setup, this.#layers];
    if (size > 1) {
      const exit = this.#pictures[pen.pane].route?.slice(-2) ?? this.#app.map.exits();
      drawBody(pen, exit, size, 'exit');
      drawBody(pen, this.#app.map.start(), size, 'entrance');
    }
    for (const overlay of overlays) overlay.drawOver?.(pen, shown, this.#pointed);
    if (this.#pointed && this.#showsCells) this.#pictures[pen.pane].drawPointed(pen, this.#pointed);
  }

  /** @param {Point | undefined} point */
  hover(point) {
    this.#pointAt(point && cellAt(point));
  }

  /** @param {Point} point */
  tap(point) {
    if (point.pane !== this.#focus) this.#focusOn(point.pane);
    // After a finger lifts, the map is told that nothing is over it.
    requestAnimationFrame(() => {
      if (this.#life.signal.aborted) return;
      this.hover(point);
      const layers = [this.#pictures[point.pane], ...this.#layers.overlays];
      announce(layers.flatMap((layer) => layer.describe?.(cellAt(point)) ?? []).join('. '));
    });
  }

  destroy() {
    this.#life.abort();
    this.#layers.free();
    this.#session.searches.free();
  }

  get #showsCells() {
    return !this.#layers.overlays.some((overlay) => overlay.hidesCells);
  }

  /** @param {Partial<Setup>} change */
  #change(change) {
    this.#app.remember();
    if ('rival' in change) this.#focus = change.rival ? 1 : 0;
    this.#session.change(change);
    this.#showSetup();
  }

  /** @param {boolean} racing */
  #setRacing(racing) {
    this.#change({ rival: racing ? rivalOf(this.#report.sides[0].settings) : undefined });
    if (racing) this.#session.open();
  }

  /** @param {number} side */
  #focusOn(side) {
    this.#focus = side;
    this.#showSetup();
  }

  /** @param {number[] | undefined} cell */
  #pointAt(cell) {
    if (String(cell) === String(this.#pointed)) return;
    this.#pointed = cell;
    this.#list.mark(cell);
    this.#app.redraw();
  }

  /** @param {number[]} cell */
  #zoomTo([x, y]) {
    const { camera } = this.#app.stage;
    camera.zoom(Math.max((CLOSE_CELL * devicePixelRatio) / camera.cell, 1));
    camera.reveal(x + 0.5, y + 0.5);
    this.#app.redraw();
  }

  /** The transport has moved, or has started or stopped. */
  #moved() {
    const [{ busy }, before] = [this.transport, this.#report.step];
    if (!busy || this.#app.mapIsSmall || this.#showing.due) this.#showing.runWhole();
    // Whoever steps while zoomed in wants to see what the step did.
    const cell = this.#report.sides[this.#focus]?.current?.cell;
    if (cell && !busy && Math.abs(this.#report.step - before) === 1)
      this.#app.stage.camera.reveal(cell[0] + 0.5, cell[1] + 0.5);
  }

  #showSetup() {
    this.#refresh();
    const inForce = this.#report.sides.map((side) => side.settings);
    this.#form.show(this.#session.setup, inForce, this.#focus);
  }

  #paint() {
    const { searches } = this.#session;
    this.#report.sides.forEach((side, nth) => {
      this.#pictures[nth].show(searches, side, this.#app.map.width);
    });
    this.#app.redraw();
  }

  #refresh() {
    const [app, { searches, setup }] = [this.#app, this.#session];
    const report = searches.report();
    const { settings } = report.sides[this.#focus];
    this.#report = report;
    this.#layers.update(app, { size: setup.size, directions: settings.directions });
    this.#paint();
    this.#scores.show(report);
    const head = searches.openList(this.#focus, LISTED);
    this.#list.show(head, report.sides[this.#focus], setup.rival && SIDES[this.#focus]);
    this.#list.mark(this.#pointed);
    const status = statusOf(report, setup.size);
    if (!setup.rival && report.sides[0].cost !== undefined) {
      const label = t('search.race-it', { name: methodName(rivalOf(settings)) });
      status.action = { label, run: () => this.#setRacing(true) };
    }
    const { step: generation, digest } = report;
    setStatus({ ...status, generation, digest, busy: this.transport.busy });
    app.relabel();
    app.changed();
  }
}

/**
 * Keys, mouse and touch in a game: the player is steered as ever, but has no blows, and while
 * nobody steers a click builds a tower or lays out a patrol.
 * @import { App } from '../../../app/app.js'
 * @import { Point } from '../../../map/stage.js'
 * @import { Session } from '../session.js'
 * @typedef {[number, number]} Cell
 */

import { isRepeatClick } from '../../../ui/double-click.js';
import { distance } from '../bodies.js';
import { Input } from '../input.js';
import { change, gameOf, patrolsOf, setRound } from './game.js';

/** How near a guard a click chooses it, in cells. */
const GRIP = 0.5;

export class GameInput extends Input {
  #app;
  #session;

  /**
   * @param {App} app
   * @param {Session} session
   * @param {AbortSignal} signal Ends its listening.
   */
  constructor(app, session, signal) {
    super(app, session, signal);
    this.#app = app;
    this.#session = session;
  }

  /** The next click says where it starts. */
  addGuard() {
    const session = this.#session;
    this.#app.chooseTool('pick');
    if (session.status.outcome) session.restart(session.seed);
    if (session.live) session.act({ control: 'autopilot' });
    session.choose(patrolsOf(session).length);
  }

  strike() {}

  /** @param {KeyboardEvent} event */
  key(event) {
    const isBlow = event.code === 'Space' || event.code === 'KeyF';
    return gameOf(this.#session).spec.game !== 'defence' && !isBlow && super.key(event);
  }

  /** @param {Point} point */
  tap(point) {
    if (this.#session.live) return super.tap(point);
    // The second click of a double click would take back the first.
    if (isRepeatClick && !this.#app.stage.cursor) return;
    const { game } = gameOf(this.#session).spec;
    /** @type {Cell} */
    const cell = [Math.floor(point.x), Math.floor(point.y)];
    if (game === 'defence') this.#build(cell);
    if (game === 'patrols') this.#layOut(cell, point);
  }

  /** @param {Cell} cell */
  #build(cell) {
    if (!this.#edits || this.#app.stage.ground.at(...cell) !== 'floor') return;
    change(this.#session, { towers: toggled(gameOf(this.#session).spec.towers, cell) });
  }

  /**
   * @param {Cell} cell
   * @param {Point} point
   */
  #layOut(cell, point) {
    const session = this.#session;
    const round = patrolsOf(session).at(session.chosen);
    const [guards] = session.arena.figures(1);
    const guard = guards.find((it) => distance(it, point) <= GRIP)?.patrol;
    const isWaypoint = round?.some(isAt(cell));
    if (round && !isWaypoint && guard !== undefined) return session.choose(guard);
    const isOpen = (this.#app.stage.ground.at(...cell) ?? 'wall') !== 'wall';
    if (this.#edits && (isOpen || isWaypoint)) setRound(session, toggled(round ?? [], cell));
  }

  /** Looking never destroys. */
  get #edits() {
    return !this.#app.embedded && this.#app.tool !== 'pan';
  }
}

/** @type {(cell: Cell) => (other: Cell) => boolean} */
const isAt = (cell) => (other) => String(other) === String(cell);

/** @type {(cells: Cell[], cell: Cell) => Cell[]} */
const toggled = (cells, cell) =>
  cells.some(isAt(cell)) ? cells.filter((other) => !isAt(cell)(other)) : [...cells, cell];

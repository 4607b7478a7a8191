/// <reference lib="esnext.disposable" preserve="true" />
/**
 * @import { Brain } from './brain.js'
 * @import { Level } from './level.js'
 * @import { Point, PointLike } from './points.js'
 *
 * @typedef {object} AgentSettings
 * @property {number} [speed] In cells a second on plain floor, from 0 to 240: 4 by default.
 * @property {number} [radius] In cells, from 0 to 2: 0.3.
 * @property {'shortest' | 'varied' | { brain: Brain }} [routing] With `varied` it is dealt one of
 *   several evolved routes, and sets off by the shortest while those are bred. With a brain it has
 *   no route, and feels its way.
 * @property {Brain} [brain] Short for `routing: { brain }`.
 *
 * @typedef {object} CrowdEvent How an order ended. The body now stands until it has another.
 * @property {number} id
 * @property {'arrived' | 'blocked'} type
 *
 * @typedef {object} Cone A field of view, about the way that a body faces.
 * @property {number} [range] In cells: 8 by default.
 * @property {number} [angle] Its whole width, in degrees from 0 to 360: 90.
 */

import { Crowd as Core, freshSeed } from '../wasm/evopath.js';
import { isArray, json, number, object, warnOfUnknown, whole } from './arguments.js';
import { coreOf } from './brain.js';
import { refusal } from './errors.js';
import { Handle } from './handle.js';
import { mapOf } from './maps.js';
import { cell, coordinate, point, unpair } from './points.js';

/**
 * Bodies that go where a game sends them: round walls, over terrain, and keeping apart. It has its
 * own copy of the level, and ignores the level's ends. Positions are in cells, and times in seconds.
 */
export class Crowd {
  #handle;

  /**
   * @param {Level} level
   * @param {{ seed?: number }} [settings] The seed decides the `varied` routes.
   */
  constructor(level, settings = {}) {
    const map = mapOf(level);
    const { seed = freshSeed(), ...unknown } = object('settings', settings);
    this.#handle = new Handle('Crowd', map, () => new Core(map, whole('seed', seed)));
    warnOfUnknown('Crowd', unknown, console.warn);
  }

  /**
   * Adds a body, standing at the free place nearest to a point.
   * @param {PointLike} position
   * @param {AgentSettings} [settings]
   * @returns {number} Its id. They count from 0, and none is used twice.
   */
  add(position, settings = {}) {
    const at = point('position', position);
    const { brain, body } = brainApart(object('settings', settings));
    return this.#handle.update((crowd) =>
      brain ? crowd.addWithBrain(...at, json(body), brain) : crowd.add(...at, json(body)),
    );
  }

  /**
   * @param {number} id
   * @returns {boolean} Whether there was such a body.
   */
  remove(id) {
    return this.#handle.update((crowd) => crowd.remove(whole('id', id)));
  }

  /**
   * Sends a body to a goal, in place of any order that it has. The order ends in one event, unless
   * another replaces it first. To follow something, send the body again on every frame.
   * @param {number} id
   * @param {PointLike} goal
   */
  send(id, goal) {
    this.#handle.core.send(whole('id', id), ...point('goal', goal));
  }

  /**
   * Sends up to 64 bodies after a quarry as a team, which closes in by different ways. Call it
   * again as the quarry moves. A hunter arrives within half a cell of it.
   * @param {ArrayLike<number>} ids
   * @param {PointLike} quarry
   */
  hunt(ids, quarry) {
    if (!isArray(ids)) throw refusal('ids', 'an array of ids', ids);
    const hunters = Uint32Array.from(ids, (id, index) => whole(`ids[${index}]`, id));
    this.#handle.core.hunt(hunters, ...point('quarry', quarry));
  }

  /**
   * Has a body go round some waypoints for ever. Its only event is `blocked`.
   * @param {number} id
   * @param {readonly PointLike[]} waypoints
   * @param {{ pause?: number }} [settings] The seconds that it stands at each: none by default.
   */
  patrol(id, waypoints, settings = {}) {
    if (!Array.isArray(waypoints)) throw refusal('waypoints', 'an array of points', waypoints);
    const points = Array.from(waypoints, (each, index) => point(`waypoints[${index}]`, each));
    const { pause = 0, ...unknown } = object('settings', settings);
    const pairs = Float64Array.from(points.flat());
    this.#handle.core.patrol(whole('id', id), pairs, number('pause', pause));
    warnOfUnknown('patrol', unknown, console.warn);
  }

  /**
   * Cancels a body's order, with no event.
   * @param {number} id
   */
  stop(id) {
    this.#handle.core.stop(whole('id', id));
  }

  /**
   * Puts a body at the free place nearest to a point. It goes on with its order from there.
   * @param {number} id
   * @param {PointLike} position
   */
  place(id, position) {
    this.#handle.core.place(whole('id', id), ...point('position', position));
  }

  /**
   * @param {number} id
   * @param {number} speed In cells a second. At 0 it keeps its order, and others cannot push it.
   */
  setSpeed(id, speed) {
    this.#handle.core.setSpeed(whole('id', id), number('speed', speed));
  }

  /**
   * Turns a body to face a direction, until it next walks.
   * @param {number} id
   * @param {PointLike} direction
   */
  face(id, direction) {
    this.#handle.core.face(whole('id', id), ...point('direction', direction));
  }

  /**
   * Builds or removes a wall. A body that it overlaps moves at once to the nearest free place.
   * @param {number} x
   * @param {number} y
   * @param {boolean} [wall]
   */
  setWall(x, y, wall = true) {
    this.#handle.update((crowd) => crowd.setWall(...cell('the cell', [x, y]), Boolean(wall)));
  }

  /**
   * Sets what a cell costs to cross, from 0.01 to 1,000. Dear ground is avoided, and slows a body.
   * @param {number} x
   * @param {number} y
   * @param {number} cost
   */
  setCost(x, y, cost) {
    const at = cell('the cell', [x, y]);
    this.#handle.update((crowd) => crowd.setCost(...at, number('cost', cost)));
  }

  /**
   * Whether the cell under a point is on the map and not a wall, as the map now is.
   * @param {number} x
   * @param {number} y
   * @returns {boolean}
   */
  isOpen(x, y) {
    return this.#handle.core.isOpen(coordinate('x', x), coordinate('y', y));
  }

  /**
   * Lets time pass, in ticks of a sixtieth of a second. What is left over counts toward the next.
   * @param {number} seconds Over a quarter counts as a quarter.
   * @returns {CrowdEvent[]} The orders that ended.
   */
  step(seconds) {
    const events = this.#handle.update((crowd) => crowd.step(number('seconds', seconds)));
    return unpair(events).map(([id, isBlocked]) => ({
      id,
      type: isBlocked ? 'blocked' : 'arrived',
    }));
  }

  /** @returns {number} How many bodies there are. */
  get size() {
    return this.#handle.core.size();
  }

  /** @returns {Uint32Array} The id of every body, in ascending order. */
  ids() {
    return this.#handle.core.ids();
  }

  /** @returns {Float64Array} The x and y of every body, in the order of `ids()`. */
  positions() {
    return this.#handle.core.positions();
  }

  /**
   * The same for drawing: between the last two ticks, so that motion is even at any frame rate.
   * @returns {Float64Array}
   */
  drawnPositions() {
    return this.#handle.core.drawnPositions();
  }

  /**
   * @param {number} id
   * @returns {Point} Its centre.
   */
  position(id) {
    return unpair(this.#handle.core.position(whole('id', id)))[0];
  }

  /**
   * @param {number} id
   * @returns {Point} How it moved in the last tick, in cells a second.
   */
  velocity(id) {
    return unpair(this.#handle.core.velocity(whole('id', id)))[0];
  }

  /**
   * @param {number} id
   * @returns {Point} The way that it faces, at length 1.
   */
  heading(id) {
    return unpair(this.#handle.core.heading(whole('id', id)))[0];
  }

  /**
   * @param {number} id
   * @returns {Point[]} Its position and then the turns of its route, or nothing if it has none yet.
   */
  way(id) {
    return unpair(this.#handle.core.way(whole('id', id)));
  }

  /**
   * Whether a point is in a body's cone, with no wall between. Other bodies hide nothing.
   * @param {number} id
   * @param {PointLike} target
   * @param {Cone} [cone]
   * @returns {boolean}
   */
  sees(id, target, cone = {}) {
    return this.#handle.core.sees(whole('id', id), ...point('target', target), ...measures(cone));
  }

  /**
   * The polygon of what a body sees, for drawing. Its first corner is the body's centre.
   * @param {number} id
   * @param {Cone} [cone]
   * @returns {Point[]}
   */
  outline(id, cone = {}) {
    return unpair(this.#handle.core.outline(whole('id', id), ...measures(cone)));
  }

  /** Frees its memory now, and not when the garbage collector does. It cannot be used after. */
  free() {
    this.#handle.free();
  }

  [Symbol.dispose]() {
    this.free();
  }
}

/**
 * A body's brain, if it has one, and the settings that go to the core as JSON.
 * @param {AgentSettings} settings
 */
function brainApart({ brain, routing, ...body }) {
  if (brain !== undefined && routing !== undefined)
    throw refusal('routing', 'left out for a body with a brain', routing);
  if (typeof routing === 'object') {
    if (Object.keys(routing ?? {}).join() !== 'brain')
      throw refusal('routing', "'shortest', 'varied' or { brain }", routing);
    return { brain: coreOf(routing.brain), body };
  }
  return { brain: brain === undefined ? brain : coreOf(brain), body: { ...body, routing } };
}

/**
 * @param {Cone} cone
 * @returns {[range: number, angle: number]}
 */
function measures(cone) {
  const { range = 8, angle = 90, ...unknown } = object('cone', cone);
  if (Object.keys(unknown).length > 0) throw refusal('cone', 'only a range and an angle', cone);
  return [number('range', range), number('angle', angle)];
}

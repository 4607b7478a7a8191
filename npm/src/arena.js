/**
 * @import { Brain } from './brain.js'
 * @import { Level } from './level.js'
 * @import { Point, PointLike } from './points.js'
 *
 * @typedef {object} Profile One kind of NPC. Speeds are in 32nds of a cell a tick.
 * @property {'random-walk' | 'axis-chase' | 'axis-evade' | 'vector-track' | 'vector-evade' | 'pursue' | 'arrive' | 'follow-route'} [behaviour]
 * @property {number} [speed] 2 by default.
 * @property {number} [rate] How much its velocity may change in a tick: 0.25.
 * @property {number} [damping] Multiplies a velocity that is too high. 1, the default, cuts it exactly.
 * @property {number} [hold] The ticks for which a random walk holds a velocity: 30.
 * @property {'direct' | 'path' | 'escape' | 'brain'} [navigation] With `path` it chases round walls.
 *   With `escape` it also flees round them, to the farthest cell that it can reach before the
 *   player. With `brain` it chases by feeling for them, with no map.
 * @property {Brain} [brain] The shipped one by default. Giving one makes `brain` the default
 *   navigation.
 * @property {'shortest' | 'evolved'} [routing] For `follow-route`.
 * @property {PointLike} [goal] For `follow-route`: the entrance by default.
 * @property {boolean} [separation] Whether it keeps out of other NPCs.
 * @property {Zones} [zones] Makes it a guard. `{}` takes every default.
 *
 * @typedef {object} Zones Radii are in cells.
 * @property {number} [patrol] 2 by default.
 * @property {number} [alert] 4.
 * @property {number} [attack] 0.9.
 * @property {number} [health] 100. Each of the player's blows takes 25.
 * @property {number} [flee_below] The share of its health at which it flees: 0.3.
 * @property {number} [damage] What each blow takes from the player's 100: 10.
 *
 * @typedef {object} Body
 * @property {Point} position In cells: cell (0, 0) spans 0 to 1.
 * @property {Point} velocity
 * @property {number} health From 0 to 1.
 *
 * @typedef {Body & { id: number, state: 'patrol' | 'chase' | 'attack' | 'flee' | 'return' | 'down' }} Npc
 */

import { freshSeed, Game } from '../wasm/evopath.js';
import { json, object, warnOfUnknown, whole } from './arguments.js';
import { coreOf } from './brain.js';
import { Handle } from './handle.js';
import { mapOf } from './maps.js';
import { cell, point } from './points.js';

/** A player and steering NPCs on a level. The player starts at the entrance, standing still. */
export class Arena {
  /** The rate of `step` that the default speeds are meant for. */
  static TICKS_PER_SECOND = 60;
  #handle;

  /**
   * @param {Level} level
   * @param {{ seed?: number }} [settings]
   */
  constructor(level, settings = {}) {
    const map = mapOf(level);
    const { seed = freshSeed(), ...unknown } = object('settings', settings);
    this.#handle = new Handle('Arena', map, () => new Game(map, whole('seed', seed)));
    warnOfUnknown('Arena', unknown, console.warn);
    this.steer([0, 0]);
  }

  /**
   * @param {Profile} profile
   * @param {PointLike} position
   * @returns {number} The NPC's id.
   */
  add(profile, position) {
    const { goal, brain, navigation = brain ? 'brain' : undefined } = object('profile', profile);
    const settings = json({
      ...profile,
      navigation,
      brain: brain && JSON.parse(coreOf(brain).write()),
      goal: goal && cell('goal', goal),
    });
    return this.#handle.update((game) => game.add(settings, ...point('position', position)));
  }

  /**
   * Adds the NPCs that the page's **Save NPCs** wrote, each where it started there.
   * @param {string | object} cast The file's text, or its parsed JSON.
   * @returns {number[]} Their ids.
   */
  addCast(cast) {
    const file = typeof cast === 'string' ? cast : json(object('cast', cast));
    return [...this.#handle.update((game) => game.addCast(file))];
  }

  /**
   * @param {number} id
   * @returns {boolean} Whether there was such an NPC.
   */
  remove(id) {
    return this.#handle.update((game) => game.remove(whole('id', id)));
  }

  /**
   * Sends the player this way until told otherwise: at full speed for a length of 1 or more.
   * @param {PointLike} heading
   */
  steer(heading) {
    this.#handle.core.steer(...point('heading', heading));
  }

  /**
   * Puts the player somewhere, for a game that moves it by its own rules. Called before each
   * step, or at least every tenth, it gives the player the velocity of that movement.
   * @param {PointLike} position
   * @returns {Point} Where the player went: the nearest place that is clear of the walls.
   */
  placePlayer(position) {
    this.#handle.core.placePlayer(...point('position', position));
    return this.player().position;
  }

  /** Has the player hit out at the next tick. */
  strike() {
    this.#handle.core.strike();
  }

  /**
   * Changes the walls, as when a door opens.
   * @param {Level} level
   */
  setLevel(level) {
    const map = mapOf(level);
    this.#handle.update((game) => game.setMap(map));
  }

  /** Goes on by one tick. */
  step() {
    this.#handle.update((game) => game.step());
  }

  /** @returns {number} The radius of every body, in cells. */
  get radius() {
    return this.#handle.core.radius();
  }

  /** @returns {Body} */
  player() {
    return this.#handle.core.player();
  }

  /** @returns {Npc[]} */
  npcs() {
    return this.#handle.core.npcs();
  }

  /** @returns {'won' | 'lost' | undefined} */
  get outcome() {
    return this.#handle.core.outcome();
  }

  /** Frees its memory now, and not when the garbage collector does. It cannot be used after. */
  free() {
    this.#handle.free();
  }

  [Symbol.dispose]() {
    this.free();
  }
}

/**
 * Names for the numbers that the core sends about each body.
 * @import { GridMap } from '../../wasm/evopath.js'
 * @import { Arena, Behaviour, State } from '../../wasm/views.js'
 * @typedef {ReturnType<typeof npcAt>} Npc
 */

/** @type {State[]} In the core's order. */
export const STATES = ['patrol', 'chase', 'attack', 'flee', 'return', 'down'];
/** @type {Behaviour[]} In the core's order. */
export const BEHAVIOURS = [
  'random-walk',
  'axis-chase',
  'axis-evade',
  'vector-track',
  'vector-evade',
  'pursue',
  'arrive',
  'follow-route',
];
/** How far the player's blows reach, in cells. */
export const REACH = 1.4;
const ROW = 16;

/**
 * @param {Arena} arena
 * @param {number} alpha How far through the last tick.
 */
export function npcsOf(arena, alpha) {
  const rows = arena.npcs(alpha);
  return Array.from({ length: rows.length / ROW }, (_, index) => npcAt(rows, index * ROW));
}

/**
 * @param {Float32Array} rows
 * @param {number} i
 */
const npcAt = (rows, i) => ({
  id: rows[i],
  x: rows[i + 1],
  y: rows[i + 2],
  vx: rows[i + 3],
  vy: rows[i + 4],
  steerX: rows[i + 5],
  steerY: rows[i + 6],
  state: STATES[rows[i + 7]],
  behaviour: BEHAVIOURS[rows[i + 8]],
  age: rows[i + 9],
  health: rows[i + 10],
  homeX: rows[i + 11],
  homeY: rows[i + 12],
  isGuard: !Number.isNaN(rows[i + 13]),
  patrol: rows[i + 13],
  alert: rows[i + 14],
  attack: rows[i + 15],
});

/**
 * @param {Arena} arena
 * @param {number} alpha
 */
export function playerOf(arena, alpha) {
  const [x, y, vx, vy, health, sinceStrike, sinceWound] = arena.player(alpha);
  return { x, y, vx, vy, health, sinceStrike, sinceWound };
}

/** @type {(a: { x: number, y: number }, b: { x: number, y: number }) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The id of the chasing guard that the player is likely to meet: the nearest to halfway to the exit.
 * @param {Arena} arena
 * @param {GridMap} map
 */
export function guardOnTheWay(arena, map) {
  const [start, exit] = [map.start(), map.exits()];
  const halfway = { x: (start[0] + exit[0]) / 2, y: (start[1] + exit[1]) / 2 };
  const guards = npcsOf(arena, 1).filter(
    ({ isGuard, behaviour }) => isGuard && !behaviour.endsWith('evade'),
  );
  return guards.sort((a, b) => distance(a, halfway) - distance(b, halfway)).at(0)?.id;
}

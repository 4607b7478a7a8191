// A tick of the arena, with the history that the page keeps: by the size of the cast, and
// against Yuka.

import * as YUKA from 'yuka';
import initViews, { Arena } from '../../www/wasm/views.js';
import { core, sideBySide, timed } from './common.js';

await initViews({ module_or_path: new URL('../../www/wasm/views_bg.wasm', import.meta.url) });

const ROUNDS = 7;
const TICKS = 120;
const SIDE = 100;
const TRACKER = { behaviour: 'vector-track', separation: true };

/** An open square, with the entrance in its middle. */
function field() {
  const rows = Array.from({ length: SIDE }, () => Array(SIDE).fill(0));
  [rows[SIDE / 2][SIDE / 2], rows[0][0]] = [8, 9];
  return core.readMap(new TextEncoder().encode(rows.map((row) => row.join('')).join('\n')));
}

const rooms = () => core.generateMap('{"style": "rooms", "width": 512, "height": 512, "seed": 1}');

/** Each has a map, its cast but for the count, and the tick from which it is timed. */
const CASES = {
  'Trackers with separation, closing in': [
    field,
    { profile: TRACKER, at: [50, 50], spread: 50 },
    0,
  ],
  'The same, packed round the player': [field, { profile: TRACKER, at: [50, 50], spread: 20 }, 300],
  'The same, all starting on one spot': [field, { profile: TRACKER, at: [40, 40] }, 0],
  'Guards with zones, on a 512 x 512 map': [rooms, { at: [256, 256], spread: 256 }, 0],
  'Chasers with paths, all over that map': [
    rooms,
    { profile: { ...TRACKER, navigation: 'path' }, at: [256, 256], spread: 256 },
    0,
  ],
};

/**
 * A contender that runs the same stretch of ticks each time.
 * @param {Arena} arena
 * @param {number} from
 * @param {number} ticks
 */
function replaying(arena, from, ticks) {
  return () => {
    arena.seek(from, Infinity);
    arena.forgetFuture();
    for (let tick = 0; tick < ticks; tick++) arena.step();
    return ticks;
  };
}

/** @param {number[]} counts */
async function bySize(counts) {
  const results = [];
  for (const [name, row] of Object.entries(CASES)) {
    const [makeMap, group, from] = /** @type {[typeof field, object, number]} */ (row);
    const map = makeMap();
    const arenas = counts.map(
      (count) => new Arena(core.packMap(map), JSON.stringify({ cast: [{ ...group, count }] })),
    );
    // Long enough on the large map for the player to leave the far flood's anchor.
    const ticks = makeMap === rooms ? 3 * TICKS : TICKS;
    const contenders = arenas.map((arena) => replaying(arena, from, ticks));
    results.push({ name, seconds: await sideBySide(ROUNDS, contenders) });
    for (const arena of arenas) arena.free();
  }
  return results;
}

/**
 * Yuka's seek and separation, from the same places, at the same speed, after the same target.
 * @param {Float32Array} npcs
 * @param {Float32Array[]} targets The player at each tick.
 * @param {number} cells Along each side of its partition.
 */
function yuka(npcs, targets, cells) {
  const manager = new YUKA.EntityManager();
  manager.spatialIndex = new YUKA.CellSpacePartitioning(SIDE, 1, SIDE, cells, 1, cells);
  const target = new YUKA.Vector3();
  const vehicles = Array.from({ length: npcs.length / 16 }, () => {
    const vehicle = new YUKA.Vehicle();
    // In cells and seconds. The arena keeps no orientation, so Yuka is spared that too.
    Object.assign(vehicle, { maxSpeed: 3.75, maxForce: 28, updateOrientation: false });
    Object.assign(vehicle, { updateNeighborhood: true, neighborhoodRadius: 0.6 });
    vehicle.steering.add(Object.assign(new YUKA.SeparationBehavior(), { weight: 5 }));
    vehicle.steering.add(new YUKA.SeekBehavior(target));
    manager.add(vehicle);
    return vehicle;
  });
  return () => {
    vehicles.forEach((vehicle, i) => {
      vehicle.position.set(npcs[16 * i + 1] - SIDE / 2, 0, npcs[16 * i + 2] - SIDE / 2);
      vehicle.velocity.set(0, 0, 0);
    });
    for (const [x, y] of targets) {
      target.set(x - SIDE / 2, 0, y - SIDE / 2);
      manager.update(1 / 60);
    }
    return targets.length;
  };
}

async function againstYuka() {
  const cast = [{ profile: TRACKER, at: [50, 50], spread: 50, count: 1000 }];
  const arena = new Arena(core.packMap(field()), JSON.stringify({ cast }));
  const npcs = arena.npcs(1);
  const targets = Array.from({ length: TICKS }, () => (arena.step() ? arena.player(1) : npcs));
  // Yuka gets whichever partition suits it best.
  const trials = [4, 6, 8, 10, 14, 20].map((cells) => {
    const run = yuka(npcs, targets, cells);
    return { cells, run, seconds: Math.min(timed(run), timed(run)) };
  });
  const { cells, run } = trials.reduce((a, b) => (a.seconds <= b.seconds ? a : b));
  return { cells, seconds: await sideBySide(ROUNDS, [replaying(arena, 0, TICKS), run]) };
}

/** @param {number[]} counts */
export default async (counts) => ({ sizes: await bySize(counts), rival: await againstYuka() });

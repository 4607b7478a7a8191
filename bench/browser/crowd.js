// The ticks of the npm package's Crowd, each timed on its own from the first order on.

import { Crowd, init, Level } from '../../npm/src/index.js';
import { core, timed } from './common.js';
import { navMeshOf, recast, yuka } from './crowd-rivals.js';

await init();

const ROUNDS = 3;
const TICKS = 600;

function generated(style, side) {
  const map = core.generateMap(JSON.stringify({ style, width: side, height: side, seed: 1 }));
  const ends = { start: map.start(), exits: [map.exits()] };
  return new Level({ width: side, height: side, walls: map.walls(), ...ends });
}

/** For each agent an open cell to start from, and one of so many goals. The same every time. */
function errandsOn(level, count, goalCount) {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const place = () => {
    const point = [below(level.width) + 0.5, below(level.height) + 0.5];
    return level.isOpen(point) ? point : place();
  };
  const goals = Array.from({ length: goalCount }, place);
  return Array.from({ length: count }, (_, n) => ({ from: place(), to: goals[n % goalCount] }));
}

/**
 * A game's loop. Whoever is done is sent on to another goal. Each second a wall goes up on a turn
 * of some agent's route, or the last one comes down.
 */
function ours(level, errands, routing = 'shortest') {
  const crowd = new Crowd(level, { seed: 1 });
  for (const { from, to } of errands) crowd.send(crowd.add(from, { routing }), to);
  let [ticks, wall] = [0, undefined];
  return {
    crowd,
    tick() {
      if (++ticks % 60 === 0) {
        if (wall) crowd.setWall(...wall, false);
        wall = wall ? undefined : crowd.way(ticks % errands.length).slice(1, -1)[0];
        if (wall) crowd.setWall(...wall, true);
      }
      for (const { id } of crowd.step(1 / 60)) crowd.send(id, errands[ticks % errands.length].to);
      crowd.positions();
    },
    positions: () => crowd.positions(),
    free: () => crowd.free(),
  };
}

/** The seconds of each tick, and the agents' mean speed, which shows that they were not idle. */
function play(contender, ticks = TICKS) {
  const seconds = [];
  let [before, walked] = [contender.positions(), 0];
  while (seconds.length < ticks) {
    for (let tick = 0; tick < 15; tick++) seconds.push(timed(contender.tick));
    const now = contender.positions();
    for (let at = 0; at < now.length; at += 2) {
      walked += Math.hypot(now[at] - before[at], now[at + 1] - before[at + 1]);
    }
    before = now;
  }
  contender.free();
  return { seconds, speed: walked / (before.length / 2) / (ticks / 60) };
}

/** Plays each contender in turn, round after round, once the compilers have warmed up. */
async function rounds(contenders) {
  const results = contenders.map(([name]) => ({ name, runs: [] }));
  for (let round = -1; round < ROUNDS; round++) {
    for (const [index, [, make]] of contenders.entries()) {
      const run = play(make(), round < 0 ? TICKS / 5 : TICKS);
      if (round >= 0) results[index].runs.push(run);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return results;
}

function besideRivals(level) {
  const errands = errandsOn(level, 1000, 10);
  const planner = ours(level, errands).crowd;
  for (const id of planner.ids()) planner.setSpeed(id, 0);
  for (let quarter = 0; quarter < 40; quarter++) planner.step(0.25);
  const ways = errands.map(({ from }, id) => [from, ...planner.way(id).slice(1)]);
  planner.free();

  const trial = (cells) => play(yuka(level.width, ways, cells), 30).seconds.sort((a, b) => a - b);
  const trials = [4, 6, 8, 10, 14, 20].map((cells) => ({ cells, median: trial(cells)[15] }));
  const { cells } = trials.reduce((a, b) => (a.median <= b.median ? a : b));
  const navMesh = navMeshOf(level);
  return rounds([
    ['evopath', () => ours(level, errands)],
    ['Yuka', () => yuka(level.width, ways, cells)],
    ['recast-navigation', () => recast(navMesh, errands)],
  ]);
}

/** @param {string | undefined} battleground The text of that map, if it is at hand. */
export default async function measure(battleground) {
  const on = (name, level, count, goals, routing) => {
    const errands = errandsOn(level, count, goals);
    return [name, () => ours(level, errands, routing)];
  };
  const [rooms, vast] = [256, 2048].map((side) => generated('rooms', side));
  const field = battleground && Level.read(battleground, { onNote() {} });
  const counts = [1000, 2000, 5000];
  return {
    rivals: await besideRivals(rooms),
    sizes: await rounds(counts.map((count) => on(count, rooms, count, 10))),
    stalls: await rounds([
      on('1,000 with 10 goals, 256 x 256 open field', generated('scatter', 256), 1000, 10),
      on('1,000 with 10 goals, 256 x 256 looped maze', generated('loops', 256), 1000, 10),
      ...(field ? [on('100 varied with 100 goals, battleground', field, 100, 100, 'varied')] : []),
      on('100 varied with 10 goals, 2,048 x 2,048 rooms', vast, 100, 10, 'varied'),
      on('1,000 with 10 goals, 2,048 x 2,048 rooms', vast, 1000, 10),
    ]),
  };
}

// The npm package's Pathfinder in Node, beside l1-path-finder; then the crate's, natively.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import { init, Level, Pathfinder } from '../../npm/src/index.js';
import { allocatedBytes } from '../../npm/wasm/evopath.js';
import { sideBySide, timed } from '../harness/stopwatch.js';
import { ratio, time } from '../harness/tables.js';

const ROUNDS = 7;
/** About so many problems of each map, spread evenly over its scenario file. */
const PROBLEMS = 300;

/** @param {import("../harness/bench.js").Bench} bench */
export default async function measure(bench) {
  if (!bench.samples) {
    console.error('skipped: set EVOPATH_MAPS to the folder of sample maps');
    return [];
  }
  await init();
  const read = (path) => readFileSync(`${bench.samples}/${path}`, 'utf8');
  const rows = [];
  for (const [name, { scen }] of Object.entries(JSON.parse(read('expected.json')))) {
    if (!name.startsWith('movingai/')) continue;
    const level = Level.read(read(name), { onNote() {} });
    const problems = scen ? published(level, read(`movingai/${scen}`)) : scattered(level);
    rows.push([basename(name, '.map'), ...(await compare(level, problems))]);
  }
  const mean = (side, column) =>
    Array.from({ length: ROUNDS }, (_, round) =>
      Math.exp(
        rows.reduce((sum, row) => sum + Math.log(row[column][side][round]), 0) / rows.length,
      ),
    );
  const means = [3, 4].map((column) => ratio(mean('slow', column), mean('fast', column)));
  rows.push(['Geometric mean', '', '', ...means, '', '', '', '']);
  const columns = ['Map', 'A route', 'l1', 'Faster by', 'Unprepared'];
  columns.push('Set-up', 'l1', 'MB', 'l1');
  const title = 'Prepared 4-way routes through the npm package in Node, beside l1-path-finder';
  return [{ title, columns, rows }, ...bench.native('pathfinder')];
}

async function compare(level, problems) {
  const { width, height } = level;
  const isWall = (_, at) => Number(!level.isOpen(at % width, Math.floor(at / width)));
  const walls = ndarray(
    Uint8Array.from({ length: width * height }, isWall),
    [width, height],
    [1, width],
  );
  const plain = new Pathfinder(level);
  const ours = setUp(allocatedBytes, () => {
    const finder = new Pathfinder(level);
    finder.prepare();
    return finder;
  });
  const theirs = setUp(heapBytes, () => createPlanner(walls));
  const solvers = [
    ([from, to]) => ours.made.route(from, to)?.cost ?? Infinity,
    ([from, to]) => theirs.made.search(from[0], from[1], to[0], to[1], []),
    ([from, to]) => plain.route(from, to)?.cost ?? Infinity,
  ];
  const answers = new Set(solvers.map((solve) => problems.map(solve).join()));
  if (answers.size > 1) throw new Error('the lengths differ');
  const repeats = Math.ceil(2 ** 14 / (width * height));
  const batch = (solve) => () => {
    for (let again = 0; again < repeats; again++) problems.forEach(solve);
    return repeats * problems.length;
  };
  const [prepared, rival, unprepared] = await sideBySide(ROUNDS, solvers.map(batch));
  for (const finder of [plain, ours.made]) finder.free();
  const speeds = [time(prepared), time(rival), ratio(rival, prepared), ratio(rival, unprepared)];
  return [...speeds, ours.seconds, theirs.seconds, ours.megabytes, theirs.megabytes];
}

/** All that has been set up is kept, so that freeing one thing is not taken off the next. */
const kept = [];

function setUp(bytesInUse, make) {
  const before = bytesInUse();
  let made;
  const seconds = timed(() => {
    made = make();
  });
  kept.push(made);
  return {
    made,
    seconds: time([seconds]),
    megabytes: ((bytesInUse() - before) / 2 ** 20).toFixed(1),
  };
}

function heapBytes() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed;
}

function published(level, scenarios) {
  const rows = scenarios.trim().split('\n').slice(1);
  const stride = Math.ceil(rows.length / PROBLEMS);
  return rows
    .filter((_, index) => index % stride === 0)
    .map((row) => row.split(/\s+/).map(Number))
    .map((row) => [row.slice(4, 6), row.slice(6, 8)])
    .filter((ends) => ends.every((end) => level.isOpen(end)));
}

/** For a map with no scenario file. */
function scattered(level) {
  const spot = (n) => [(n * 7919) % level.width, (n * 104_729 + (n >> 3)) % level.height];
  const open = Array.from({ length: 4 * PROBLEMS }, (_, n) => spot(n)).filter((at) =>
    level.isOpen(at),
  );
  return open.slice(1, PROBLEMS).map((to, index) => [open[index], to]);
}

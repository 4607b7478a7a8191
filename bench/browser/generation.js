// A generation of the paper's GA: the page's run, with its history, against plain JavaScript.

import { core, example, sideBySide } from './common.js';
import { TypedArrayGa, tabulate } from './typed-array-ga.js';

const ROUNDS = 15;
/** What the page gives a run in each frame, roughly. */
const SLICE_MS = 8;

/** @param {string} name */
export default async function measure(name) {
  const map = await example(name);
  const maze = tabulate(map);
  const ours = () => {
    const run = new core.Race(map, '[{}]');
    while (run.seek(5000, SLICE_MS, false) === 'working');
    run.free();
    return 5000;
  };
  const theirs = () => {
    const run = new TypedArrayGa(maze, 0);
    for (let generation = 0; generation < 1000; generation++) run.step();
    return 1000;
  };
  const seconds = await sideBySide(ROUNDS, [ours, theirs]);
  return { seconds, meanFitness: meanFitness(map, maze) };
}

/**
 * Each side's mean fitness in generation 20, over many seeds: the proof that they run the same GA.
 * @param {import("../../www/wasm/evopath.js").GridMap} map
 * @param {ReturnType<typeof tabulate>} maze
 */
function meanFitness(map, maze) {
  const seeds = 500;
  const means = [0, 0];
  for (let seed = 0; seed < seeds; seed++) {
    const [ours, theirs] = [
      new core.Race(map, JSON.stringify([{ seed }])),
      new TypedArrayGa(maze, seed),
    ];
    ours.seek(20, Infinity, false);
    while (theirs.totalFitness.length <= 20) theirs.step();
    means[0] += (ours.runs()[0].report().mean_fitness ?? 0) / seeds;
    means[1] += theirs.totalFitness[20] / theirs.wheel.length / seeds;
    ours.free();
  }
  return means;
}

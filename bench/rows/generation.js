// A generation of the paper's GA, in Chromium and natively.

import { ratio, time } from '../harness/tables.js';

/** @param {import("../harness/bench.js").Bench} bench */
export default async function measure(bench) {
  const rows = [];
  for (const map of ['field', 'trap']) {
    const { seconds, meanFitness } = await bench.inBrowser('generation', map);
    const [ours, theirs] = seconds;
    const fitness = meanFitness.map((/** @type {number} */ mean) => mean.toFixed(3)).join(', ');
    rows.push([map, time(ours), time(theirs), ratio(theirs, ours), fitness]);
  }
  const title = "A generation of the paper's GA in Chromium (length 100, population 200)";
  const columns = [
    'Map',
    'evopath, with history',
    'Typed-array JS',
    'Faster by',
    'Mean fitness of each in generation 20',
  ];
  return [{ title, columns, rows }, ...bench.native('generation')];
}

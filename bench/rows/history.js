// Going back and forth in a long run.

import { quantile, time } from '../harness/tables.js';

/** @param {import('../harness/bench.js').Bench} bench */
export default async function measure(bench) {
  const rows = [];
  for (const generations of [100_000, 1_000_000]) {
    const { seconds, jumps, bytes } = await bench.inBrowser('history', generations);
    const memory = `${(bytes / 2 ** 20).toFixed(1)} MB`;
    rows.push([generations, time([seconds]), time(jumps), time([quantile(jumps, 1)]), memory]);
  }
  const title = 'A long `paper` run in Chromium';
  const columns = ['Generations', 'To run', 'Median jump', 'Slowest jump', 'Peak memory'];
  return [{ title, columns, rows }];
}

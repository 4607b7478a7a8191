// Whether the niche engine finds a route within one frame.

import { quantile, time } from '../harness/tables.js';

const STYLES = ['maze', 'loops', 'rooms', 'caves', 'scatter'];

/** @param {import('../harness/bench.js').Bench} bench */
export default async function measure(bench) {
  const rows = (await bench.inBrowser('arrival', STYLES)).map((runs, index) => {
    const seconds = runs.map((run) => run.seconds);
    const generations = runs.map((run) => run.generation);
    return [STYLES[index], quantile(generations, 0.5), time(seconds), time([quantile(seconds, 1)])];
  });
  const title = '`niche` to its first arrival on a 64x64 level, in Chromium';
  return [{ title, columns: ['Level', 'Median generation', 'Median', 'Slowest'], rows }];
}

// The ticks of a crowd in Chromium: beside two rivals, by its size, and at their worst.

import { readFileSync } from 'node:fs';
import { quantile, ratio, time } from '../harness/tables.js';

const COLUMNS = ['Mean tick', '99th percentile', 'Longest', 'Cells a second walked'];

const means = ({ runs }) =>
  runs.map(({ seconds }) => seconds.reduce((sum, each) => sum + each) / seconds.length);

function summary(result) {
  const at = (share) => time(result.runs.map(({ seconds }) => quantile(seconds, share)));
  return [result.name, time(means(result)), at(0.99), at(1), result.runs[0].speed.toFixed(1)];
}

/** Each result, and its mean tick over that of the first. */
const compared = (results) =>
  results.map((each, index) => [
    ...summary(each),
    index > 0 ? ratio(means(each), means(results[0])) : '',
  ]);

/** @param {import("../harness/bench.js").Bench} bench */
export default async function measure(bench) {
  if (!bench.samples) console.error('battleground.map skipped: set EVOPATH_MAPS');
  const battleground =
    bench.samples && readFileSync(`${bench.samples}/movingai/battleground.map`, 'utf8');
  const { rivals, sizes, stalls } = await bench.inBrowser('crowd', battleground);
  return [
    {
      title: 'A crowd of 1,000 with 10 goals in 256 x 256 rooms, in Chromium',
      columns: ['Library', ...COLUMNS, "Over evopath's mean"],
      rows: compared(rivals),
    },
    {
      title: 'The same crowd, by its size',
      columns: ['Agents', ...COLUMNS, 'Over the mean of 1,000'],
      rows: compared(sizes),
    },
    { title: 'Crowds on other maps', columns: ['Case', ...COLUMNS], rows: stalls.map(summary) },
  ];
}

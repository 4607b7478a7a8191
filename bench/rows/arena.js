// A tick of the arena in Chromium.

import { ratio, time } from '../harness/tables.js';

const COUNTS = [500, 1000, 2000, 5000];

/** @param {import("../harness/bench.js").Bench} bench */
export default async function measure(bench) {
  const { sizes, rival } = await bench.inBrowser('arena', COUNTS);
  const [ours, theirs] = rival.seconds;
  return [
    {
      title: 'A tick of the arena in Chromium, with history',
      columns: ['NPCs', ...COUNTS.map((count) => count.toLocaleString('en')), '5,000 over 500'],
      rows: sizes.map((/** @type {{ name: string, seconds: number[][] }} */ { name, seconds }) => [
        name,
        ...seconds.map(time),
        ratio(seconds[3], seconds[0]),
      ]),
    },
    {
      title: 'A tick of 1,000 tracking NPCs with separation, in Chromium',
      columns: ['evopath, with walls and history', 'Yuka', 'Its best partition', 'Faster by'],
      rows: [[time(ours), time(theirs), `${rival.cells} x ${rival.cells}`, ratio(theirs, ours)]],
    },
  ];
}

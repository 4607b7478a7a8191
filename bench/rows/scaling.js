// Whether cost grows in line with the work.

import { ratio, time } from '../harness/tables.js';

const USUAL = { side: 20, population: 200, length: 100 };
const CASES = {
  'Usual: 20x20, population 200, length 100': USUAL,
  'Population 2,000': { ...USUAL, population: 2000 },
  'Length 1,000': { ...USUAL, length: 1000 },
  'Map 63x63: ten times the area': { ...USUAL, side: 63 },
  'Map 200x200: a hundred times': { ...USUAL, side: 200 },
  'Map 2,000x2,000: ten thousand times': { ...USUAL, side: 2000 },
};

/** @param {import('../harness/bench.js').Bench} bench */
export default async function measure(bench) {
  const seconds = await bench.inBrowser('scaling', Object.values(CASES));
  const rows = Object.keys(CASES).map((name, index) => [
    name,
    time(seconds[index]),
    index === 0 ? '' : ratio(seconds[index], seconds[0]),
  ]);
  const title = 'A `paper` generation in Chromium as the work grows';
  return [{ title, columns: ['Case', 'Time', 'Times the usual'], rows }];
}

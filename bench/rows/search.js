// 8-way A* over the Moving AI scenarios, in Chromium and natively.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { quantile, ratio, time } from '../harness/tables.js';

/** @param {import("../harness/bench.js").Bench} bench */
export default async function measure(bench) {
  if (!bench.samples) {
    console.error('skipped: set EVOPATH_MAPS to the folder of sample maps');
    return [];
  }
  const read = (path) => readFileSync(`${bench.samples}/${path}`, 'utf8');
  const levels = Object.entries(JSON.parse(read('expected.json')))
    .filter(([, { scen }]) => scen)
    .map(([name, { scen }]) => ({ name, map: read(name), scenarios: read(`movingai/${scen}`) }));
  const rows = [
    summarise('PathFinding.js, in Chromium', await bench.inBrowser('search', levels)),
    summarise('The pathfinding crate, natively', bench.native('search')[0].rows),
  ];
  const title = `8-way A* over a sample of the Moving AI scenarios on ${levels.length} maps`;
  const columns = [
    'Beside',
    'Problems',
    'evopath',
    'Theirs',
    'Faster by',
    'Its worst map',
    'There',
  ];
  return [{ title, columns, rows }];
}

/**
 * The totals over all maps, and the map on which the lead is least.
 * @param {string} rival
 * @param {[name: string, problems: number, seconds: { slow: number[], fast: number[] }][]} maps
 */
function summarise(rival, maps) {
  const sum = (part) => maps.reduce((total, map) => total + part(map), 0);
  const [theirs, ours] = ['slow', 'fast'].map((side) =>
    maps[0][2][side].map((_, round) => sum((map) => map[2][side][round])),
  );
  const lead = ([, , { slow, fast }]) => quantile(slow, 0.5) / quantile(fast, 0.5);
  const [[name, , worst]] = maps.toSorted((a, b) => lead(a) - lead(b));
  return [
    rival,
    sum((map) => map[1]),
    time(ours),
    time(theirs),
    ratio(theirs, ours),
    basename(name, '.map'),
    worst,
  ];
}

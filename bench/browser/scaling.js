// A generation's cost as the population, the length or the map grows tenfold.

import { core, sideBySide } from './common.js';

const ROUNDS = 9;

/**
 * Seconds per generation for each case, round by round.
 * @param {{side: number, population: number, length: number}[]} cases
 */
export default function measure(cases) {
  const contenders = cases.map(({ side, population, length }) => {
    const run = new core.Race(walledOff(side), JSON.stringify([{ population, length }]));
    const generations = Math.ceil(30e6 / (population * length));
    return () => {
      run.seek(run.generation + generations, Infinity, false);
      return generations;
    };
  });
  return sideBySide(ROUNDS, contenders);
}

/**
 * A square of scattered walls with its exit boxed in, so that no walk ends early.
 * @param {number} side
 */
function walledOff(side) {
  const map = core.generateMap(
    JSON.stringify({ style: 'scatter', width: side, height: side, seed: 1 }),
  );
  const [cells, [startX, startY], [exitX, exitY]] = [map.walls(), map.start(), map.exits()];
  const digit = (/** @type {number} */ x, /** @type {number} */ y) => {
    if (x === startX && y === startY) return 8;
    return [9, 1][Math.abs(x - exitX) + Math.abs(y - exitY)] ?? cells[y * side + x];
  };
  const row = (_, y) => Array.from({ length: side }, (_, x) => digit(x, y)).join('');
  return core.readMap(new TextEncoder().encode(Array.from({ length: side }, row).join('\n')));
}

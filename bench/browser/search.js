// 8-way A* over the problems of one Moving AI map, against PathFinding.js.

import PF from 'pathfinding';
import { core, formats, importMap, timed } from './common.js';

const ROUNDS = 5;
/** Every so-manyth problem of each file is solved. */
const STRIDE = 25;

/** @param {{ name: string, map: string, scenarios: string }[]} levels */
export default function measure(levels) {
  return levels.map(({ name, map, scenarios }) => {
    const grid = importMap(map);
    const contenders = [ours(grid), theirs(grid)];
    const problems = problemsOf(grid, scenarios);
    const seconds = contenders.map(() => /** @type {number[]} */ ([]));
    // The first round warms the compilers up.
    for (let round = -1; round < ROUNDS; round++) {
      const [mine, rival] = contenders.map((solve) => problems.map(solve));
      if (mine.some(({ length }, index) => Math.abs(length - rival[index].length) > 0.01)) {
        throw new Error(`the lengths differ on ${name}`);
      }
      if (round < 0) continue;
      [mine, rival].forEach((solved, side) => {
        seconds[side].push(solved.reduce((sum, problem) => sum + problem.seconds, 0));
      });
    }
    return [name, problems.length, { fast: seconds[0], slow: seconds[1] }];
  });
}

/** Each is start x, start y, goal x, goal y. */
function problemsOf(grid, scenarios) {
  const [numbers, walls] = [
    formats.readScenarios(new TextEncoder().encode(scenarios)),
    grid.walls(),
  ];
  const problems = [];
  for (let at = 0; at < numbers.length; at += 5 * STRIDE) {
    problems.push([...numbers.subarray(at, at + 4)]);
  }
  return problems.filter(
    ([x, y, toX, toY]) => !walls[y * grid.width + x] && !walls[toY * grid.width + toX],
  );
}

function ours(grid) {
  const search = new core.Search(grid, 'astar', true);
  return (problem) => ({
    seconds: timed(() => search.route(...problem)),
    length: search.length ?? 0,
  });
}

/**
 * A search leaves its marks on the grid, so users clone the grid for each. Here the marks are wiped
 * instead, off the clock, which also spares the search the clones' garbage.
 */
function theirs(map) {
  const walls = map.walls();
  const row = (_, y) => [...walls.subarray(y * map.width, (y + 1) * map.width)];
  const grid = new PF.Grid(Array.from({ length: map.height }, row));
  const nodes = grid.nodes.flat().filter((node) => node.walkable);
  const finder = new PF.AStarFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return (problem) => {
    for (const node of nodes) {
      node.g = node.f = node.h = 0;
      node.opened = node.closed = false;
      node.parent = null;
    }
    let path = [];
    const seconds = timed(() => {
      path = finder.findPath(...problem, grid);
    });
    return { seconds, length: PF.Util.pathLength(path) };
  };
}

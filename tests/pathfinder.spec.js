// The npm package's Pathfinder, in Node. The crate's tests compare it with a plain Dijkstra.

import { expect, test } from '@playwright/test';
import { init, Level, Pathfinder } from '../npm/src/index.js';
import { allocatedBytes } from '../npm/wasm/evopath.js';

test.beforeAll(() => init());

const cost = (finder, level) => finder.route(level.start, level.exits[0])?.cost;

test('a route keeps to the directions, the size and the costs', () => {
  const corner = Level.read('8000/0100/0009');
  expect(cost(new Pathfinder(corner), corner)).toBe(5);
  expect(cost(new Pathfinder(corner, { directions: 8 }), corner)).toBeCloseTo(3 + Math.SQRT2, 9);

  const hall = Level.read('8000/0000/0009');
  expect(new Pathfinder(hall, { directions: 'any' }).route({ x: 0.5, y: 0.9 }, [3, 2])).toEqual({
    points: [hall.start, hall.exits[0]],
    cost: expect.closeTo(Math.hypot(3, 2), 9),
  });

  const gap = Level.read('8000090/0010000/0010000/0000000/0000000');
  const sized = (size) => cost(new Pathfinder(gap, { size }), gap);
  expect([1, 2, 3].map(sized)).toEqual([5, 11, undefined]);

  const road = Level.read('80009/22222', { legend: { 2: 0.25 } });
  expect(cost(new Pathfinder(road), road)).toBe(2.25);
});

test('routes are right at once after an edit, prepared or not, and the level is untouched', () => {
  const level = Level.read('80009/01110/00000');
  for (const prepared of [false, true]) {
    const finder = new Pathfinder(level);
    if (prepared) finder.prepare();
    const edits = [
      () => finder.setWall(2, 0, true),
      () => finder.setWall(2, 2, true),
      () => finder.setWall(2, 0, false),
      () => finder.setCost(2, 0, 10),
      () => finder.setWall(2, 1, false),
      () => finder.setWall(0, 0, true),
    ];
    const costs = edits.map((edit) => edit() ?? cost(finder, level));
    expect(costs).toEqual([8, undefined, 4, 13, 13, undefined]);
  }
  expect(level.isOpen(0, 0)).toBe(true);
});

test('a flow field leads downhill to a goal, and nowhere from a sealed room', () => {
  const finder = new Pathfinder(Level.read('8090/0110/0010/1111/0000'));
  const field = finder.flow([[2, 0]]);
  finder.free();
  const row = (y) => [0, 1, 2, 3].map((x) => field.cost(x, y) ?? '-').join('');
  expect([0, 1, 2, 3, 4].map(row)).toEqual(['2101', '3--2', '45-3', '----', '----']);
  expect(field.next(1.5, 2.5)).toEqual([0, 2]);
  for (const nowhere of [field.next(2, 0), field.next(0, 4), field.next(-1, 0), field.cost(9, 9)])
    expect(nowhere).toBeUndefined();
});

test('no route is a result, and bad input is an error with a code', () => {
  const level = Level.read('819/000');
  const finder = new Pathfinder(level);
  for (const to of [
    [1, 0],
    [-1, 0],
    [3, 0],
    [2 ** 32, 0],
  ])
    expect(finder.route([0, 0], to)).toBeUndefined();
  expect(finder.route([0, 0], [0, 0])).toEqual({ points: [[0, 0]], cost: 0 });
  for (const [attempt, code] of [
    [() => new Pathfinder(level, { directions: 6 }), 'bad-settings'],
    [() => new Pathfinder(level, { diagonal: true }), 'bad-settings'],
    [() => new Pathfinder(level, { size: 17 }), 'out-of-range'],
    [() => finder.route([0, 0], [Number.NaN, 0]), 'bad-settings'],
    [() => finder.flow([2, 0]), 'bad-settings'],
    [() => finder.setWall(3, 0), 'cell-off-map'],
    [() => finder.setCost(0, 0, 0), 'cost-range'],
    [() => finder.free() ?? finder.prepare(), 'freed'],
  ])
    expect(attempt, `${attempt}`).toThrow(expect.objectContaining({ code }));
});

test('routes and edits leave no memory behind', () => {
  const walls = Array.from({ length: 256 * 256 }, (_, at) => +(at % 7 === 3 && at % 5 > 1));
  const finder = new Pathfinder(
    new Level({ width: 256, height: 256, walls, start: [0, 0], exits: [[1, 0]] }),
  );
  const round = () => {
    for (let y = 0; y < 256; y++) {
      finder.setWall(100, y, true);
      finder.route([0, 0], [255, y]);
      finder.setWall(100, y, false);
    }
    return allocatedBytes();
  };
  round();
  expect(round()).toBe(round());
});

// The npm package's Crowd, and what a game asks of a level, in Node. The Rust tests hold the
// crowd's properties; these hold what crosses the edge.

import { expect, test } from '@playwright/test';
import { Brain, Crowd, init, Level } from '../npm/src/index.js';
import { evopath } from './support/lab.js';

test.beforeAll(() => init());

const ring = () => new Crowd(Level.read('80009/01110/00000'), { seed: 1 });
const run = (crowd, seconds) => Array.from({ length: 4 * seconds }, () => crowd.step(0.25)).flat();
const near = (point) => point.map((at) => expect.closeTo(at, 1));

test('a body is sent, rerouted, blocked and placed, with one event for each order', () => {
  const crowd = ring();
  const id = crowd.add({ x: 0.5, y: 0.5 }, { speed: 4, radius: 0.3 });
  crowd.send(id, Float32Array.of(4.5, 0.5));
  expect(crowd.step(0.25)).toEqual([]);
  expect(crowd.velocity(id)).toEqual(near([3.95, 0]));
  expect(crowd.way(id)).toEqual([crowd.position(id), [4.5, 0.5]]);

  crowd.setWall(2, 0, true);
  expect([crowd.isOpen(2, 0), crowd.isOpen(2, 2), crowd.isOpen(-1, 0)]).toEqual([
    false,
    true,
    false,
  ]);
  expect(run(crowd, 5)).toEqual([{ id, type: 'arrived' }]);
  expect(crowd.position(id)).toEqual(near([4.5, 0.5]));
  expect(crowd.heading(id)[1]).toBeCloseTo(-1, 1);

  crowd.setWall(2, 2);
  crowd.send(id, [0.5, 0.5]);
  expect(run(crowd, 1)).toEqual([{ id, type: 'blocked' }]);
  crowd.place(id, [0.5, 2.5]);
  crowd.setCost(0, 1, 8);
  crowd.send(id, [0.5, 0.5]);
  expect(run(crowd, 2)).toEqual([]);
  expect(run(crowd, 1)).toEqual([{ id, type: 'arrived' }]);
});

test('positions come in the order of the ids, and are drawn between ticks', () => {
  const crowd = ring();
  const [a, b, c] = [0.5, 2.5, 4.5].map((x) => crowd.add([x, 2.5]));
  expect([crowd.remove(b), crowd.remove(b), crowd.size]).toEqual([true, false, 2]);
  expect(crowd.ids()).toEqual(Uint32Array.of(a, c));
  expect(crowd.positions()).toEqual(Float64Array.of(0.5, 2.5, 4.5, 2.5));

  crowd.send(a, [3.5, 2.5]);
  crowd.step(0.25);
  const [from] = crowd.position(a);
  crowd.step(1.5 / 60);
  expect(crowd.drawnPositions()[0]).toBeCloseTo((from + crowd.position(a)[0]) / 2, 9);
});

test('a team closes in from both sides, and a guard on patrol sees what is ahead', () => {
  const crowd = ring();
  const team = [0, 1].map(() => crowd.add([0.5, 1.5]));
  crowd.hunt(team, [4.5, 1.5]);
  run(crowd, 0.75);
  expect(team.map((id) => Math.floor(crowd.position(id)[1])).sort()).toEqual([0, 2]);
  expect(run(crowd, 3).map(({ type }) => type)).toEqual(['arrived', 'arrived']);

  const guard = crowd.add([0.5, 2.5], { speed: 1 });
  crowd.patrol(guard, [crowd.position(guard), [4.5, 2.5]], { pause: 1 });
  const sees = () => [3.5, 0.1].map((x) => crowd.sees(guard, [x, 2.5], { range: 3.5 }));
  expect(sees()).toEqual([true, false]);
  expect(run(crowd, 8)).toEqual([]);
  expect(sees()).toEqual([false, true]);
  expect(crowd.outline(guard)[0]).toEqual(crowd.position(guard));
});

test('bad input is refused with a code and its name, and the crowd goes on', () => {
  const crowd = ring();
  const id = crowd.add([0.5, 0.5]);
  const add = (settings) => () => crowd.add([0.5, 0.5], settings);
  const refuses = (attempt, code, words) => {
    const error = { code, message: expect.stringContaining(words) };
    expect(attempt).toThrow(expect.objectContaining(error));
  };
  refuses(() => new Crowd({}), 'bad-settings', 'level must be a Level');
  refuses(add({ sped: 3 }), 'bad-settings', 'no setting sped');
  refuses(add({ routing: 'evolved' }), 'bad-settings', 'one of shortest, varied');
  refuses(add({ speed: Number.NaN }), 'bad-settings', 'speed');
  refuses(add({ speed: 241 }), 'out-of-range', '240');
  refuses(add({ radius: 2.5 }), 'out-of-range', 'radius');
  refuses(() => crowd.send(id, [5, 0]), 'point-off-map', '5 x 3');
  refuses(() => crowd.send(id), 'bad-settings', 'goal');
  refuses(() => crowd.send(-1, [0, 0]), 'bad-settings', 'id');
  refuses(() => crowd.position(7), 'no-such-npc', '7');
  refuses(() => crowd.hunt(Array(65).fill(id), [0, 0]), 'out-of-range', '64');
  refuses(() => crowd.hunt(id, [0, 0]), 'bad-settings', 'ids');
  refuses(() => crowd.patrol(id, []), 'out-of-range', 'waypoints');
  refuses(() => crowd.sees(id, [0, 0], { fov: 60 }), 'bad-settings', 'cone');
  refuses(() => crowd.setWall(5, 0), 'cell-off-map', '5 x 3');
  refuses(() => crowd.setCost(0, 0, '2'), 'bad-settings', 'cost');
  refuses(() => crowd.step(Number.NaN), 'out-of-range', 'seconds');
  refuses(() => crowd.step(), 'bad-settings', 'seconds');
  expect([crowd.size, crowd.step(1)]).toEqual([1, []]);

  crowd[Symbol.dispose]();
  crowd.free();
  refuses(() => crowd.step(0), 'freed', 'Crowd');
});

test("a level lists its named objects in cells, and converts to and from the game's pixels", () => {
  const polyline = [0, 32].map((x) => ({ x, y: 0 }));
  const objects = [
    { name: 'start', x: 8, y: 4, point: true },
    { type: 'exit', x: 32, y: 8, width: 16, height: 8 },
    { name: 'beat', type: 'patrol', x: 8, y: 12, polyline },
    { x: 0, y: 0, point: true },
  ];
  const layers = [
    { type: 'tilelayer', name: 'Walls', width: 3, height: 2, data: [0, 1, 0, 0, 0, 0] },
    { type: 'objectgroup', name: 'Things', objects },
  ];
  const size = { width: 3, height: 2, tilewidth: 16, tileheight: 8 };
  const file = { type: 'map', orientation: 'orthogonal', ...size, tilesets: [], layers };
  const level = Level.read(file, { onNote() {} });

  const beat = [0.5, 2.5].map((x) => [x, 1.5]);
  expect(level.objects).toEqual(
    [
      { name: 'start', class: '', position: [0.5, 0.5], size: [0, 0], points: [] },
      { name: 'exit', class: 'exit', position: [2.5, 1.5], size: [1, 1], points: [] },
      { name: 'beat', class: 'patrol', position: [1.5, 1.5], size: [2, 0], points: beat },
    ].map((object) => ({ ...object, layer: 'Things' })),
  );
  expect(level.withEnds([0, 1], level.exits).objects).toEqual(level.objects);

  const placement = { tile: [16, 8], origin: [-32, 4] };
  const placed = new Level({ walls: [[0, 0]], start: [0, 0], exits: [[1, 0]], placement });
  expect(placed.toPixels([1.5, 0.5])).toEqual([-8, 8]);
  expect(placed.toCells({ x: -8, y: 8 })).toEqual([1.5, 0.5]);
  const typed = Level.read('89');
  expect([typed.objects, typed.toPixels([1.5, 0.5])]).toEqual([[], [1.5, 0.5]]);
});

test('a body with a brain feels its way, and outlives the brain’s handle', () => {
  const level = Level.read('0000000/0001000/8001009/0001000/0000000');
  const brain = Brain.read(Brain.shipped().write());
  const crowd = new Crowd(level);
  const ids = [{ brain }, { routing: { brain } }].map((it) => crowd.add([0.5, 2.5], it));
  expect(() => crowd.add([0.5, 2.5], { brain, routing: 'varied' })).toThrow(/routing/);
  expect(() => crowd.add([0.5, 2.5], { brain: 'shipped' })).toThrow(/a Brain/);
  brain.free();
  for (const id of ids) crowd.send(id, [6.5, 2.5]);
  expect(run(crowd, 1)).toEqual([]);
  expect(crowd.way(ids[0])).toEqual([]);
  expect(run(crowd, 20).map(({ type }) => type)).toEqual(['arrived', 'arrived']);
});

test('the package evolves the brain that the command does', () => {
  const brain = Brain.evolve([], { seed: 3, generations: 2, population: 12, trips: 4 });
  const flags = ['--seed', 3, '--generations', 2, '--population', 12, '--trips', 4];
  expect(brain.write().trim()).toBe(evopath(['train', ...flags]));
});

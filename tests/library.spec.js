// The npm package's own behaviour, in Node. packages.spec.js installs it as a user would.

import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { Arena, Evolution, init, Level, Routes } from '../npm/src/index.js';

test.beforeAll(() => init());

const quiet = { onNote() {} };

/** A level in the paper's digits, with rows split by `/`. */
function digits(level) {
  const marked = (cells, x, y) => cells.some((cell) => cell[0] === x && cell[1] === y);
  const digit = (x, y) =>
    marked([level.start], x, y) ? 8 : marked(level.exits, x, y) ? 9 : +!level.isOpen(x, y);
  const row = (y) => Array.from({ length: level.width }, (_, x) => digit(x, y)).join('');
  return Array.from({ length: level.height }, (_, y) => row(y)).join('/');
}

function thrown(attempt) {
  try {
    attempt();
  } catch (error) {
    return error;
  }
  throw new Error(`${attempt} threw nothing`);
}

const layer = (name, data) => ({ type: 'tilelayer', name, width: 3, height: 2, data });
const tiled = (...layers) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 3,
  height: 2,
  tilewidth: 8,
  tileheight: 8,
  tilesets: [],
  layers,
});
const ENDS = { start: [0, 0], exits: [[2, 0]] };

test('a grid may be rows of numbers, or JSON that is already parsed', () => {
  const rows = (...texts) => texts.map((text) => [...text].map(Number));
  const walls = rows('010', '000');
  for (const level of [
    Level.read(rows('819', '000')),
    Level.read(rows('819', '000').map((row) => Int32Array.from(row))),
    Level.read(['S#G', '...']),
    Level.read(
      walls.map((row) => row.map(Boolean)),
      ENDS,
    ),
    Level.read(new DataView(new TextEncoder().encode('xx819/000').buffer, 2)),
    Level.read(tiled(layer('Walls', walls.flat())), { ...quiet, ...ENDS }),
    Level.read(tiled(layer('Walls', Uint32Array.from(walls.flat()))), { ...quiet, ...ENDS }),
    new Level({ walls, ...ENDS }),
    new Level({ width: 3, height: 2, walls: walls.map((row) => Uint8Array.from(row)), ...ENDS }),
  ]) {
    expect(digits(level)).toBe('819/000');
  }
  expect(thrown(() => Level.read(rows('819', '00')))).toMatchObject({
    code: 'ragged-row',
    line: 2,
  });
});

test('a level takes costs in rows or flat; routes go by them, and shortestRoute does not', () => {
  const parts = { walls: [Array(5), Array(5)], start: [0, 0], exits: [[4, 0]] };
  const rows = [Array(5).fill(1), Array(5).fill(0.25)];
  for (const costs of [rows, Float32Array.from(rows.flat())]) {
    const level = new Level({ ...parts, costs }).withEnds([0, 0], [[4, 0]]);
    expect(Routes.evolve(level, { count: 1 }).all()).toMatchObject([{ length: 6, cost: 2.25 }]);
    expect(level.shortestRoute()).toHaveLength(5);
  }
  for (const [costs, code] of [
    [3, 'bad-settings'],
    [[rows[0], [1]], 'bad-settings'],
    [[], 'cost-count'],
    [Array(10).fill('2'), 'cost-range'],
  ]) {
    expect(thrown(() => new Level({ ...parts, costs })).code).toBe(code);
  }
});

test("Level.read takes the command's options, and tells of any other", () => {
  const map = tiled(layer('Trees', [0, 4, 0, 0, 2, 0]), layer('Rocks', [0, 0, 0, 1, 0, 0]));
  const read = (options) => digits(Level.read(map, { ...quiet, ...ENDS, ...options }));
  expect(read({ layer: 'Trees' })).toBe('819/010');
  expect(read({ layers: ['Trees', 'Rocks'], walls: 'filled' })).toBe('819/110');
  expect(read({ layer: 'Trees', walls: [2] })).toBe('809/010');
  expect(read({ layer: 'Trees', walls: '1,3-5' })).toBe('819/000');
  const floor = { walls: 'empty', start: { x: 1, y: 0 }, exits: [], exit: [1, 1] };
  expect(read({ layer: 'Trees', ...floor })).toBe('181/191');

  const scen = 'version 1\n0\ta.map\t3\t2\t0\t0\t2\t0\t4\n0\ta.map\t3\t2\t0\t1\t2\t1\t2\n';
  expect(digits(Level.read('010/000', { ...quiet, scen }))).toBe('819/000');
  expect(digits(Level.read('010/000', { ...quiet, scen, scenario: 1 }))).toBe('010/809');

  const room = (identifier, intGridCsv) => ({
    identifier,
    pxWid: 24,
    pxHei: 16,
    layerInstances: [
      { __identifier: 'Walls', __type: 'IntGrid', __cWid: 3, __cHei: 2, __gridSize: 8, intGridCsv },
    ],
  });
  const levels = [room('A', [0, 0, 0, 1, 0, 0]), room('B', [0, 0, 0, 0, 0, 1])];
  const ldtk = { jsonVersion: '1.5.3', defs: {}, levels };
  expect(digits(Level.read(ldtk, { ...quiet, ...ENDS, level: 1 }))).toBe('809/001');

  const notes = [];
  Level.read('89', { wals: 'empty', onNote: (note) => notes.push(note) });
  expect(notes).toEqual([expect.stringContaining('no option "wals"')]);
});

test('no route is undefined, wherever the bad end lies', () => {
  const level = Level.read('81901/00010');
  for (const bad of [
    [1, 0],
    [4, 1],
    [5, 0],
    [0, 9],
    [-1, 0],
    [-0.5, 0],
    [2 ** 32, 0],
  ]) {
    for (const ends of [[bad], [bad, [2, 0]], [[0, 0], bad]]) {
      expect(level.shortestRoute(...ends), String(ends)).toBeUndefined();
    }
  }
  expect(level.shortestRoute()).toHaveLength(5);
});

test('a point is understood in any usual form, and stands for the cell under it', () => {
  const level = Level.read('819/000');
  for (const at of [[0, 1], { x: 0, y: 1 }, Float32Array.of(0.5, 1.5), { x: 0.99, y: 1.01 }]) {
    expect(level.shortestRoute(at).join(' ')).toBe('0,1 1,1 2,1 2,0');
    expect(level.shortestRoute([0, 0], at).join(' ')).toBe('0,0 0,1');
    expect(digits(level.withEnds(at, level.exits))).toBe('019/800');
    expect(level.isOpen(at)).toBe(true);
  }
  const arena = new Arena(level);
  arena.add({ behaviour: 'follow-route', goal: { x: 2.5, y: 0.5 } }, { x: 1.5, y: 1.5 });
  arena.steer({ x: 0, y: 1 });
  arena.step();
  expect(arena.npcs()[0].position).toEqual([1.5, 1.5]);
  expect(arena.player().velocity).toEqual([0, 2.5]);
});

test('placePlayer says where the player went, and a placed player is pursued, not tracked', () => {
  const [x, y] = new Arena(Level.read('819/000')).placePlayer([1.5, 0.9]);
  expect([x, y]).toEqual([1.5, expect.closeTo(1.3)]);

  const arena = new Arena(new Level({ width: 30, height: 30, walls: Array(900), ...ENDS }));
  for (const behaviour of ['pursue', 'vector-track']) arena.add({ behaviour }, [15, 15]);
  for (let tick = 0; tick < 60; tick++) {
    arena.placePlayer([5 + tick / 16, 10]);
    arena.step();
  }
  expect(arena.player().velocity).toEqual([2, 0]);
  const [pursuer, tracker] = arena.npcs().map(({ position }) => position[0]);
  expect(pursuer).toBeGreaterThan(tracker + 0.2);
});

test('an error has a code, and names the argument and what it should be', () => {
  const level = Level.read('819/000');
  const arena = new Arena(level);
  const circular = {};
  circular.zones = circular;
  const add = (profile) => () => arena.add(profile, [0, 0]);
  for (const [attempt, words] of [
    [() => Routes.evolve(level, { count: 1.5 }), /count must be a whole number .*, not 1.5$/],
    [() => Routes.evolve(level, { count: -1 }), /count must be a whole number .*, not -1$/],
    [() => Routes.evolve(level, { stretch: '2' }), /stretch must be a number, not "2"$/],
    [() => Routes.evolve(level, { shape: 'x' }), /shape must be one of cells, corners, smooth,/],
    [() => Routes.evolve(level, { units: 3 }), /units must be a string, not 3$/],
    [() => Routes.evolve(level, { cuont: 3 }), /no setting cuont; .*count.*shape/],
    [() => Routes.evolve(level, null), /settings must be an object, not null$/],
    [() => Routes.evolve(level).draw(), /spawn must be a whole number .*, not undefined$/],
    [() => Routes.evolve(level).work('4'), /milliseconds must be a number, not "4"$/],
    [() => new Evolution(level, { engine: 'ga' }), /engine.*paper, adaptive/],
    [() => new Evolution(level, { selection: 'best' }), /selection.*roulette/],
    [() => new Evolution(level, { cut: 1 }), /cut must be a string, not 1$/],
    [() => new Evolution(level, { elites: 1n }), /elites must be a number, not 1n$/],
    [() => new Evolution(level, { mutation: Number.NaN }), /mutation must be a finite number/],
    [() => new Evolution(level, { fitness: () => 1 }), /fitness must be a formula in a string/],
    [() => new Evolution(level, { encoding: 'trees' }), /encoding must be moves, bits or/],
    [() => new Evolution('819'), /level must be a Level, not "819"$/],
    [() => new Arena(level, { seed: -1 }), /seed must be a whole number/],
    [add({ zones: { alert: 'far' } }), /zones.alert must be a number, not "far"$/],
    [add({ zones: true }), /zones must be an object, not true$/],
    [add({ zones: { sight: 1 } }), /no setting zones.sight; .*alert/],
    [add({ separation: 1 }), /separation must be true or false, not 1$/],
    [add({ bias: [1] }), /bias must be a pair of numbers, not \[1\]$/],
    [add({ bias: [1, 2, 3] }), /bias must be a pair of numbers/],
    [add({ behaviour: { a: 1, b: 2 } }), /behaviour must be a string/],
    [add({ goal: [-1, 0] }), /goal must be a point on the map/],
    [add({ zones: { alert: Number.NaN } }), /zones.alert must be a finite number/],
    [add(circular), /zones must be plain data/],
    [() => Level.read(circular), /the file must be a file's JSON/],
    [() => Level.read([[8, {}, 9]]), /row 0 must be an array of numbers/],
    [add('pursue'), /profile must be an object/],
    [() => arena.add({}), /position must be a point .*, not undefined$/],
    [() => arena.steer(1, 0), /heading must be a point .*, not 1$/],
    [() => level.shortestRoute({ row: 0, col: 1 }), /from must be a point .*{row: 0, col: 1}$/],
    [() => level.shortestRoute([0, 0], [Number.NaN, 0]), /to must be a point .*\[NaN, 0\]$/],
    [() => level.withEnds([0, 0], [2, 0]), /exits\[0\] must be a point .*, not 2$/],
    [() => new Level(), /the level must be an object/],
    [() => new Level({ walls: [0, 0, 0], ...ENDS }), /width must be a whole number/],
    [() => new Level({ walls: [[0, 0, 0], [0]], ...ENDS }), /walls\[1\] must be a row of 3 cells/],
    [() => new Level({ walls: [[0, 0, 0]], ...ENDS, placement: {} }), /placement.tile must be/],
    [() => Level.read(), /the file must be text, bytes/],
    [() => Level.read(Promise.resolve('89')), /the file must be .*Promise$/],
    [() => Level.read('89', { layers: [3] }), /a layer's name must be a string, not 3$/],
    [() => Level.read('89', { scenario: 0 }), /scen must be the file that holds the scenario/],
  ]) {
    const { code, message } = thrown(attempt);
    expect
      .soft({ code, message })
      .toEqual({ code: 'bad-settings', message: expect.stringMatching(words) });
    expect.soft(message).not.toMatch(/expected|invalid|column|u32|f64|`/);
  }
});

test('every class can be freed or disposed of, twice over, and then says so when used', () => {
  for (const way of ['free', Symbol.dispose]) {
    const level = Level.read('819/000');
    const [arena, routes, evolution] = [Arena, Routes, Evolution].map((Kind) => new Kind(level));
    level.isOpen(0, 0);
    for (const [owner, ...uses] of [
      [level, () => level.shortestRoute(), () => level.isOpen(0, 0), () => new Arena(level)],
      [arena, () => arena.step(), () => arena.outcome],
      [routes, () => routes.all()],
      [evolution, () => evolution.step(), () => evolution.solved],
    ]) {
      // What was made from the level outlives it.
      for (const use of uses) use();
      owner[way]();
      owner[way]();
      const message = `evopath: this ${owner.constructor.name} has been freed`;
      for (const use of uses) expect(thrown(use)).toMatchObject({ code: 'freed', message });
    }
  }
});

test('a level is whole when it is used again after many others', () => {
  const placement = { tile: [16, 24], origin: [1, 2] };
  const level = new Level({ walls: [[0, 0, 0]], ...ENDS, placement });
  for (let other = 0; other < 1_000; other++) Level.read('89');
  const [{ points }] = Routes.evolve(level.withEnds([1, 0], level.exits)).all();
  expect(points.join(' ')).toBe('25,14 41,14');
});

for (const [job, megabytes] of Object.entries({
  queries: 1,
  levels: 40,
  objects: 160,
  tables: 160,
  orders: 8,
  generations: 1,
})) {
  test(`the WebAssembly's memory does not grow with the ${job}`, () => {
    const grown = execFileSync('node', ['tests/support/package-memory.js', job], {
      encoding: 'utf8',
    });
    expect(Number.parseFloat(grown)).toBeLessThan(megabytes);
  });
}

// A program that uses every export of the npm package, as documented. It prints program.js.txt.

import { readFileSync } from 'node:fs';
import { Arena, Evolution, init, Level, Routes } from 'evopath';

const say = (label, ...values) => console.log(label, JSON.stringify(values));

function thrown(attempt) {
  try {
    attempt();
  } catch (error) {
    return error;
  }
}

say('before init', thrown(() => Level.read('89')) instanceof Error);
await init(readFileSync(new URL(import.meta.resolve('evopath/evopath.wasm'))));
await init();

const describe = (level) => [level.width, level.height, level.start, level.exits, level.placement];
const ROWS = [
  '800000000000',
  '011110011110',
  '011110011110',
  '011110011110',
  '011110011110',
  '000000000009',
];
const text = ROWS.join('\n');
const level = Level.read(text);
const bytes = new TextEncoder().encode(text);
say('read', describe(level), describe(Level.read(bytes)), describe(Level.read(bytes.buffer)));
say('isOpen', level.isOpen(0, 0), level.isOpen(1.5, 1.5), level.isOpen(-1, 0), level.isOpen(0, 6));
say(
  'shortestRoute',
  level.shortestRoute(),
  level.shortestRoute([6, 2]),
  level.shortestRoute([0, 3], [5, 0]),
);
say(
  'withEnds',
  describe(
    level.withEnds(
      [5, 3],
      [
        [0, 0],
        [11, 0],
      ],
    ),
  ),
  describe(level),
);
say('no route', Level.read('819').shortestRoute(), level.shortestRoute([0, 0], [1, 1]));

const placement = { tile: [16, 24], origin: [100, -8] };
const ends = { width: 3, height: 2, start: [0, 0], exits: [[2, 0]] };
for (const walls of [
  [0, 1, 0, 0, 0, 0],
  [false, true, false, false, false, false],
  Uint8Array.of(0, 7, 0, 0, 0, 0),
  Float64Array.of(0, 0.5, 0, 0, 0, 0),
  [0, 256, 0, 0, 0, 0],
]) {
  const made = new Level({ ...ends, walls, placement });
  say('new Level', describe(made), made.shortestRoute());
}
say('a copy by spreading', describe(new Level({ ...level, walls: new Uint8Array(72) })));

const notes = [];
say(
  'notes',
  describe(Level.read('000\n010', { onNote: (note) => notes.push(typeof note) })),
  notes,
);
const layer = (name, data) =>
  `<layer name="${name}" width="3" height="2"><data encoding="csv">${data}</data></layer>`;
const tiled = `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="tiles.tsx"/>${layer('A', '1,1,2,1,1,1')}${layer('B', '0,0,0,1,0,0')}</map>`;
const tileset =
  '<tileset name="tiles" tilewidth="8" tileheight="8" tilecount="2"><tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>';
const open = (level) => [0, 1].map((y) => [0, 1, 2].map((x) => +level.isOpen(x, y)).join(''));
const onNote = () => {};
say('layers', open(Level.read(tiled, { layers: ['B'], onNote })));
say('files', open(Level.read(tiled, { files: { 'tiles.tsx': tileset }, onNote })));
const room = (identifier, intGridCsv) => ({
  identifier,
  pxWid: 24,
  pxHei: 16,
  layerInstances: [
    { __identifier: 'Walls', __type: 'IntGrid', __cWid: 3, __cHei: 2, __gridSize: 8, intGridCsv },
  ],
});
const ldtk = JSON.stringify({
  __header__: { app: 'LDtk' },
  jsonVersion: '1.5.3',
  defs: {},
  levels: [room('One', [1, 0, 0, 0, 0, 0]), room('Two', [0, 0, 0, 0, 0, 1])],
});
say(
  'level',
  open(Level.read(ldtk, { level: 'Two', onNote })),
  Level.read(ldtk, { onNote }).placement,
);

for (const settings of [
  {},
  { count: 2, stretch: 1.5, overlap: 0.9, shape: 'cells' },
  { shape: 'smooth', radius: 0.2, tile: 10 },
  { units: 'pixels' },
  { tile: 10, units: 'cells' },
]) {
  const routes = Routes.evolve(level, { seed: 7, ...settings });
  say(
    'Routes',
    routes.seed,
    routes.all(),
    [0, 1, 2, 3].map((spawn) => routes.draw(spawn).points[1]),
  );
  routes.free();
}
const sliced = new Routes(new Level({ ...ends, walls: [0, 1, 0, 0, 0, 0], placement }), {
  seed: 1,
});
while (!sliced.work(0));
say('work', sliced.all(), sliced.work(1));
const none = Routes.evolve(Level.read('819'));
say('no routes', none.all(), none.draw(0), Number.isInteger(none.seed));

for (const settings of [
  {},
  { population: 5, length: 3 },
  { engine: 'adaptive' },
  { engine: 'random', length: 200 },
  {
    engine: 'paper',
    population: 31,
    length: 41,
    crossover: 0.9,
    mutation: 0.1,
    selection: 'tournament:3',
    cut: 'uniform',
    elites: 1,
  },
]) {
  const run = new Evolution(level, { seed: 3, ...settings });
  const state = () => [run.generation, run.solved, run.finished, run.digest()];
  const states = [state()];
  for (const step of [[], [0], [500], [4, 60_000]]) {
    run.step(...step);
    states.push(state());
  }
  say('Evolution', run.seed, states, run.bestPath().join(' '));
  run.free();
}
const hopeless = new Evolution(Level.read('80019'), { seed: 1 });
hopeless.step(Infinity);
say(
  'hopeless',
  hopeless.solved,
  hopeless.finished,
  hopeless.bestPath(),
  Number.isInteger(new Evolution(level).seed),
);

const body = ({ id, position, velocity, health, state }) => [id, position, velocity, health, state];
const arena = new Arena(level, { seed: 5 });
const ids = [
  arena.add(
    {
      navigation: 'path',
      separation: true,
      zones: { patrol: 1, alert: 5, attack: 1, health: 50, flee_below: 0.5, damage: 5 },
    },
    [3.5, 0.5],
  ),
  arena.add({ behaviour: 'follow-route', routing: 'evolved', goal: [0, 5], speed: 3 }, [11.5, 0.5]),
  arena.add({ behaviour: 'random-walk', hold: 5 }, [6, 3]),
  arena.add({ behaviour: 'vector-evade', rate: 1, damping: 0.7 }, [2.5, 2.5]),
  ...['axis-chase', 'axis-evade', 'vector-track', 'pursue', 'arrive'].map((behaviour) =>
    arena.add({ behaviour }, [8.5, 0.5]),
  ),
];
const play = (ticks) => {
  for (let tick = 0; tick < ticks; tick++) arena.step();
  say('Arena', body(arena.player()), arena.npcs().map(body), arena.outcome);
};
say('ids', ids, arena.radius, Arena.TICKS_PER_SECOND);
arena.steer([0.5, 0]);
play(60);
arena.strike();
play(60);
say('remove', arena.remove(ids[7]), arena.remove(ids[7]));
arena.setLevel(Level.read(text.replace('011110011110', '000000011110')));
arena.placePlayer([8.5, 5.5]);
say('placePlayer', arena.player().position);
arena.steer([1, 0]);
play(90);
arena.free();

for (const attempt of [
  () => Level.read('800\n09'),
  () => Level.read(''),
  () => Level.read(tiled, { layers: ['C'] }),
  () => level.withEnds([1, 1], level.exits),
  () => level.withEnds([99, 1], level.exits),
  () => new Level({ ...ends, walls: [0] }),
  () => new Level({ ...ends, width: 5000, walls: [] }),
  () => Routes.evolve(level, { count: 51 }),
  () => Routes.evolve(level, { count: 1.5 }),
  () => Routes.evolve(level, { radius: 2 }).all(),
  () => new Evolution(level, { mutatoin: 0.1 }),
  () => new Evolution(level, { engine: 'paper', selection: 'best' }),
  () => new Arena(level).add({ speed: 500 }, [0, 0]),
  () => new Arena(level).add({ behaviour: 'dance' }, [0, 0]),
]) {
  const error = thrown(attempt);
  say('refused', error instanceof Error, error.code, error.line);
}
say(
  'RangeError',
  [() => new Arena(level, { seed: -1 }), () => new Evolution(level, { mutation: NaN })].map(
    (attempt) => thrown(attempt) instanceof RangeError,
  ),
);
say('TypeError', thrown(() => new Arena({})) instanceof TypeError);

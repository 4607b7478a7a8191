// A user of the npm package. It is compiled and run outside the checkout, beside town.txt.

// @ts-expect-error Node's types are not installed there.
import { readFileSync } from 'node:fs';
import {
  Arena,
  Crowd,
  type CrowdEvent,
  Evolution,
  init,
  Level,
  Pathfinder,
  type Route,
  Routes,
} from 'evopath';

function refusal(attempt: () => unknown): string {
  try {
    attempt();
    return 'accepted';
  } catch (error) {
    return (error as { code: string }).code;
  }
}

const tooSoon = refusal(() => Level.read('89'));
await init();
const level = Level.read(readFileSync('town.txt'));

using set = Routes.evolve(level, { count: 3, seed: 5, shape: 'cells' });
const routes: Route[] = set.all();

using finder = new Pathfinder(level, { directions: 4 });
using field = finder.flow(level.exits);

const evolution = new Evolution(level, { seed: 5 });
while (!evolution.solved) evolution.step(3, 1);

const arena = new Arena(level, { seed: 5 });
arena.add({ zones: {} }, { x: 3.5, y: 13.5 });
for (let tick = 0; tick < 2 * Arena.TICKS_PER_SECOND; tick++) arena.step();

using crowd = new Crowd(level, { seed: 5 });
const spawn = level.objects.find(({ name }) => name === 'spawn')?.position ?? level.start;
const creep: number = crowd.add(level.toCells(level.toPixels(spawn)), { routing: 'varied' });
crowd.send(creep, level.exits[0]);
let events: CrowdEvent[] = [];
while (events.length === 0) events = crowd.step(1 / 60);

console.log(
  JSON.stringify({
    routes: routes.map(({ points }) => points),
    drawn: new Set([0, 1, 2].map((spawn) => String(set.draw(spawn)?.points))).size,
    shortest: (level.shortestRoute() ?? []).length - 1,
    cheapest: [finder.route(level.start, level.exits[0])?.cost, field.cost(...level.start)],
    path: evolution.bestPath(),
    digest: evolution.digest(),
    legend: [
      [0, 0],
      [1, 0],
    ].map(([x, y]) =>
      Level.read('wpx', { legend: { w: 'wall', p: 'start', x: 'exit' } }).isOpen(x, y),
    ),
    guard: arena.npcs()[0].state,
    creep: events[0].type,
    refusals: [
      tooSoon,
      refusal(() => Level.read('800\n09')),
      refusal(() => Routes.evolve(level, { count: 51 })),
      // @ts-expect-error The types catch a misspelt setting, and so does the core.
      refusal(() => new Evolution(level, { mutatoin: 0.1 })),
      refusal(() => new Evolution(level, { mutation: Number.NaN })),
      refusal(() => new Arena(level, { seed: -1 })),
      refusal(() => level.withEnds([0, 0], level.exits)),
      // @ts-expect-error There is no such routing.
      refusal(() => crowd.add(spawn, { routing: 'evolved' })),
    ],
  }),
);

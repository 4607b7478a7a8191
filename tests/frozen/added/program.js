// A program that uses the npm package's Pathfinder, Crowd and Brain, as documented.

import { deepEqual, ok } from 'node:assert/strict';
import { Brain, Crowd, init, Level, Pathfinder } from 'evopath';

await init();
const level = Level.read('800010000/000010000/000000000/000010000/000010009');
const [start, exit] = [level.start, level.exits[0]];

const finder = new Pathfinder(level, { directions: 4, size: 1 });
finder.prepare();
finder.setCost(4, 2, 5);
const { points, cost } = finder.route(start, exit);
deepEqual([points[0], points.at(-1), cost], [start, exit, 16]);
const field = finder.flow([exit]);
deepEqual([field.cost(0, 0), field.next(4, 2), field.next(8, 4)], [16, [5, 2], undefined]);
finder.setWall(4, 2, true);
deepEqual(finder.route(start, exit), undefined);

const brain = Brain.read(Brain.shipped().write());
deepEqual(Brain.read(JSON.stringify(brain)).digest(), brain.digest());
const settings = { seed: 3, generations: 1, population: 12, design: { hidden: 2 } };
deepEqual(Brain.evolve([level], settings).toJSON().hidden, 2);

const crowd = new Crowd(level, { seed: 7 });
const run = (seconds) => Array.from({ length: seconds * 4 }, () => crowd.step(0.25)).flat();
const walker = crowd.add([0.5, 0.5], { speed: 4, radius: 0.3, routing: 'varied' });
const feeler = crowd.add([0.5, 4.5], { brain });
crowd.face(walker, [0, 1]);
deepEqual(crowd.heading(walker), [0, 1]);
ok(crowd.sees(walker, [0.5, 3.5], { range: 8, angle: 90 }) && crowd.outline(walker).length > 2);
crowd.hunt([walker], [8.5, 4.5]);
crowd.setCost(4, 2, 2);
deepEqual(run(10), [{ id: walker, type: 'arrived' }]);
crowd.setWall(4, 2, true);
crowd.send(walker, [0.5, 0.5]);
deepEqual(run(1), [{ id: walker, type: 'blocked' }]);
crowd.patrol(feeler, [start, [3.5, 0.5]], { pause: 1 });
crowd.stop(feeler);
crowd.place(feeler, [2.5, 2.5]);
crowd.setSpeed(feeler, 2);
crowd.remove(walker);
deepEqual([crowd.size, ...crowd.ids(), crowd.isOpen(4, 2)], [1, feeler, false]);
deepEqual([...crowd.positions(), ...crowd.drawnPositions()], [2.5, 2.5, 2.5, 2.5]);
deepEqual([...crowd.position(feeler), ...crowd.velocity(feeler)], [2.5, 2.5, 0, 0]);
deepEqual(crowd.way(feeler), []);

for (const each of [field, finder, crowd, brain, level]) each.free();
console.log('all held');

// Does a job with the npm package, freeing nothing, and prints the megabytes by which the
// WebAssembly's memory grew. That never shrinks, so this is its peak.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { Arena, Crowd, Evolution, init, Level, Routes } from '../../npm/src/index.js';
import load from '../../npm/wasm/evopath.js';

await init();
const { memory } = await load();

const field = (side) =>
  new Level({
    width: side,
    height: side,
    walls: new Uint8Array(side * side),
    start: [0, 0],
    exits: [[side - 1, side - 1]],
  });
const level = field(256);
level.shortestRoute();

const jobs = {
  queries() {
    for (let i = 0; i < 1_000; i++) level.shortestRoute([i % 256, 3]);
  },
  levels() {
    for (let i = 0; i < 1_000; i++) field(256).shortestRoute();
  },
  async objects() {
    for (let i = 0; i < 1_000; i++) {
      new Arena(level).step();
      new (i % 2 ? Evolution : Routes)(level);
      await nextTurn();
    }
  },
  async tables() {
    // On a small map, the classic engine's tables are far larger than the map.
    for (let i = 0; i < 150; i++) {
      new Evolution(field(60), { engine: 'paper' });
      await nextTurn();
    }
  },
  orders() {
    const crowd = new Crowd(level);
    for (let i = 0; i < 1_000; i++) {
      const id = crowd.add([i % 256, 3]);
      crowd.send(id, [(i * 7) % 256, 250]);
      crowd.setWall(i % 256, 100, i % 512 < 250);
      crowd.step(1 / 60);
      crowd.remove(id);
    }
  },
  generations() {
    new Evolution(Level.read('80019'), { engine: 'paper', length: 200 }).step(3_000);
  },
};

const before = memory.buffer.byteLength;
await jobs[process.argv[2]]();
process.stdout.write(String((memory.buffer.byteLength - before) / 2 ** 20));

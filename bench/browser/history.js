// A long run of the paper's GA: the memory that it takes, and the time to jump about in it.

import { core, example, memory, timed } from './common.js';

const JUMPS = 300;

/** @param {number} generations */
export default async function measure(generations) {
  const map = await example('trap');
  const before = memory.buffer.byteLength;
  const run = new core.Race(map, '[{}]');
  const seconds = timed(() => run.seek(generations, Infinity, false));
  // A stride that shares no factor with the checkpoints' spacing lands at every distance from one.
  const targets = Array.from({ length: JUMPS }, (_, jump) => (jump * 618_033) % generations);
  const jumps = targets.map((target) => timed(() => run.seek(target, Infinity, false)));
  return { seconds, jumps, bytes: memory.buffer.byteLength - before };
}

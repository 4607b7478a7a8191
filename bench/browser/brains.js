// A short training on one thread: through the npm package, and in typed-array JavaScript.

import { Brain, init } from '../../npm/src/index.js';
import { sideBySide } from './common.js';
import { trainer } from './typed-array-brains.js';

await init();

/** @param {import('./typed-array-brains.js').Workload & { seed: number }} workload */
export default async function measure(workload) {
  const settings = { seed: workload.seed, generations: workload.trips.length - 1, average: false };
  const train = trainer(workload);
  const fitness = [];
  const seconds = await sideBySide(3, [
    () => {
      Brain.evolve([], settings).free();
      return 1;
    },
    () => {
      fitness.push(train());
      return 1;
    },
  ]);
  return { seconds, fitness: fitness.reduce((sum, one) => sum + one) / fitness.length };
}

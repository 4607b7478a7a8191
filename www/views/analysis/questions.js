/** What can be asked about a map's terrain. Each answer is plain data, which a worker can send. */

import { analyse, bottleneck } from '../../wasm/views.js';

export const questions = {
  bottleneck,

  /** @param {Parameters<typeof analyse>} asked */
  analyse(...asked) {
    const analysed = analyse(...asked);
    const { marks, sizes, chokes, counts } = analysed;
    analysed.free();
    const [regions, vital, unreachable, tooNarrow] = counts;
    return { marks, sizes, chokes, regions, vital, unreachable, tooNarrow };
  },
};

/** @typedef {typeof questions} Questions */

/**
 * A worker of the pool. Its first message is the compiled core and the map; each later one is a
 * job, which it answers. Anything thrown reaches the pool as the worker's `error` event.
 */

import { initSync, JobRunner } from '../../wasm/views.js';

/** @param {MessageEvent<{ module: WebAssembly.Module, map: Uint8Array }>} event */
self.onmessage = ({ data: { module, map } }) => {
  initSync({ module });
  const runner = new JobRunner(map);

  /** @param {MessageEvent<import("../../wasm/views.js").Job>} event */
  self.onmessage = ({ data: job }) => {
    self.postMessage(
      runner.work(JSON.stringify(job.run), job.runs, job.generations, job.moves, job.allowance),
    );
  };
};

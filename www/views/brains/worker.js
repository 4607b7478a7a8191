/**
 * A worker of the crew. Its first message is the compiled core and the training; each later one is
 * a request, which it answers. Anything thrown reaches the crew as the worker's `error` event.
 * @import { Request } from './crew.js'
 */

import { BrainExaminer, initSync } from '../../wasm/views.js';

/** @param {MessageEvent<{ module: WebAssembly.Module, map: Uint8Array, spec: string }>} event */
self.onmessage = ({ data: { module, map, spec } }) => {
  initSync({ module });
  const examiner = new BrainExaminer(map, spec);

  /** @param {MessageEvent<Request>} event */
  self.onmessage = ({ data: job }) => {
    if ('file' in job) return self.postMessage(examiner.examine(job.file));
    self.postMessage(examiner.work(job.generation, job.genomes, job.champion, job.part, job.parts));
  };
};

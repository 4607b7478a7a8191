/**
 * Answers one of the `questions`.
 * @import { Questions } from './questions.js'
 */

import { initSync } from '../../wasm/views.js';
import { questions } from './questions.js';

/** @param {MessageEvent<{ module: WebAssembly.Module, name: keyof Questions, asked: [Uint8Array, number, number] }>} event */
self.onmessage = ({ data: { module, name, asked } }) => {
  initSync({ module });
  self.postMessage(questions[name](...asked));
};

/**
 * Terrain analysis for the views. A large map takes seconds, so it goes to a worker.
 * @import { App } from '../../app/app.js'
 * @import { Questions } from './questions.js'
 */

import { t } from '../../i18n.js';
import { showError } from '../../ui/notices.js';
import { packMap } from '../../wasm/evopath.js';
import { viewsModule } from '../core.js';
import { questions } from './questions.js';
import AnalysisWorker from './worker.js?worker&inline';

/**
 * Asks about the map as it is now. On a small one, `take` has the answer before this returns.
 * @template {keyof Questions} Name
 * @param {App} app
 * @param {Name} name
 * @param {[number, number]} values The question's arguments after the map.
 * @param {(answer: ReturnType<Questions[Name]>) => void} take
 * @returns {() => void} Withdraws the question.
 */
export function ask(app, name, values, take) {
  const asked = /** @type {const} */ ([packMap(app.map), ...values]);
  if (app.mapIsSmall) {
    take(/** @type {ReturnType<Questions[Name]>} */ (questions[name](...asked)));
    return () => {};
  }
  const worker = new AnalysisWorker();
  const withdraw = () => {
    worker.onmessage = null;
    worker.terminate();
  };
  worker.onmessage = ({ data }) => {
    withdraw();
    take(data);
  };
  worker.onerror = ({ message }) => showError(t('analysis.failed', { cause: message }));
  worker.postMessage({ module: viewsModule, name, asked });
  return withdraw;
}

/**
 * What is drawn of a run, beside its crowd and its best walk.
 * @import { RunDisplay } from '../../wasm/evopath.js'
 * @typedef {Record<typeof NAMES[number], boolean>} Layers
 */

import { t } from '../../i18n.js';
import { layerSwitches } from '../../ui/switches.js';

const NAMES = /** @type {const} */ (['landscape', 'full_walk', 'trails', 'heat']);
/** These two are of walks that are ranked by where they end, as an archive's are not. */
const RANKED = ['landscape', 'full_walk'];

/**
 * A button for each layer.
 * @param {RunDisplay} shown
 * @param {() => void} onChange
 */
export function layerButtons(shown, onChange) {
  const layers = /** @type {Layers} */ (
    Object.fromEntries(NAMES.map((name) => [name, Boolean(shown[name])]))
  );
  const words = (/** @type {string} */ name) => `evolve.layer.${name}`;
  const { element, buttons } = layerSwitches(t('evolve.layers'), NAMES, words, layers, onChange);
  return {
    layers,
    element,
    /** @param {boolean} isRanked Whether any run on show ranks its walks. */
    offer(isRanked) {
      NAMES.forEach((name, at) => {
        buttons[at].hidden = !isRanked && RANKED.includes(name);
      });
    },
  };
}

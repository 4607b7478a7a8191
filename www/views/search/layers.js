/**
 * The switches for what is drawn, and the overlays that some of them turn on.
 * @import { App } from '../../app/app.js'
 * @import { Pen } from '../../map/pen.js'
 * @import { Key } from '../../ui/legend.js'
 * @import { SearchLayers, SearchSettings } from '../../wasm/views.js'
 *
 * @typedef {{ size: number, directions: SearchSettings['directions'] }} Movement
 *
 * @typedef {object} Overlay
 *   Something that is worked out from the map. It is made when it is switched on, and again when
 *   the map or the movement changes.
 * @property {boolean} [hidesCells] Whether it takes the place of the search's cells.
 * @property {(budgetMs: number) => boolean} [work]
 *   Does a slice of its work. It is called at once, and then each frame until it returns true.
 * @property {(pen: Pen) => void} draw Under the route.
 * @property {(pen: Pen, layers: SearchLayers, pointed?: number[]) => void} [drawOver]
 * @property {(cell: number[]) => string | undefined} [describe] A cell, for a screen reader.
 * @property {() => Key[]} legend
 * @property {() => string} [caption] In place of the search's.
 * @property {() => void} free
 */

import { t } from '../../i18n.js';
import { layerSwitches } from '../../ui/switches.js';
import { terrainAnalysis } from './analysis.js';
import { flowField } from './flow.js';

/** @type {Partial<Record<keyof SearchLayers, (app: App, movement: Movement) => Overlay>>} */
const OVERLAYS = { flow: flowField, analysis: terrainAnalysis };

/** For a slice of an overlay's work. The first is enough for all of it on most maps. */
const [FIRST_SLICE_MS, SLICE_MS] = [30, 8];

export class Layers {
  /** @type {Map<string, Overlay>} */
  #made = new Map();
  /** @type {Set<Overlay>} */
  #working = new Set();
  /** The movement that they were made for. */
  #subject = '';

  /**
   * @param {SearchLayers | undefined} shown
   * @param {() => void} onChange
   */
  constructor(shown, onChange) {
    const off = Object.fromEntries(Object.keys(OVERLAYS).map((name) => [name, false]));
    /** @type {Record<string, boolean>} */
    this.shown = { numbers: true, arrows: true, ...off, ...shown };
    const words = (/** @type {string} */ name) => `search.layer.${name}`;
    const names = ['numbers', 'arrows', ...Object.keys(OVERLAYS)];
    const { element } = layerSwitches(t('search.layers'), names, words, this.shown, onChange);
    this.element = element;
  }

  /** Those that are on. */
  get overlays() {
    return [...this.#made.values()];
  }

  /**
   * Makes the overlays that are due, and frees those that are not.
   * @param {App} app
   * @param {Movement} movement
   */
  update(app, movement) {
    if (this.#subject !== JSON.stringify(movement)) this.free();
    this.#subject = JSON.stringify(movement);
    for (const [name, create] of Object.entries(OVERLAYS)) {
      if (!this.shown[name]) this.#drop(name);
      else if (!this.#made.has(name)) {
        const overlay = create(app, movement);
        this.#made.set(name, overlay);
        if (overlay.work?.(FIRST_SLICE_MS) === false) this.#working.add(overlay);
      }
    }
  }

  /** Works on an overlay that is not finished, and says whether that has finished it. */
  work() {
    const [overlay] = this.#working;
    return Boolean(overlay?.work?.(SLICE_MS)) && this.#working.delete(overlay);
  }

  /** Drops every overlay, until the next `update`. */
  free() {
    for (const name of this.#made.keys()) this.#drop(name);
  }

  /** @param {string} name */
  #drop(name) {
    const overlay = this.#made.get(name);
    if (!overlay) return;
    overlay.free();
    this.#working.delete(overlay);
    this.#made.delete(name);
  }
}

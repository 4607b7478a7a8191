/**
 * A generation as a crowd, coloured by fitness or by island, which can be seen to walk.
 * @import { Pen } from '../../../map/pen.js'
 * @import { Key } from '../../../ui/legend.js'
 * @import { Run } from '../../../wasm/evopath.js'
 * @import { Figure } from './figures.js'
 */

import { t } from '../../../i18n.js';
import { isComplete } from '../engines.js';
import { drawDots, drawFigures, standing } from './figures.js';
import { fitnessColours, islandColour } from './shades.js';

/** A larger generation is drawn from an even sample. */
const MOST_FIGURES = 400;
const MOST_MOVES = 30_000;
/** More islands than this are not named one by one. */
const NAMED_ISLANDS = 8;

export class Crowd {
  /** @type {Uint16Array[]} Each as x, y pairs. */
  walks = [];
  /** @type {{ nth: number, colour: string }[]} The fittest last. */
  #members = [];
  #longest = 0;
  /** @type {Figure[]} Where the generation before ended, if that was on show. */
  #before = [];
  #generation = -1;
  /** @type {Key[]} */
  #keys = [];
  #showsBefore = false;

  /** @param {Run} run */
  read(run) {
    const { cells, ends, shades, islands, range } = run.crowd(MOST_FIGURES, MOST_MOVES);
    const [settings, { generation }] = [run.settings(), run];
    if (generation !== this.#generation) {
      const before = generation === this.#generation + 1 ? this.#figures(1) : [];
      this.#before = before.map((figure) => ({ ...figure, colour: 'ghost' }));
    }
    this.#generation = generation;
    this.walks = ends.map((end, nth) => cells.subarray(2 * (ends[nth - 1] ?? 0), 2 * end));
    this.#longest = Math.max(0, ...this.walks.map(({ length }) => length / 2 - 1));

    const [ramp, count, isRanked] = [
      fitnessColours(),
      settings.islands ?? 1,
      !isComplete(settings),
    ];
    /** @param {number} nth */
    const colourOf = (nth) => {
      if (count > 1) return islandColour(islands[nth], count);
      return isRanked ? ramp[shades[nth]] : 'population';
    };
    this.#members = ends.map((_, nth) => ({ nth, colour: colourOf(nth) }));
    this.#members.sort((a, b) => shades[a.nth] - shades[b.nth]);
    if (count > 1) this.#keys = islandKeys(count);
    else if (isRanked) this.#keys = [fitnessKey(range)];
    else this.#keys = [{ label: t('legend.population'), colour: 'population', shape: 'dot' }];
  }

  /** @param {boolean} walking */
  legend(walking) {
    /** @type {Key} */
    const before = { label: t('legend.before'), colour: 'ghost', shape: 'square' };
    return walking && this.#showsBefore ? [...this.#keys, before] : this.#keys;
  }

  /**
   * @param {Pen} pen
   * @param {number} [walked] While they are seen to walk, how far they have come, from 0 to 1.
   */
  draw(pen, walked) {
    this.#showsBefore = this.#before.length > 0;
    if (walked !== undefined) drawDots(pen, this.#before);
    drawFigures(pen, this.#figures(walked ?? 1));
  }

  /** @param {number} walked */
  #figures(walked) {
    return this.#members.map(({ nth, colour }) => {
      const walk = this.walks[nth];
      const move = Math.min(walked * this.#longest, walk.length / 2 - 1);
      const [from, to, part] = [2 * Math.floor(move), 2 * Math.ceil(move), move % 1];
      const along = (/** @type {number} */ axis) =>
        walk[from + axis] * (1 - part) + walk[to + axis] * part;
      return { ...standing(nth, along(0), along(1)), colour };
    });
  }
}

/**
 * @param {number[]} range
 * @returns {Key}
 */
function fitnessKey([low, high]) {
  const isRange = low < high;
  const label = isRange ? t('legend.fitness', { low, high }) : t('legend.same-fitness');
  return { label, colour: 'fitness-low', shape: isRange ? 'ramp' : 'dot' };
}

/**
 * @param {number} count
 * @returns {Key[]}
 */
function islandKeys(count) {
  if (count > NAMED_ISLANDS)
    return [{ label: t('legend.islands', { count }), colour: 'island-1', shape: 'dot' }];
  return Array.from({ length: count }, (_, island) => ({
    label: t('legend.island', { number: island + 1 }),
    colour: islandColour(island, count),
    shape: 'dot',
  }));
}

/**
 * Searches in words.
 * @import { Status } from '../../ui/status.js'
 * @import { SearchCell, SearchReport, SearchSettings, SearchSide } from '../../wasm/views.js'
 */

import { formatNumber, t } from '../../i18n.js';

export const SIDES = ['A', 'B'];

/** @param {number} value */
export const figure = (value) => formatNumber(Math.round(value * 100) / 100);

/** @param {number[]} cell */
export const place = ([x, y]) => `(${x}, ${y})`;

/** @param {SearchSettings} settings */
export const methodName = ({ algorithm }) => t(`search.method.${algorithm}`);

/**
 * Its method, and whatever else tells it from another.
 * @param {SearchSettings} settings Those in force.
 */
export function searchName(settings) {
  const { directions, heuristic, weight = 1, ties } = settings;
  const estimate = heuristic && t(`search.heuristic.${heuristic}`);
  return [
    methodName(settings),
    t(`search.directions.${directions}`),
    estimate && (weight === 1 ? estimate : `${estimate} × ${formatNumber(weight)}`),
    estimate && ties === 'oldest' && t('search.ties.oldest'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/**
 * What the open list is ordered by.
 * @param {SearchSettings} settings Those in force.
 */
export const priorityOf = ({ algorithm, heuristic }) =>
  algorithm === 'greedy' ? 'h' : heuristic ? 'f' : 'g';

/**
 * A cell's priority, and how it comes about.
 * @param {SearchCell} cell
 * @param {SearchSettings} settings
 */
export function working({ g, h, f }, settings) {
  const name = priorityOf(settings);
  return `${name} = ${name === 'f' ? `${figure(g)} + ${figure(h)} = ` : ''}${figure(f)}`;
}

/**
 * What theory says of a search on this map.
 * @param {SearchSide} side
 * @param {SearchReport} report
 */
export function promiseOf({ settings, caveats, bound }, { lowest_cost: cost }) {
  const heuristic = settings.heuristic ? t(`search.heuristic.${settings.heuristic}`) : '';
  const isScaled = cost !== 1 && ['astar', 'theta'].includes(settings.algorithm ?? '');
  return sentences([
    !caveats.length && t('search.exact'),
    ...caveats.map((caveat) => t(`search.caveat.${caveat}`, { heuristic })),
    // Rounded up, so that it stays true.
    bound && t('search.bound', { bound: Math.ceil(bound * 100 - 1e-9) / 100 }),
    isScaled && t('search.lowest', { cost }),
  ]);
}

/**
 * How much dearer its route is than the cheapest, if it is. At any angle the cheapest is not known.
 * @param {SearchSide} side
 */
export function excessOf({ settings, cost = 0, cheapest = cost }) {
  const percent = (100 * (cost - cheapest)) / cheapest;
  const rounded = percent < 10 ? Number(percent.toPrecision(2)) : Math.round(percent);
  return cost > cheapest && settings.directions !== 'any' ? `${formatNumber(rounded)}%` : undefined;
}

/**
 * @param {SearchReport} report
 * @param {number} size The body's.
 * @returns {Status}
 */
export function statusOf({ sides, fits_entrance, exits: [fitting, others] }, size) {
  if (!fits_entrance) return { text: t('search.no-room.entrance', { size }), tone: 'bad' };
  if (!fitting) return { text: t('search.no-room.exit', { size }), tone: 'bad' };
  const names = sides.map((side) => methodName(side.settings));
  const isDone = sides.every((side) => side.done);
  const text = sentences([
    ...sides.map((side, nth) => {
      const name = names[0] === names[1] ? `${names[nth]} (${SIDES[nth]})` : names[nth];
      if (side.done) return outcomeOf(side, name, size);
      return sides.length > 1 ? t('search.searching', { name }) : stepOf(side);
    }),
    isDone && others > 0 && t('search.no-room.some', { count: others }),
  ]);
  if (!isDone) return { text };
  if (sides.every((side) => side.cost === undefined)) return { text, tone: 'bad' };
  const isBeaten = sides.some(({ cost = 0, cheapest = cost }) => cost > cheapest);
  return { text, tone: isBeaten ? undefined : 'good' };
}

/** @param {SearchSide} side */
function stepOf({ settings, current, opened, improved }) {
  if (!current) return t('search.ready');
  const counts = { opened: opened.length, improved: improved.length };
  return sentences([
    t('search.took', { cell: place(current.cell), working: working(current, settings) }),
    t(improved.length ? 'search.improved' : 'search.opened', counts),
  ]);
}

/**
 * @param {SearchSide} side One that is done.
 * @param {string} name
 * @param {number} size
 */
function outcomeOf(side, name, size) {
  const { settings, caveats, expanded, cost, cheapest } = side;
  if (cost === undefined)
    return t(size > 1 ? 'search.too-wide' : 'search.none', { name, expanded, size });
  const excess = excessOf(side) ?? '';
  const values = { name, expanded, excess, cost: figure(cost), cheapest: figure(cheapest ?? 0) };
  if (cheapest === undefined) return t('search.found', values);
  if (settings.directions === 'any') return t('search.found-any', values);
  if (excess) return t('search.found-dearer', values);
  return t(caveats.length ? 'search.found-lucky' : 'search.found-cheapest', values);
}

/** @param {unknown[]} parts Chinese puts no space after a full stop. */
const sentences = (parts) => parts.filter(Boolean).join(' ').replaceAll('。 ', '。');

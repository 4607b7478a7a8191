/**
 * Selection, drawn: the wheel or the tournaments, and a bar for each individual.
 * @import { Breeding, Parent } from '../../../wasm/evopath.js'
 */

import { formatNumber, t } from '../../../i18n.js';
import { h, prefersStillness } from '../../../ui/dom.js';
import { colour } from '../../../ui/palette.js';
import { PARENTS } from '../account.js';
import { fitnessColours } from '../picture/shades.js';

/** A canvas has this many pixels to one of CSS, so that it is sharp on any screen. */
const DENSITY = 3;
const WHEEL = 150;
/** The hole in its middle, as a share of its radius. */
const HUB = 0.3;
const [BARS_WIDTH, BARS_HEIGHT, BARS_FOOT] = [328, 62, 9];
const MOST_ENTRANTS = 8;
export const SPIN_MS = 1_100;

/**
 * Those on the parents' island, the fittest first.
 * @param {Breeding} breeding
 * @param {Parent[]} parents
 */
function rivalsOf({ members, shades }, parents) {
  const island = parents[0] && members[parents[0].index].island;
  const rivals = members.filter((member) => island === undefined || member.island === island);
  return rivals.sort((a, b) => shades[b.index] - shades[a.index] || b.fitness - a.fitness);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {string} label
 */
function surface(width, height, label) {
  const size = { width: width * DENSITY, height: height * DENSITY };
  const canvas = h('canvas', { ...size, role: 'img', 'aria-label': label });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  ctx.scale(DENSITY, DENSITY);
  return ctx;
}

/**
 * A slice for each individual, as wide as its odds. It spins to each parent in turn.
 * @param {Breeding} breeding
 * @param {Parent[]} parents None, before it has been spun.
 * @param {boolean} spins
 */
export function wheel(breeding, parents, spins) {
  const ctx = surface(WHEEL, WHEEL, t('breed.wheel'));
  const [radius, ramp] = [WHEEL / 2 - 7, fitnessColours()];
  ctx.translate(WHEEL / 2, WHEEL / 2);
  ctx.rotate(-Math.PI / 2);
  /** @type {(from: number, share: number, name: string, inner?: number, outer?: number) => void} */
  const slice = (from, share, name, inner = radius * HUB, outer = radius) => {
    const [start, end] = [from, from + share].map((turns) => turns * 2 * Math.PI);
    ctx.beginPath();
    ctx.arc(0, 0, outer, start, end);
    ctx.arc(0, 0, inner, end, start, true);
    ctx.fillStyle = colour(name);
    ctx.fill();
  };
  /** @type {Map<number, number>} Where each slice begins, in turns. */
  const starts = new Map();
  let turned = 0;
  rivalsOf(breeding, parents).forEach(({ index }, rank) => {
    const share = breeding.brood?.odds[index] ?? 0;
    // Each runs on under the next, so that no hairline shows between them.
    slice(turned, Math.min(share + 0.005, 1 - turned), ramp[breeding.shades[index]]);
    if (rank % 2) slice(turned, share, '#00000030', radius * 0.72);
    starts.set(index, turned);
    turned += share;
  });
  const stops = parents.map(({ index, share }, nth) => {
    const [name, middle] = [`${PARENTS[nth]}-parent`, (starts.get(index) ?? 0) + share / 2];
    // With a tab on the rim, since the slice itself may be a hair wide.
    const [tab, isTwice] = [Math.max(share, 0.03), nth > 0 && index === parents[0].index];
    slice(middle - share / 2, share, name);
    slice(middle - tab / 2, tab, name, radius + (isTwice ? 4 : 1), radius + 7);
    return `${2 * (nth + 1) - middle}turn`;
  });
  const { canvas } = ctx;
  canvas.style.rotate = stops.at(-1) ?? '';
  if (spins && !prefersStillness()) {
    const easing = 'cubic-bezier(0.2, 0.6, 0.3, 1)';
    const [first, second] = stops;
    const frames = [
      { rotate: '0turn', easing },
      { rotate: first, offset: 0.42 },
      { rotate: first, offset: 0.58, easing },
      { rotate: second },
    ];
    canvas.animate(frames, 2 * SPIN_MS);
  }
  return h('div', { class: 'wheel' }, canvas);
}

/**
 * The entrants of a parent's tournament, with their fitness.
 * @param {Breeding} breeding
 * @param {Parent} parent
 */
export function tournament({ members, shades }, { entrants, index: winner }) {
  const ramp = fitnessColours();
  const won = entrants.indexOf(winner);
  const places = entrants
    .map((_, at) => at)
    .filter((at) => at < MOST_ENTRANTS - 1 || at === won || entrants.length === MOST_ENTRANTS);
  const items = places.map((at) => {
    const index = entrants[at];
    const dot = h('i', { class: 'swatch dot', style: `color: ${ramp[shades[index]]}` });
    return h('li', { class: at === won && 'winner' }, dot, formatNumber(members[index].fitness));
  });
  const rest = entrants.length - places.length;
  const more = rest > 0 && h('li', {}, t('breed.more-entrants', { count: rest }));
  return h('ul', { class: 'entrants', 'aria-label': t('breed.entrants') }, ...items, more);
}

/**
 * A bar for each individual, the fittest first, with a mark under each parent.
 * @param {Breeding} breeding
 * @param {'fitness' | 'offspring'} measure
 * @param {Parent[]} parents
 */
export function bars(breeding, measure, parents) {
  const rivals = rivalsOf(breeding, parents);
  const values = rivals.map(({ index, fitness }) =>
    measure === 'fitness' ? fitness : (breeding.brood?.offspring[index] ?? 0),
  );
  const finite = values.filter(Number.isFinite);
  const [least, most] = [Math.min(0, ...finite), Math.max(0, ...finite)];
  const none = values.filter((value) => value === 0).length;
  const title = t(`breed.bars.${measure}`, { best: values[0], most, none, count: values.length });
  const ctx = surface(BARS_WIDTH, BARS_HEIGHT + BARS_FOOT, title);
  const [width, ramp] = [BARS_WIDTH / rivals.length, fitnessColours()];
  rivals.forEach(({ index }, rank) => {
    const share = Math.min((values[rank] - least) / (most - least || 1), 1);
    ctx.fillStyle = ramp[breeding.shades[index]];
    ctx.fillRect(rank * width, BARS_HEIGHT, Math.max(width * 0.85, 0.5), -share * BARS_HEIGHT);
  });
  ctx.fillStyle = colour('edge');
  ctx.fillRect(0, BARS_HEIGHT, BARS_WIDTH, 0.7);
  parents.forEach((parent, nth) => {
    const x = (rivals.findIndex(({ index }) => index === parent.index) + 0.5) * width;
    ctx.fillStyle = colour(`${PARENTS[nth]}-parent`);
    ctx.fill(new Path2D(`M${x} ${BARS_HEIGHT + 1}l5 ${BARS_FOOT - 1}h-10z`));
  });
  return h('figure', { class: 'bars' }, ctx.canvas, h('figcaption', { class: 'hint' }, title));
}
